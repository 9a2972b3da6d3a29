package hakoiri.solve;

import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.StopSearch;
import java.util.Optional;

/** How a search for a solution ended. Giving up is never the same as there being no solution. */
public sealed interface SearchResult {
    record Solved(MoveSequence solution, boolean optimal) implements SearchResult {
        @Override
        public SolveStatus status() {
            return SolveStatus.SOLVED;
        }
    }

    /** It is proved that no board that can be reached wins. */
    record Unsolvable() implements SearchResult {
        @Override
        public SolveStatus status() {
            return SolveStatus.UNSOLVABLE;
        }
    }

    /** The search ran out of something, having proved that no solution is shorter than {@code atLeast}. */
    record Limited(Limit limit, int atLeast) implements SearchResult {
        @Override
        public SolveStatus status() {
            return SolveStatus.LIMIT;
        }
    }

    /** The search was told to stop, having proved that no solution is shorter than {@code atLeast}. */
    record Cancelled(int atLeast) implements SearchResult {
        public Cancelled() {
            this(0);
        }

        @Override
        public SolveStatus status() {
            return SolveStatus.LIMIT;
        }
    }

    /** There is no default, so that a new kind of result does not compile until it says what it proves. */
    SolveStatus status();

    default Optional<MoveSequence> found() {
        return this instanceof Solved solved ? Optional.of(solved.solution()) : Optional.empty();
    }

    /** For a search inside a larger job: the solution, or nothing if there is none. Any other end stops that job too. */
    default Optional<MoveSequence> orStop() {
        if (this instanceof Limited limited) {
            throw StopSearch.at(limited.limit());
        }
        if (this instanceof Cancelled) {
            throw StopSearch.cancelled();
        }
        return found();
    }
}
