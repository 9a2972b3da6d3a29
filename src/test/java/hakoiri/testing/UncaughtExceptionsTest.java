package hakoiri.testing;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class UncaughtExceptionsTest {
    @Test
    void aTestIsWatched() {
        new Thread(() -> Integer.parseInt("x")).start();
        assertThat(UncaughtExceptions.expect()).isInstanceOf(NumberFormatException.class);
    }

    @Property(tries = 1)
    void aPropertyIsWatched() {
        Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
        assertThat(handler.getClass().getName()).startsWith(UncaughtExceptions.class.getName());
    }
}
