package hakoiri.puzzle;

import hakoiri.search.IterativeDeepening;
import hakoiri.search.LayeredSearch;
import hakoiri.search.Outcome;
import hakoiri.search.QuickSearch;
import hakoiri.search.SearchControl;
import hakoiri.search.SearchTree;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Locale;

/** A way to solve a problem. */
public enum Algorithm {
    BFS,
    IDDFS,
    QUICK;

    /** The name on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase phrase() {
        return Phrase.of("algorithm." + id());
    }

    /** Solves as fast as it can, on the calling thread and up to {@code threads - 1} more, and keeps no tree. */
    public Outcome<MoveSequence> solve(Problem problem, int threads, SearchControl control) {
        PackedPuzzle packed = problem.pack(this != QUICK);
        Outcome<List<long[]>> outcome = switch (this) {
            case BFS -> LayeredSearch.solve(packed, threads, control);
            case IDDFS -> new IterativeDeepening(new SearchTree(packed), control).solve();
            case QUICK -> QuickSearch.solve(packed, problem.puzzle().guide(packed), control);
        };
        return outcome.map(boards -> problem.follow(packed, boards));
    }
}
