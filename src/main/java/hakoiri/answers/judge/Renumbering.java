package hakoiri.answers.judge;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Drexel's course numbers its bricks again after each move: the master stays 2, and the others count from 3 in reading order. */
public final class Renumbering {
    public static final int FIRST = 3;

    private Renumbering() {}

    public static boolean appliesTo(Puzzle puzzle) {
        return puzzle.hasMaiden()
                && puzzle.wording().nameOf(puzzle.firstPiece()).equals("2");
    }

    /** The pieces that get the numbers from {@link #FIRST}. */
    public static List<Integer> inOrder(Puzzle puzzle, Position board) {
        return IntStream.range(0, board.pieces())
                .filter(piece -> piece != puzzle.firstPiece())
                .boxed()
                .sorted(Comparator.comparingInt(board::placeOf))
                .toList();
    }
}
