package hakoiri.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The length of a sequence of steps in each metric. */
public record Counts(
        int moves, int slides, int steps, @Nullable Step last) {
    public static final Counts NONE = new Counts(0, 0, 0, null);

    public Counts plus(List<Step> more) {
        Counts counts = this;
        for (Step step : more) {
            counts = new Counts(
                    counts.moves + counts.cost(Metric.MOVES, step),
                    counts.slides + counts.cost(Metric.SLIDES, step),
                    counts.steps + 1,
                    step);
        }
        return counts;
    }

    private int cost(Metric metric, Step step) {
        return last != null && metric.joins(last, step) ? 0 : 1;
    }

    public int in(Metric metric) {
        return switch (metric) {
            case MOVES -> moves;
            case SLIDES -> slides;
            case STEPS -> steps;
        };
    }
}
