package hakoiri.ui.compare;

import java.util.Collection;
import java.util.LongSummaryStatistics;

/** Turns the figures of one column into lengths of bars. */
record BarScale(double most, boolean isLogarithmic) {
    /** Beyond this ratio, the smallest bar would vanish on a linear scale. */
    private static final int MAX_LINEAR_RATIO = 100;

    static BarScale of(Collection<Long> figures) {
        LongSummaryStatistics range = figures.stream()
                .mapToLong(Long::longValue)
                .filter(figure -> figure > 0)
                .summaryStatistics();
        return range.getCount() == 0
                ? new BarScale(1, false)
                : new BarScale((double) range.getMax(), range.getMax() > MAX_LINEAR_RATIO * range.getMin());
    }

    /** From 0 to 1. */
    double share(long figure) {
        return isLogarithmic ? Math.log1p((double) figure) / Math.log1p(most) : figure / most;
    }
}
