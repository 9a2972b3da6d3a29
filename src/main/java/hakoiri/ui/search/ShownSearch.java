package hakoiri.ui.search;

import hakoiri.puzzle.MoveSequence;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.BoardTree;
import java.util.Optional;

/** A search as its views see it: the user's own, one of two that are compared, or a lesson's. */
public interface ShownSearch {
    WatchedSearch watched();

    /** The plan of the search on show, or else of the one that a step would start. */
    Plan plan();

    /** Selects a board of the tree. */
    void select(TreeSelection chosen);

    default Optional<SearchRun> run() {
        return watched().run();
    }

    /** The moment of the search that is on show. */
    default Optional<SearchSnapshot<PackedBoard>> snapshot() {
        return watched().snapshot();
    }

    /** The tree of {@link #snapshot}. */
    default Optional<BoardTree> tree() {
        return watched().tree();
    }

    default Optional<MoveSequence> solution() {
        return run().flatMap(SearchRun::solution);
    }

    /** The node of the tree at which the solution ends, or {@link SearchTree#NONE}. */
    default int goal() {
        return watched().goal();
    }

    /** Whether a search is running that can be paused and stepped. */
    default boolean canBePaced() {
        return watched().canBePaced();
    }

    default Optional<TreeSelection> selection() {
        return watched().selection();
    }

    /** The selected board, or else the one that the search expanded last. */
    default Optional<BoardTree.Item> inHand() {
        return watched().inHand().map(chosen -> chosen.itemIn(tree().orElseThrow()));
    }
}
