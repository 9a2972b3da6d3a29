package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import hakoiri.puzzle.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of a file's lines that draws a board, or looks as if it should.
 *
 * @param cells those of the box, row after row
 * @param line where it begins, which is at its wall if it has one
 * @param rows the lines that hold its cells
 * @param board what it shows, if every piece is whole and inside the box. Like pieces that look alike are in any order.
 */
public record PrintedGrid(
        Agreement kind,
        List<String> cells,
        int line,
        List<Line> rows,
        @Nullable Position board) {
    /** How far a block agrees with the file's picture of the start. */
    public enum Agreement {
        /** It has the cells of all pieces, except perhaps of the maiden, who may be on her way out. */
        BOARD,
        /** It has the size of a board, but other pieces or symbols. */
        OTHER_PIECES,
        /** It has the size of a board, but its wall differs or one row is too long. */
        OTHER_FRAME,
        /** It is drawn in the same symbols, but has another size. Its cells are not kept. */
        OTHER_SIZE
    }

    public boolean isBoard() {
        return kind == Agreement.BOARD;
    }

    public int lastLine() {
        return rows.get(rows.size() - 1).number();
    }
}
