package hakoiri.testing;

import java.util.function.BooleanSupplier;
import org.assertj.swing.timing.Pause;

/** Waits on a condition, never for a fixed time. */
public final class Await {
    private Await() {}

    public static void until(String what, BooleanSupplier condition) {
        Pause.pause(
                new org.assertj.swing.timing.Condition(what) {
                    @Override
                    public boolean test() {
                        return condition.getAsBoolean();
                    }
                },
                30_000);
    }
}
