package hakoiri.draw.doll;

import static hakoiri.blocks.Relative.AUNT;
import static hakoiri.blocks.Relative.BROTHER;
import static hakoiri.blocks.Relative.BROTHER_IN_LAW;
import static hakoiri.blocks.Relative.FATHER;
import static hakoiri.blocks.Relative.MOTHER;
import static hakoiri.blocks.Relative.SISTER;
import static hakoiri.blocks.Relative.SISTER_IN_LAW;
import static hakoiri.blocks.Relative.UNCLE;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Relative;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides which pieces are drawn as dolls: those named after a relative, those with a goal of their own, and all in a level
 * that has a maiden.
 */
public final class Casting {
    private static final List<Relative> FOR_UPRIGHT =
            List.of(FATHER, MOTHER, UNCLE, AUNT, BROTHER_IN_LAW, SISTER_IN_LAW, SISTER);
    private static final List<Relative> FOR_FLAT =
            List.of(SISTER, BROTHER_IN_LAW, SISTER_IN_LAW, UNCLE, AUNT, FATHER, MOTHER);

    private Casting() {}

    /** The dolls, by the number of their piece. */
    public static Map<Integer, Doll> of(BlocksPuzzle puzzle) {
        Map<Relative, Integer> counts = new EnumMap<>(Relative.class);
        Map<Integer, Doll> dolls = new HashMap<>();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            Optional<Relative> named = puzzle.relativeOf(piece);
            if (named.isPresent()) {
                dolls.put(piece, next(named.get(), counts));
            }
        }
        boolean isTiles = puzzle.isTiles();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            if ((puzzle.hasMaiden() || (puzzle.isUnique(piece) && !isTiles)) && !dolls.containsKey(piece)) {
                dolls.put(piece, next(relativeFor(puzzle, piece, counts), counts));
            }
        }
        return dolls;
    }

    /**
     * A single cell is a brother, unless it has a goal and so must not look like the others. Any other piece is the
     * relative who suits its shape and has been cast least often.
     */
    private static Relative relativeFor(BlocksPuzzle puzzle, int index, Map<Relative, Integer> counts) {
        Piece piece = puzzle.pieces().get(index);
        if (piece.shape().size() == 1 && !puzzle.isUnique(index)) {
            return BROTHER;
        }
        return Collections.min(
                piece.shape().isFlat() ? FOR_FLAT : FOR_UPRIGHT,
                Comparator.comparingInt(relative -> counts.getOrDefault(relative, 0)));
    }

    private static Doll next(Relative relative, Map<Relative, Integer> counts) {
        return Doll.of(relative, counts.merge(relative, 1, Integer::sum) - 1);
    }
}
