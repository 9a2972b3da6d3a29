package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides which blank rows and columns round a typed grid belong to the box. The person who typed them may not see
 * them, and one more row of empty cells makes another puzzle, so each decision gets a note.
 */
final class BlankEdges {
    private final Set<Direction> dropped = EnumSet.noneOf(Direction.class);
    private final char separator;
    private final boolean isSeparated;
    private Grid grid;

    BlankEdges(Grid written) {
        grid = written;
        separator = CellParser.separatorOf(written.lines());
        isSeparated = CellParser.isSeparated(written.lines());
        dropEndsOfRows();
        dropNarrowLines();
        if (separator != 0) {
            dropMargins();
        } else if (isSeparated && writtenLines().allMatch(line -> line.indent() >= 2) && usesBlanksAsCells(grid)) {
            // SpacedRows has taken the indent away, though here it could have been a column.
            dropped.add(Direction.LEFT);
        }
    }

    /** The grid without the blanks that are not part of the box. */
    Grid grid() {
        return grid;
    }

    /** What became of the blanks, once the wall is known. Those beyond a wall cannot matter, and get no note. */
    List<Phrase> notes(WalledGrid box) {
        List<Phrase> notes = new ArrayList<>();
        for (Direction side : Direction.values()) {
            String where = side.name().toLowerCase(Locale.ROOT);
            if (dropped.contains(side) && !box.walls().contains(side)) {
                notes.add(Phrase.of("inferred.dropped." + where));
            }
            if (side.rows() == 0 && !box.walls().contains(side) && isBlankColumn(box, side)) {
                notes.add(Phrase.of("inferred.kept." + where));
            }
        }
        List<String> blankRows = box.grid().lines().stream()
                .filter(SourceLine::isBlank)
                .map(line -> Integer.toString(line.number()))
                .toList();
        if (!blankRows.isEmpty()) {
            notes.add(Phrase.of(
                    blankRows.size() == 1 ? "inferred.blankRow" : "inferred.blankRows", String.join(", ", blankRows)));
        }
        return notes;
    }

    private static boolean isBlankColumn(WalledGrid box, Direction side) {
        int column = side == Direction.LEFT ? 0 : box.columns() - 1;
        return IntStream.range(0, box.rows())
                .mapToObj(row -> box.at(new Cell(row, column)))
                .allMatch(cell ->
                        cell.filter(written -> written.is(GridCell.BLANK)).isPresent());
    }

    /** Spaces and tabs at the end of a line add no column. Nor does a comma or a semicolon that ends every row. */
    private void dropEndsOfRows() {
        if (separator == 0) {
            int width = writtenLines()
                    .mapToInt(line -> line.text().stripTrailing().length())
                    .max()
                    .orElse(0);
            if (writtenLines().allMatch(line -> line.text().length() > width + (isSeparated ? 1 : 0))) {
                dropped.add(Direction.RIGHT);
            }
        } else if (separator == '\t' || grid.everyRowEndsInBlank()) {
            drop(Direction.RIGHT);
        }
    }

    /** Above or below the grid, a line of spaces is a row only if it is at least as wide as the box. */
    private void dropNarrowLines() {
        int columns = boxColumns();
        int width = isSeparated ? 2 * columns - 1 : columns;
        List<SourceLine> written = writtenLines().toList();
        if (written.isEmpty()) {
            return;
        }
        Set<Integer> narrow = new HashSet<>();
        for (SourceLine line : grid.lines()) {
            boolean isAbove = line.number() < written.get(0).number();
            boolean isBelow = line.number() > written.get(written.size() - 1).number();
            boolean hasFields = separator != 0 && line.text().indexOf(separator) >= 0;
            // A stray tab is as hard to see as a stray space.
            int least = hasFields ? columns - 1 : width;
            if ((isAbove || isBelow) && line.text().isBlank() && line.text().length() < least) {
                narrow.add(line.number());
                dropped.add(isAbove ? Direction.UP : Direction.DOWN);
            }
        }
        grid = grid.withRows(line -> !narrow.contains(line.number()));
    }

    /** The width of the grid without the columns at its sides that are wall. */
    private int boxColumns() {
        Grid tight = grid.withoutBlankRows();
        return tight.columns()
                - (int) Stream.of(Direction.LEFT, Direction.RIGHT)
                        .filter(side -> tight.columns() > 1 && isWallColumn(tight, side))
                        .count();
    }

    /** A door at the top or the bottom of a column is in that column's wall only if its row holds a piece. */
    private static boolean isWallColumn(Grid grid, Direction side) {
        List<GridCell> edge = grid.edge(side);
        IntPredicate isInside = row ->
                (row > 0 && row < grid.height() - 1) || grid.row(row).stream().anyMatch(GridCell::isPiece);
        boolean hasDoor =
                IntStream.range(0, edge.size()).anyMatch(row -> edge.get(row).is(GridCell.DOOR) && isInside.test(row));
        return edge.stream().noneMatch(GridCell::isPiece)
                && (hasDoor || edge.stream().allMatch(GridCell::isWallOrDoor));
    }

    /** The blank rows and columns round a spreadsheet's grid are margins if it writes its empty cells as 0 or a dot. */
    private void dropMargins() {
        Grid tight = grid;
        for (Direction side : Direction.values()) {
            tight = tight.trimmed(side);
        }
        if (tight.cells().anyMatch(cell -> cell.is(GridCell.FLOOR)) && !usesBlanksAsCells(tight)) {
            Stream.of(Direction.values()).forEach(this::drop);
        }
    }

    /** Whether a blank stands for a cell. Blanks in a door's row or column do not count, since they are wall. */
    private static boolean usesBlanksAsCells(Grid grid) {
        Grid inside = grid;
        for (Direction side : Direction.values()) {
            List<GridCell> edge = inside.edge(side);
            boolean isWall = edge.stream().anyMatch(cell -> cell.is(GridCell.DOOR))
                    && edge.stream().noneMatch(GridCell::isPiece);
            inside = isWall && inside.depthFrom(side) > 1 ? inside.without(side) : inside;
        }
        return inside.cells().anyMatch(cell -> cell.is(GridCell.BLANK));
    }

    private void drop(Direction side) {
        Grid trimmed = grid.trimmed(side);
        if (trimmed.depthFrom(side) < grid.depthFrom(side)) {
            dropped.add(side);
        }
        grid = trimmed;
    }

    private Stream<SourceLine> writtenLines() {
        return grid.lines().stream().filter(line -> !line.isBlank());
    }
}
