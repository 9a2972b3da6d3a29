package hakoiri.level.blocks;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A grid in the clean notation. Every row has the same length, and the outer wall is drawn in full. Each character is a
 * cell, unless some piece has a longer name: then spaces separate the cells of every row.
 */
record CleanGrid(List<List<GridCell>> cells, InputError.Place start) implements BoardGrid {
    private static final Pattern CHARACTER = Pattern.compile("(?s).");
    private static final Pattern WORD = Pattern.compile("[^ ]+");
    private static final Pattern SYMBOL = Pattern.compile("[A-Za-z#.\\-]|[1-9][0-9]{0,8}");

    static CleanGrid read(List<InputError.Place> lines) throws InputError {
        Pattern cellPattern = lines.get(0).excerpt().contains(" ") ? WORD : CHARACTER;
        List<List<GridCell>> cells = new ArrayList<>();
        for (InputError.Place line : lines) {
            if (cells.size() == Box.MAX_SIDE + 2) {
                throw lines.get(0).error("input.tooTall");
            }
            List<GridCell> row = readRow(line, cellPattern);
            if (!cells.isEmpty() && row.size() != cells.get(0).size()) {
                throw line.error("input.ragged", row.size(), cells.get(0).size());
            }
            cells.add(row);
        }
        CleanGrid grid = new CleanGrid(cells, lines.get(0));
        grid.requireOuterWall();
        return grid;
    }

    private static List<GridCell> readRow(InputError.Place line, Pattern cellPattern) throws InputError {
        List<GridCell> row = new ArrayList<>();
        for (Matcher match = cellPattern.matcher(line.excerpt()); match.find(); ) {
            GridCell cell = new GridCell(match.group(), line.atColumn(match.start() + 1));
            if (!SYMBOL.matcher(cell.symbol()).matches()) {
                throw cell.place().error("input.stray", InputError.quote(cell.symbol()));
            }
            if (row.size() == Box.MAX_SIDE + 2) {
                throw line.error("input.tooWide");
            }
            row.add(cell);
        }
        return row;
    }

    private void requireOuterWall() throws InputError {
        for (int row = -1; row <= rows(); row++) {
            for (int column = -1; column <= columns(); column++) {
                GridCell cell = cells.get(row + 1).get(column + 1);
                boolean isAboveOrBelow = row < 0 || row == rows();
                boolean isBeside = column < 0 || column == columns();
                if ((isAboveOrBelow || isBeside) && !cell.isWallOrDoor()) {
                    throw cell.place().error("input.hole");
                }
                if (isAboveOrBelow && isBeside && cell.is(GridCell.DOOR)) {
                    throw new CornerDoorError(cell.place());
                }
            }
        }
    }

    @Override
    public int rows() {
        return cells.size() - 2;
    }

    @Override
    public int columns() {
        return cells.get(0).size() - 2;
    }

    @Override
    public Optional<GridCell> at(Cell cell) {
        boolean isWritten =
                cell.row() >= -1 && cell.row() <= rows() && cell.column() >= -1 && cell.column() <= columns();
        return isWritten ? Optional.of(cells.get(cell.row() + 1).get(cell.column() + 1)) : Optional.empty();
    }
}
