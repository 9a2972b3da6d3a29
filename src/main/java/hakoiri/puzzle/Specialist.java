package hakoiri.puzzle;

import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/** A solver that knows one sort of puzzle so well that it beats the general searches. It is that puzzle's IDA*. */
public interface Specialist {
    /** Why a position can never be won, if that can be told without searching. */
    Optional<Phrase> whyUnsolvable(Position position);

    /** A solution that is shortest in every metric, in memory that grows only with its length. */
    Outcome<List<Step>> solve(Position from, SearchControl control);
}
