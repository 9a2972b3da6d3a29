package hakoiri.audit;

import hakoiri.answers.grids.Caption;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The h that a search printed at each board's first taking. */
final class PrintedH {
    /** An h with decimals has been rounded, and may be off by this much. */
    private static final double ROUNDING = 0.1001;

    private final float[] values;
    private final double rounding;

    private PrintedH(float[] values) {
        this.values = values;
        rounding = known().allMatch(value -> value == Math.rint(value)) ? 0 : ROUNDING;
    }

    /** Nothing, unless most boards have one. A stray figure is no caption. */
    static Optional<PrintedH> of(LogGraph graph, IntFunction<Caption> captionOfEntry) {
        float[] values = new float[graph.taken()];
        for (int board = 0; board < values.length; board++) {
            values[board] = captionOfEntry.apply(graph.firstEntryOf(board)).h();
        }
        return Optional.of(new PrintedH(values)).filter(h -> 2 * h.known().count() > values.length);
    }

    private DoubleStream known() {
        return IntStream.range(0, values.length)
                .mapToDouble(board -> values[board])
                .filter(value -> !Double.isNaN(value));
    }

    /** NaN for a board that has none or never comes, which makes every comparison with it false. */
    double of(int board) {
        return board < values.length ? values[board] : Double.NaN;
    }

    double least() {
        return known().min().orElseThrow();
    }

    double rounding() {
        return rounding;
    }

    /** Whether it is this estimate on every board, apart from a constant. */
    boolean agreesWith(IntToDoubleFunction estimate) {
        return IntStream.range(0, values.length)
                        .filter(board -> !Float.isNaN(values[board]))
                        .mapToDouble(board -> values[board] - estimate.applyAsDouble(board))
                        .distinct()
                        .limit(2)
                        .count()
                == 1;
    }
}
