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
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Relative;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides which pieces are drawn as dolls: those named after a relative, and all in the traditional box. */
public final class Casting {
    private static final List<Relative> FOR_UPRIGHT =
            List.of(FATHER, MOTHER, UNCLE, AUNT, BROTHER_IN_LAW, SISTER_IN_LAW, SISTER);
    private static final List<Relative> FOR_FLAT =
            List.of(SISTER, BROTHER_IN_LAW, SISTER_IN_LAW, UNCLE, AUNT, FATHER, MOTHER);

    private Casting() {}

    /** The dolls, by the number of their piece. */
    public static Map<Integer, Doll> of(BlocksPuzzle puzzle) {
        Set<Relative> taken = EnumSet.noneOf(Relative.class);
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            puzzle.relativeOf(piece).ifPresent(taken::add);
        }
        boolean isTraditional = isTraditional(puzzle);
        Map<Integer, Doll> dolls = new HashMap<>();
        int brothers = 0;
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            Optional<Relative> relative = puzzle.relativeOf(piece);
            if (relative.isEmpty() && isTraditional) {
                relative = freeRelativeFor(puzzle.pieces().get(piece), taken);
            }
            if (relative.isPresent()) {
                taken.add(relative.get());
                dolls.put(piece, Doll.of(relative.get(), brothers));
                brothers += relative.get() == BROTHER ? 1 : 0;
            }
        }
        return dolls;
    }

    /** Five rows of four cells, with a maiden of four cells among dominoes and singles. */
    private static boolean isTraditional(BlocksPuzzle puzzle) {
        return puzzle.box().rows() == 5
                && puzzle.box().columns() == 4
                && puzzle.maiden() != BlocksPuzzle.NO_PIECE
                && puzzle.pieces().stream()
                        .allMatch(piece -> piece.isMaiden()
                                ? piece.shape().size() == 4
                                : piece.shape().size() <= 2);
    }

    private static Optional<Relative> freeRelativeFor(Piece piece, Set<Relative> taken) {
        if (piece.shape().size() == 1) {
            return Optional.of(BROTHER);
        }
        return (piece.shape().covers(new Cell(1, 0)) ? FOR_UPRIGHT : FOR_FLAT)
                .stream().filter(relative -> !taken.contains(relative)).findFirst();
    }
}
