package hakoiri.testing;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails the running test if an exception goes uncaught on any thread. JUnit and jqwik both find it as a service. */
public final class UncaughtExceptions implements BeforeEachCallback, AfterEachCallback, AroundPropertyHook {
    private static final Queue<Throwable> THROWN = new ConcurrentLinkedQueue<>();

    /** For a test that causes one on purpose: waits for it, and takes it off the list. */
    public static Throwable expect() {
        Await.until("an uncaught exception", () -> !THROWN.isEmpty());
        return THROWN.remove();
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        watch();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        check();
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        watch();
        PropertyExecutionResult result = property.execute();
        check();
        return result;
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    private static void watch() {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> THROWN.add(thrown));
    }

    private static void check() {
        Throwable first = THROWN.peek();
        THROWN.clear();
        if (first != null) {
            throw new AssertionError("uncaught on another thread", first);
        }
    }
}
