package hakoiri.puzzle;

import java.util.Locale;
import java.util.Optional;

/** What counts as one unit of a solution's length. */
public enum Metric {
    /** One piece going any distance, round corners too. */
    MOVES,
    /** One piece going any distance in a straight line. */
    SLIDES,
    /** One piece going one cell. */
    STEPS;

    /** The name in files, on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Metric> ofId(String id) {
        for (Metric metric : values()) {
            if (metric.id().equalsIgnoreCase(id)) {
                return Optional.of(metric);
            }
        }
        return Optional.empty();
    }

    /** Whether a step goes on with the unit that the step before it belongs to. */
    public boolean joins(Step before, Step step) {
        return switch (this) {
            case MOVES -> before.piece() == step.piece();
            case SLIDES -> before.piece() == step.piece() && before.direction() == step.direction();
            case STEPS -> false;
        };
    }
}
