package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.NONE;

import hakoiri.engine.IntList;
import hakoiri.engine.quick.Effort;
import java.util.Arrays;

/**
 * Makes one move of two successive moves of a piece, where the moves between them do not need it to stop on the way. The
 * piece either waits and goes later, or goes all the way at once. The solution ends on the same board.
 */
final class MoveMerging {
    private final GridBoard board;
    private final Route route;
    private final Effort effort;

    /** Each move's piece, or {@link GridBoard#NONE} once it is merged into another. */
    private final int[] pieces;

    private final int[] targets;

    /** The steps begin from the board as it stands. */
    MoveMerging(GridBoard board, int[] steps, Effort effort) {
        this.board = board;
        this.effort = effort;
        route = new Route(board);
        pieces = new int[steps.length];
        targets = new int[steps.length];
        int[] start = board.copyOfAnchors();
        for (int i = 0; i < steps.length; i++) {
            int piece = GridBoard.pieceOf(steps[i]);
            pieces[i] = i + 1 < steps.length && GridBoard.pieceOf(steps[i + 1]) == piece ? NONE : piece;
            targets[i] = board.anchorAfter(steps[i]);
            board.take(steps[i]);
        }
        board.set(start);
    }

    /** The steps of the merged moves. */
    int[] merge() {
        IntList steps = new IntList();
        for (int move = 0; move < pieces.length; move++) {
            if (pieces[move] != NONE) {
                effort.spend(pieces.length);
                mergeWithNext(move);
            }
            if (pieces[move] != NONE) {
                Arrays.stream(route.take(pieces[move], targets[move])).forEach(steps::add);
            }
        }
        return steps.stream().toArray();
    }

    private void mergeWithNext(int move) {
        int next = move + 1;
        while (next < pieces.length && pieces[next] != pieces[move]) {
            next++;
        }
        if (next == pieces.length) {
            return;
        }
        if (works(move, board.anchorOf(pieces[move]), next)) {
            pieces[move] = NONE;
        } else if (works(move, targets[next], next)) {
            targets[move] = targets[next];
            pieces[next] = NONE;
        }
    }

    /** Whether the moves up to the last one are still legal if the first has this target. The board is unchanged. */
    private boolean works(int first, int target, int last) {
        int[] before = board.copyOfAnchors();
        boolean isLegal = reaches(pieces[first], target);
        for (int move = first + 1; move <= last && isLegal; move++) {
            isLegal = pieces[move] == NONE || reaches(pieces[move], targets[move]);
        }
        board.set(before);
        return isLegal;
    }

    private boolean reaches(int piece, int target) {
        route.take(piece, target);
        return board.anchorOf(piece) == target;
    }
}
