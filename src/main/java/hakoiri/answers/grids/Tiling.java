package hakoiri.answers.grids;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Position;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds where the pieces stand in a picture, by covering its cells with them in reading order. */
final class Tiling {
    /** Whether a piece, with its cells at these indexes, looks as the picture does there. */
    interface Look {
        boolean fits(List<String> cells, int piece, int[] indexes);
    }

    private static final int[] NOWHERE = {};

    private final BlocksPuzzle puzzle;
    private final List<String> ground;
    private final Look look;
    /** For each piece, the first one that has its shape and its paint. Trying the others in its place would gain nothing. */
    private final int[] twins;
    /** The cells of a piece whose first cell is at an index, worked out when first wanted. */
    private final int[][][] placements;

    Tiling(BlocksPuzzle puzzle, List<String> ground, List<List<String>> paints, Look look) {
        this.puzzle = puzzle;
        this.ground = ground;
        this.look = look;
        Map<List<Object>, Integer> firsts = new HashMap<>();
        twins = IntStream.range(0, paints.size())
                .map(piece -> firsts.computeIfAbsent(
                        List.of(paints.get(piece), puzzle.pieces().get(piece).shape(), puzzle.isUnique(piece)),
                        key -> piece))
                .toArray();
        placements = new int[twins.length][][];
    }

    Optional<Position> of(List<String> cells) {
        int[] places = new int[twins.length];
        Arrays.fill(places, -1);
        return cover(cells, 0, new boolean[cells.size()], places, places.length)
                ? Optional.of(Position.of(places))
                : Optional.empty();
    }

    private boolean cover(List<String> cells, int from, boolean[] isCovered, int[] places, int left) {
        int index = from;
        while (index < cells.size() && (isCovered[index] || cells.get(index).equals(ground.get(index)))) {
            index++;
        }
        if (index == cells.size()) {
            return left == 0;
        }
        BitSet tried = new BitSet();
        for (int piece = 0; piece < places.length; piece++) {
            int[] indexes = places[piece] >= 0 || tried.get(twins[piece]) ? NOWHERE : placement(piece, index);
            if (indexes.length > 0 && look.fits(cells, piece, indexes) && isFree(indexes, isCovered)) {
                tried.set(twins[piece]);
                mark(indexes, isCovered, true);
                places[piece] = puzzle.box().placeOf(index);
                if (cover(cells, index + 1, isCovered, places, left - 1)) {
                    return true;
                }
                mark(indexes, isCovered, false);
                places[piece] = -1;
            }
        }
        return false;
    }

    private int[] placement(int piece, int index) {
        int twin = twins[piece];
        if (placements[twin] == null) {
            placements[twin] = new int[ground.size()][];
        }
        if (placements[twin][index] == null) {
            Box box = puzzle.box();
            Cell anchor = Cell.ofPlace(box.placeOf(index));
            Piece shaped = puzzle.pieces().get(piece);
            placements[twin][index] =
                    box.admits(shaped, anchor) ? box.indexesOf(shaped.shape().at(anchor)) : NOWHERE;
        }
        return placements[twin][index];
    }

    private static boolean isFree(int[] indexes, boolean[] isCovered) {
        for (int index : indexes) {
            if (isCovered[index]) {
                return false;
            }
        }
        return true;
    }

    private static void mark(int[] indexes, boolean[] isCovered, boolean covered) {
        for (int index : indexes) {
            isCovered[index] = covered;
        }
    }
}
