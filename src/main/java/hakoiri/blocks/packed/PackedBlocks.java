package hakoiri.blocks.packed;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Kinds;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;

/** Chooses the packed form that suits a puzzle. */
public final class PackedBlocks {
    private PackedBlocks() {}

    /** Bit planes where the box is small enough for them, and else the slower list of places. */
    public static PackedPuzzle of(BlocksPuzzle puzzle, Position from, Metric metric, boolean foldMirrors) {
        Kinds kinds = new Kinds(puzzle);
        if (!BitPlanes.canHold(puzzle.box(), kinds)) {
            return new PlaceList(puzzle, kinds, from, metric);
        }
        Mirror mirror = foldMirrors ? Mirror.find(puzzle, kinds).orElse(null) : null;
        return new BitPlanes(puzzle, kinds, from, metric, mirror);
    }

    /** Whether the level is its own mirror image, and small enough for the form that makes use of that. */
    public static boolean canFoldMirrors(BlocksPuzzle puzzle) {
        Kinds kinds = new Kinds(puzzle);
        return BitPlanes.canHold(puzzle.box(), kinds)
                && Mirror.find(puzzle, kinds).isPresent();
    }

    /** The form whose successors come in the order that the textbook's searches promise. */
    public static PackedPuzzle inOrder(BlocksPuzzle puzzle, Position from, Metric metric) {
        return new PlaceList(puzzle, new Kinds(puzzle), from, metric);
    }
}
