package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The traditional box of 5 rows and 4 columns, written with no door, as a grid or as one line. */
final class TraditionalFormat implements ForeignFormat {
    static final int ROWS = 5;
    static final int COLUMNS = 4;

    private static final Set<String> EMPTY = Set.of(".", "0", "@", "空", "一");
    private static final Set<String> SINGLES = Set.of("7", "I", "卒", "兵");

    /** The 2×2 piece has one symbol for its four cells, so more symbols than this are numbered tiles. */
    private static final int MAX_SYMBOLS = ROWS * COLUMNS - 3;

    /** The box, with its door under the middle two columns. */
    static Box boxWithDoor() {
        Box closed = Box.empty(ROWS, COLUMNS);
        Set<Cell> door = Set.of(new Cell(ROWS, 1), new Cell(ROWS, 2));
        return new Box(ROWS, COLUMNS, cell -> door.contains(cell) ? Terrain.DOOR : closed.at(cell));
    }

    /** The one 2×2 piece. Every other piece must be a domino or a single. */
    private static Block maidenOf(List<Block> blocks, InputError.Place start) throws InputError {
        Block maiden = null;
        for (Block block : blocks) {
            if (block.isSquare() && maiden == null) {
                maiden = block;
            } else if (block.shape().size() > 2) {
                throw block.place()
                        .error(
                                "foreign.box.shape",
                                block.symbol(),
                                block.shape().size());
            }
        }
        if (maiden == null) {
            throw start.error("foreign.box.noMaiden");
        }
        return maiden;
    }

    @Override
    public Phrase name() {
        return Phrase.of("foreign.box");
    }

    @Override
    public Fit fit(BoardText text) {
        CellRows grid = gridOf(text);
        if (grid.height() < ROWS || grid.height() > ROWS + 1 || grid.width() != COLUMNS) {
            return Fit.NONE;
        }
        // A sixth row is a slip only as the twenty-first character of a single line.
        boolean isTooLong =
                grid.height() > ROWS && (text.cells().height() > 1 || grid.all().size() > ROWS * COLUMNS + 1);
        if (isTooLong
                || hasOurSymbols(grid)
                || grid.countSymbols() > MAX_SYMBOLS
                || ArrowsFormat.isWrittenInArrows(grid)
                || grid.rows().stream()
                        .anyMatch(row -> CellRows.numbersIn(row).size() == 1
                                && text.cells().height() > 1)) {
            return Fit.NONE;
        }
        return grid.hasSize(ROWS, COLUMNS) ? Fit.OWN : Fit.NEAR;
    }

    /** Whether the grid has a door, a wall, a gate or an exit of the bricks. */
    private static boolean hasOurSymbols(CellRows grid) {
        boolean hasCapitals = grid.all().stream().anyMatch(cell -> cell.symbol().matches("[A-Z]"));
        boolean hasDoor = grid.count("@") == 0 && grid.count(hasCapitals ? "S" : "s") > 0;
        return hasDoor || Stream.of("#", "*", "-", "-1").anyMatch(symbol -> grid.count(symbol) > 0);
    }

    /** Where blanks are the only empty cells, those at the end of a row cannot be seen, and are supplied. */
    private static CellRows gridOf(BoardText text) {
        CellRows grid = text.cells().folded(COLUMNS);
        if (grid.height() != ROWS || EMPTY.stream().anyMatch(symbol -> grid.count(symbol) > 0)) {
            return grid;
        }
        List<List<GridCell>> rows = new ArrayList<>();
        for (List<GridCell> row : grid.rows()) {
            List<GridCell> full = new ArrayList<>(row);
            while (full.size() < COLUMNS && grid.width() == COLUMNS) {
                full.add(row.get(row.size() - 1).withSymbol(GridCell.BLANK));
            }
            rows.add(full);
        }
        return new CellRows(rows);
    }

    @Override
    public Imported read(BoardText text) throws InputError {
        CellRows grid = gridOf(text);
        if (text.cells().height() == 1 && !grid.hasSize(ROWS, COLUMNS)) {
            text.cells().requireSize(1, ROWS * COLUMNS, name());
        }
        grid.requireSize(ROWS, COLUMNS, name());
        for (GridCell cell : grid.all()) {
            if (!isEmpty(cell.symbol()) && !cell.symbol().matches("\\p{L}|[0-9]{1,9}")) {
                throw cell.place().error("foreign.box.stray", InputError.quote(cell.symbol()));
            }
            if (cell.is("0") && grid.count(".") > 0) {
                throw cell.place().error("foreign.box.zero");
            }
        }
        Predicate<String> isSingle = symbol ->
                SINGLES.contains(symbol) && grid.count(symbol) > 2 && !(symbol.equals("I") && grid.count("@") > 0);
        List<Block> blocks = grid.blocks(symbol -> !isEmpty(symbol), isSingle);
        Block maiden = maidenOf(blocks, grid.start());
        LegalNames names = new LegalNames(blocks, maiden);
        List<Piece> pieces = blocks.stream()
                .map(block -> new Piece(names.of(block), block.shape(), block.anchor(), block.equals(maiden), null))
                .toList();
        List<Phrase> notes = new ArrayList<>();
        notes.add(Phrase.of("foreign.box.door"));
        notes.add(Phrase.of("foreign.box.maiden", maiden.symbol()));
        blocks.stream()
                .map(Block::symbol)
                .distinct()
                .filter(isSingle)
                .forEach(symbol -> notes.add(Phrase.of("foreign.box.singles", symbol)));
        names.note().ifPresent(notes::add);
        BlocksPuzzle puzzle = new BlocksPuzzle(boxWithDoor(), pieces);
        return new Imported(puzzle, Metric.MOVES, notes, Spelling.renamed(puzzle, names.changes(), EMPTY));
    }

    private static boolean isEmpty(String symbol) {
        return symbol.isEmpty() || EMPTY.contains(symbol);
    }
}
