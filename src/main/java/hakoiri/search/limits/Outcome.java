package hakoiri.search.limits;

import java.util.Optional;
import java.util.function.Function;

/**
 * How a search ended. Giving up is never the same as there being no solution.
 *
 * @param <T> what the search finds
 */
public sealed interface Outcome<T> {
    record Solved<T>(T solution, boolean optimal) implements Outcome<T> {}

    /** Every board that can be reached was seen, and none wins. */
    record Unsolvable<T>() implements Outcome<T> {}

    /** The search ran out of something, having proved that no solution is shorter than {@code atLeast}. */
    record Limited<T>(Limit limit, int atLeast) implements Outcome<T> {}

    record Cancelled<T>() implements Outcome<T> {}

    enum Limit {
        TIME,
        MEMORY,
        /** The temporary file that takes over from memory could not be written. */
        DISK
    }

    default Optional<T> found() {
        return this instanceof Solved<T> solved ? Optional.of(solved.solution()) : Optional.empty();
    }

    default <R> Outcome<R> map(Function<T, R> convert) {
        if (this instanceof Solved<T> solved) {
            return new Solved<>(convert.apply(solved.solution()), solved.optimal());
        }
        if (this instanceof Limited<T> limited) {
            return new Limited<>(limited.limit(), limited.atLeast());
        }
        return this instanceof Unsolvable<T> ? new Unsolvable<>() : new Cancelled<>();
    }
}
