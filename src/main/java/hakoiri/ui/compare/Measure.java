package hakoiri.ui.compare;

import hakoiri.text.Phrase;
import java.util.Locale;
import java.util.Optional;

/** A column of figures in a comparison. */
enum Measure {
    LENGTH,
    EXPANDED,
    GENERATED,
    REPEATS,
    BRANCHING,
    HELD,
    TIME;

    /** A shorter time says more about the compiler's warming up than about the algorithm. */
    private static final int LEAST_MILLIS = 100;

    private static final double HUNDREDTHS = 100;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The figure in units of its last digit, so that figures that look alike are equal. */
    Optional<Long> of(TrialResult result) {
        return switch (this) {
            case LENGTH -> result.length().stream().asLongStream().boxed().findFirst();
            case EXPANDED -> Optional.of(result.progress().expanded());
            case GENERATED -> Optional.of(result.generated());
            case REPEATS -> Optional.of(result.repeats());
            case BRANCHING ->
                result.branchingFactor().stream()
                        .mapToObj(b -> Math.round(b * HUNDREDTHS))
                        .findFirst();
            case HELD -> Optional.of(result.progress().stored());
            case TIME -> Optional.of(result.progress().elapsed().toMillis() / LEAST_MILLIS);
        };
    }

    Phrase phrase(long figure) {
        return switch (this) {
            case BRANCHING -> Phrase.of("compare.factor", figure / HUNDREDTHS);
            case TIME ->
                Phrase.of(
                        figure == 0 ? "compare.under" : "time.seconds", Math.max(1, figure) * (LEAST_MILLIS / 1000.0));
            default -> Phrase.of("literal", figure);
        };
    }

    /** Times are too noisy to name a winner, and a long solution alone makes a branching factor small. */
    boolean hasBest() {
        return this != TIME && this != BRANCHING;
    }
}
