package hakoiri.answers.moves;

import hakoiri.puzzle.Puzzle;
import java.util.Collections;
import java.util.List;

/** What a list leaves out of its moves. */
enum Form {
    /** Nothing: each move has its piece, or the piece's cell. */
    FULL,
    /** The piece, where there is only one, or only one gap: {@code UURDDR}. */
    DIRECTIONS,
    /** The direction of tiles that stand on one line: {@code 7 4 1 2}. */
    TILES_ON_A_LINE,
    TILES_ONE_A_LINE;

    static List<Form> suiting(Puzzle puzzle) {
        if (puzzle.start().pieces() == 1) {
            return List.of(FULL, DIRECTIONS);
        }
        List<String> cells = puzzle.grid(puzzle.start()).cells();
        return cells.size() == puzzle.start().pieces() + 1 && Collections.frequency(cells, "") == 1
                ? List.of(values())
                : List.of(FULL);
    }

    boolean isTiles() {
        return this == TILES_ON_A_LINE || this == TILES_ONE_A_LINE;
    }

    /** A line with another number of tiles is a count, or the row of a board. */
    boolean allowsOnALine(int moves) {
        return moves > 0 && (!isTiles() || (moves == 1) == (this == TILES_ONE_A_LINE));
    }
}
