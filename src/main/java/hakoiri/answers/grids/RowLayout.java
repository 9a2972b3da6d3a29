package hakoiri.answers.grids;

import java.util.List;

/**
 * Where a grid's cells stand in a file's lines. Whatever else stands there is frame, rule or caption.
 *
 * @param margin how many cells come before a row's own, or after them if it is counted from the right
 * @param spacing the lines from one row to the next, or 0 if all rows follow each other on one line
 */
record RowLayout(Cut cut, int margin, boolean isFromRight, int spacing) {
    boolean isOneLine() {
        return spacing == 0;
    }

    /** A cell of a row that has so many. Blanks at the end of a line are often lost, so what lies beyond it is blank. */
    String cellOf(List<String> line, int column, int columns) {
        int index = isFromRight ? line.size() - margin - columns + column : margin + column;
        return index >= 0 && index < line.size() ? line.get(index) : "";
    }
}
