package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The traditional box of 5 rows and 4 columns, written with no door, as a grid or as one line. */
final class TraditionalFormat implements Format {
    static final int ROWS = 5;
    static final int COLUMNS = 4;
    static final Shape SQUARE = new Shape(Box.empty(2, 2).cells());

    private static final Set<String> EMPTY = Set.of(".", "0", "@", "空", "一");
    private static final Set<String> SINGLES = Set.of("7", "I", "卒", "兵");

    /** The box, with its door under the middle two columns. */
    static Box boxWithDoor() {
        Box closed = Box.empty(ROWS, COLUMNS);
        Set<Cell> door = Set.of(new Cell(ROWS, 1), new Cell(ROWS, 2));
        return new Box(ROWS, COLUMNS, cell -> door.contains(cell) ? Terrain.DOOR : closed.at(cell));
    }

    @Override
    public Phrase name() {
        return Phrase.of("foreign.box");
    }

    @Override
    public Fit fit(BoardText text) {
        Grid written = text.grid().cells();
        Grid grid = gridOf(written);
        // A sixth row is a slip only as the twenty-first character of a single line.
        boolean isOfSize = written.height() == 1
                ? grid.height() >= ROWS && written.width() <= ROWS * COLUMNS + 1
                : grid.height() == ROWS
                        && grid.width() == COLUMNS
                        && grid.rows().stream()
                                .noneMatch(row -> CellParser.numbersIn(row).size() == 1);
        // The 2×2 piece has one symbol for its four cells, so more symbols than that leaves are numbered tiles.
        if (!isOfSize
                || hasOurSymbols(grid)
                || grid.countSymbols() > grid.all().size() - 3
                || ArrowsFormat.isWrittenInArrows(grid)) {
            return Fit.NONE;
        }
        return grid.hasSize(ROWS, COLUMNS) ? Fit.OWN : Fit.NEAR;
    }

    /** Whether the grid has a door, a wall, a gate or an exit of the bricks. */
    private static boolean hasOurSymbols(Grid grid) {
        boolean hasCapitals = grid.all().stream().anyMatch(cell -> cell.symbol().matches("[A-Z]"));
        return (grid.count("@") == 0 && grid.count(hasCapitals ? "S" : "s") > 0)
                || grid.hasAny(Set.of("#", "*", "-", "-1"));
    }

    /** Where blanks are the only empty cells, those at the end of a row cannot be seen, and are supplied. */
    private static Grid gridOf(Grid written) {
        Grid grid = written.folded(COLUMNS);
        if (grid.height() != ROWS || grid.width() != COLUMNS || grid.hasAny(EMPTY)) {
            return grid;
        }
        List<List<GridCell>> rows = new ArrayList<>();
        for (List<GridCell> row : grid.rows()) {
            List<GridCell> full = new ArrayList<>(row);
            while (full.size() < COLUMNS) {
                full.add(row.get(row.size() - 1).withSymbol(GridCell.BLANK));
            }
            rows.add(full);
        }
        return Grid.of(rows);
    }

    @Override
    public Entry.Reading read(BoardText text) throws InputError {
        Grid written = text.grid().cells();
        Grid grid = gridOf(written);
        if (written.height() == 1 && !grid.hasSize(ROWS, COLUMNS)) {
            written.requireSize(1, ROWS * COLUMNS, name());
        }
        grid.requireSize(ROWS, COLUMNS, name());
        grid.requireSymbols("[\\p{L}.@]?|[0-9]{1,9}", "foreign.box.stray");
        if (grid.count(".") > 0) {
            grid.requireSymbols("(?!0).*", "foreign.box.zero");
        }
        List<String> singles = grid.all().stream()
                .map(GridCell::symbol)
                .distinct()
                .filter(symbol -> SINGLES.contains(symbol)
                        && grid.count(symbol) > 2
                        && !(symbol.equals("I") && grid.count("@") > 0))
                .toList();
        List<Piece> pieces = grid.pieces(symbol -> !symbol.isEmpty() && !EMPTY.contains(symbol), singles::contains);
        Piece maiden = maidenOf(pieces, grid);
        pieces.set(pieces.indexOf(maiden), new Piece(maiden.name(), SQUARE, maiden.start(), true, null));
        List<Phrase> notes =
                new ArrayList<>(List.of(Phrase.of("foreign.box.door"), Phrase.of("foreign.box.maiden", maiden.name())));
        singles.forEach(symbol -> notes.add(Phrase.of("foreign.box.singles", symbol)));
        return text.reading(new BlocksPuzzle(boxWithDoor(), pieces), Metric.MOVES, notes);
    }

    /** The one 2×2 piece. Every other piece must be a domino or a single. */
    private static Piece maidenOf(List<Piece> pieces, Grid grid) throws InputError {
        Optional<Piece> maiden =
                pieces.stream().filter(piece -> piece.shape().equals(SQUARE)).findFirst();
        for (Piece piece : pieces) {
            if (piece.shape().size() > 2 && !maiden.equals(Optional.of(piece))) {
                throw grid.placeOf(piece)
                        .error("foreign.box.shape", piece.name(), piece.shape().size());
            }
        }
        return maiden.orElseThrow(() -> grid.start().error("foreign.box.noMaiden"));
    }
}
