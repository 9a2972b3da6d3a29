package hakoiri.search.limits;

import java.util.Optional;
import java.util.function.Function;

/** How a job that runs under a {@link SearchControl} ended. */
public sealed interface Outcome<T> {
    record Done<T>(T value) implements Outcome<T> {}

    record Limited<T>(Limit limit) implements Outcome<T> {}

    record Cancelled<T>() implements Outcome<T> {}

    /** What the job made, if it came to its end. */
    default Optional<T> result() {
        return this instanceof Done<T> done ? Optional.of(done.value()) : Optional.empty();
    }

    /** The limit that ended the job, if one did. */
    default Optional<Limit> limitMet() {
        return this instanceof Limited<T> limited ? Optional.of(limited.limit()) : Optional.empty();
    }

    default boolean ranOutOf(Limit limit) {
        return limitMet().equals(Optional.of(limit));
    }

    default <R> Outcome<R> map(Function<T, R> convert) {
        if (this instanceof Done<T> done) {
            return new Done<>(convert.apply(done.value()));
        }
        return this instanceof Limited<T> limited ? new Limited<>(limited.limit()) : new Cancelled<>();
    }
}
