package hakoiri.ui.model;

import hakoiri.play.BoardTree;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.search.BreadthFirst;
import hakoiri.search.IterativeDeepening;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.search.SearchTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One search that the player asked for, running or ended. */
public final class SearchRun {
    private final Problem problem;
    private final Algorithm algorithm;
    private final boolean isExhaustive;
    private final List<Step> wayToRoot;
    private final SearchControl control = new SearchControl();

    private volatile @Nullable BoardTree tree;
    private volatile @Nullable IterativeDeepening deepening;
    private volatile boolean outgrewTree;
    private @Nullable Outcome<MoveSequence> outcome;

    /** A breadth-first search that is exhaustive does not stop at its solution. */
    SearchRun(Game game, Algorithm algorithm, Metric metric, boolean isExhaustive) {
        this.isExhaustive = isExhaustive;
        this.algorithm = algorithm;
        problem = new Problem(game.puzzle(), game.position(), metric);
        wayToRoot = game.path();
    }

    /** On the searching thread. It records its tree while that fits, and else starts over as the fast solver. */
    Outcome<MoveSequence> run() {
        if (algorithm != Algorithm.QUICK) {
            BoardTree growing = BoardTree.ofModestSize(problem);
            tree = growing;
            Outcome<List<long[]>> found = grow(growing.record());
            if (!(found instanceof Outcome.Limited)) {
                return found.map(growing::follow);
            }
            outgrewTree = true;
        }
        return algorithm.solve(problem, Runtime.getRuntime().availableProcessors(), control);
    }

    private Outcome<List<long[]>> grow(SearchTree record) {
        if (algorithm == Algorithm.BFS) {
            return isExhaustive ? BreadthFirst.solveAndGoOn(record, control) : BreadthFirst.solve(record, control);
        }
        IterativeDeepening search = new IterativeDeepening(record, control);
        deepening = search;
        return search.solve();
    }

    /** Whether its effort is that of its algorithm alone, and so can be set beside another's. */
    boolean isComparable() {
        return !isExhaustive && !outgrewTree;
    }

    void end(Outcome<MoveSequence> result) {
        outcome = result;
    }

    public Problem problem() {
        return problem;
    }

    public Algorithm algorithm() {
        return algorithm;
    }

    public SearchControl control() {
        return control;
    }

    public Optional<BoardTree> tree() {
        return Optional.ofNullable(tree);
    }

    /** Whether the tree holds only the search's first boards. */
    public boolean outgrewTree() {
        return outgrewTree;
    }

    public List<IterativeDeepening.Round> rounds() {
        IterativeDeepening search = deepening;
        return search == null ? List.of() : search.rounds();
    }

    /** Nothing, while it runs. */
    public Optional<Outcome<MoveSequence>> outcome() {
        return Optional.ofNullable(outcome);
    }

    public Optional<MoveSequence> solution() {
        return outcome().flatMap(Outcome::found);
    }

    /** The turn that takes the game, wherever it now stands, to the end of these steps from the search's root. */
    public Turn jump(List<Step> fromRoot) {
        List<Step> steps = new ArrayList<>(wayToRoot);
        steps.addAll(fromRoot);
        return new Turn(true, steps);
    }
}
