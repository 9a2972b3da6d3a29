package hakoiri.solve;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.tiles.Tiles;
import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.wheels.Lock;
import java.util.List;
import java.util.Optional;

/** What the searches need to know of a problem besides its rules. Each kind of puzzle has its own. */
public interface Domain {
    static Domain of(Problem problem) {
        if (problem.puzzle() instanceof BlocksPuzzle blocks) {
            return new BlocksDomain(blocks, problem.from(), problem.metric());
        }
        if (problem.puzzle() instanceof Lock lock) {
            return new LockDomain(lock, problem.from());
        }
        throw new IllegalArgumentException("no domain for " + problem.puzzle().getClass());
    }

    /** The packed form that is quickest to search. */
    PackedPuzzle pack();

    /** Like {@link #pack}, but where the level is symmetric a board stands for its mirror image too. */
    default PackedPuzzle packFolded() {
        return pack();
    }

    /** Whether {@link #packFolded} differs from {@link #pack}. */
    default boolean isSymmetric() {
        return false;
    }

    /** The packed form whose successors come in the order that the manual promises. */
    default PackedPuzzle packInOrder() {
        return pack();
    }

    /** Those that suit it, from the weakest to the strongest. */
    List<HeuristicName> heuristics();

    /** The one that a student can work out by hand. */
    default HeuristicName heuristicToWatch() {
        return HeuristicName.MANHATTAN;
    }

    /** One of its {@link #heuristics}. None of them overestimates. */
    PuzzleHeuristic heuristic(HeuristicName name, SearchControl control);

    /** What the quick search goes by, on boards in this packed form. */
    FeatureSpace features(PackedPuzzle packed);

    /** The problem as numbered tiles, which have a solver of their own. */
    default Optional<Tiles> tiles() {
        return Optional.empty();
    }

    /** Why there is no solution, if that can be told without searching. */
    default Optional<Phrase> whyUnsolvable() {
        return Optional.empty();
    }

    /** Whether more than so many boards can be reached, if that can be told without searching. */
    default boolean isKnownToExceed(long boards) {
        return false;
    }
}
