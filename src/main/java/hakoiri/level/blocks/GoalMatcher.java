package hakoiri.level.blocks;

import hakoiri.blocks.Box;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Decides which piece each part of a goal grid is for: the one of its name or, with {@code goal-by: shape}, one of its shape. */
final class GoalMatcher {
    private final Box box;
    private final List<Piece> pieces;

    private GoalMatcher(Box box, List<Piece> pieces) {
        this.box = box;
        this.pieces = new ArrayList<>(pieces);
    }

    /** The pieces with their goals. */
    static List<Piece> match(Box box, List<Piece> pieces, List<BlocksBuilder.Region> targets, boolean byShape)
            throws InputError {
        GoalMatcher matcher = new GoalMatcher(box, pieces);
        List<BlocksBuilder.Region> unnamed = new ArrayList<>();
        for (BlocksBuilder.Region target : targets) {
            if (!byShape
                    || pieces.stream()
                            .anyMatch(piece -> piece.isMaiden() && piece.name().equals(target.name()))) {
                matcher.matchByName(target);
            } else if (!matcher.matchByShape(target, true)) {
                unnamed.add(target);
            }
        }
        // Names are tried first, so that a level is written back as it was read.
        for (BlocksBuilder.Region target : unnamed) {
            if (!matcher.matchByShape(target, false)) {
                throw target.first().place().error("input.goalNoShape", target.name());
            }
        }
        return matcher.pieces;
    }

    private void matchByName(BlocksBuilder.Region target) throws InputError {
        int[] named = IntStream.range(0, pieces.size())
                .filter(index -> pieces.get(index).name().equals(target.name()))
                .toArray();
        if (named.length != 1) {
            throw target.first()
                    .place()
                    .error(named.length == 0 ? "input.goalUnknown" : "input.goalAmbiguous", target.name());
        }
        Piece piece = pieces.get(named[0]);
        if (piece.goal() != null || !new Shape(target.cells()).equals(piece.shape())) {
            throw target.first().place().error("input.goalShape", target.name());
        }
        assign(named[0], target);
    }

    private boolean matchByShape(BlocksBuilder.Region target, boolean needsName) throws InputError {
        Shape shape = new Shape(target.cells());
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            if (!piece.isSpecial()
                    && piece.shape().equals(shape)
                    && (!needsName || piece.name().equals(target.name()))) {
                assign(index, target);
                return true;
            }
        }
        return false;
    }

    private void assign(int index, BlocksBuilder.Region target) throws InputError {
        if (!box.admits(pieces.get(index), target.cells().get(0))) {
            throw target.first().place().error("input.goalBlocked", target.name());
        }
        pieces.set(index, pieces.get(index).withGoal(target.cells().get(0)));
    }
}
