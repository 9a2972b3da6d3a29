package hakoiri.answers.moves;

import hakoiri.blocks.Cell;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Two numbers with a comma between them, as in {@code (0,1)} or {@code (row 1, column 2)}.
 *
 * @param end the index of the token after it
 * @param isLabelled whether it names its axes, as this program does, which counts from 1
 * @param isBracketed whether it stands in brackets
 */
record WrittenCell(Cell numbers, int end, boolean isLabelled, boolean isBracketed) {
    private static final Set<String> AXES = Set.of("row", "linha", "column", "col", "coluna");
    private static final int FARTHEST = 999;

    static @Nullable WrittenCell at(Tokens tokens, int index) {
        boolean isBracketed = tokens.at(index).isSign("([");
        int opened = isBracketed ? index + 1 : index;
        int row = tokens.skip(opened, AXES);
        int comma = afterNumber(tokens, row);
        int column = tokens.skip(comma + 1, AXES);
        int end = comma < 0 || !tokens.at(comma).isSign(",") ? -1 : afterNumber(tokens, column);
        if (end < 0 || (isBracketed && !tokens.at(end).isSign(")]"))) {
            return null;
        }
        return new WrittenCell(
                new Cell(valueOf(tokens, row), valueOf(tokens, column)),
                isBracketed ? end + 1 : end,
                row > opened,
                isBracketed);
    }

    /** A cell outside the box has a negative number, which must be read so that the move is not passed over. */
    private static int afterNumber(Tokens tokens, int index) {
        int digits = tokens.at(index).isSign("-−") && tokens.at(index - 1).isSign("([,") ? index + 1 : index;
        return tokens.at(digits).isNumber() ? digits + 1 : -1;
    }

    private static int valueOf(Tokens tokens, int index) {
        return tokens.at(index).isNumber()
                ? Math.min(FARTHEST, tokens.at(index).number())
                : -Math.min(FARTHEST, tokens.at(index + 1).number());
    }

    Set<Convention.Question> questions() {
        return isLabelled ? Set.of() : EnumSet.of(Convention.Question.FIRST_CELL, Convention.Question.AXES);
    }

    Cell meaning(Interpretation reading) {
        Cell cell = !isLabelled && reading.holds(Convention.COLUMN_FIRST)
                ? new Cell(/* row= */ numbers.column(), /* column= */ numbers.row())
                : numbers;
        return isLabelled || reading.holds(Convention.CELLS_FROM_ONE) ? cell.minus(new Cell(1, 1)) : cell;
    }
}
