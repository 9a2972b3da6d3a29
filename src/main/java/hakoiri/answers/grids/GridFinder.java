package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import hakoiri.puzzle.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parts a file's lines into the grids of one style and all other lines, in their order. It goes by how a block looks, and never
 * by whether a legal move leads to it.
 */
public final class GridFinder {
    /**
     * A line, cut into cells.
     *
     * @param all every cell of the line
     * @param cells those that would be a row of the box
     * @param strangers how many of those have a symbol that the style lacks
     * @param hasOnlySymbols whether the whole line has nothing but the style's symbols
     */
    private record Cells(List<String> all, List<String> cells, int strangers, boolean hasOnlySymbols) {}

    private record SplitLine(Line line, Cells content) {}

    /** Of blocks that overlap, the one with the highest likeness is the grid. */
    private record Candidate(PrintedGrid grid, int likeness) {}

    private static final Pattern WORD = Pattern.compile("\\p{Ll}{3,}");
    private static final int MOST_LINES_REMEMBERED = 50_000;
    private static final int FEWEST_ROWS_OF_ANOTHER_SIZE = 3;

    private final GridStyle style;
    private final RowLayout layout;
    private final Legend legend;
    private final Predicate<Line> mayBeRow;
    private final Consumer<PrintedGrid> onGrid;
    private final Consumer<Line> onOtherLine;

    /** The lines from a grid's first row to its last. */
    private final int span;

    /** A long file has the same few rows again and again. */
    private final Map<String, Cells> knownLines = new HashMap<>();

    /** The lines that have not been given out yet. The pending block, if there is one, begins at the first. */
    private final List<SplitLine> window = new ArrayList<>();

    private @Nullable Candidate pending;
    private int nextTop;
    private SplitLine above;
    private List<String> lastBoard;

    /** The last lines that were given out, as long as they are equally wide and hold only symbols. */
    private final List<SplitLine> block = new ArrayList<>();

    public GridFinder(
            GridStyle style, Predicate<Line> mayBeRow, Consumer<PrintedGrid> onGrid, Consumer<Line> onOtherLine) {
        this.style = style;
        this.mayBeRow = mayBeRow;
        this.onGrid = onGrid;
        this.onOtherLine = onOtherLine;
        layout = style.layout();
        legend = style.legend();
        span = (style.rows() - 1) * layout.spacing() + 1;
        above = new SplitLine(new Line(0, "", false), cut(""));
        lastBoard = style.start();
    }

    public void accept(Line line) {
        SplitLine row = new SplitLine(line, mayBeRow.test(line) ? cut(line.text()) : strangersOnly());
        if (layout.isOneLine()) {
            takeBoardsOnOneLine(row);
            return;
        }
        window.add(row);
        // The lines of every block that overlaps the next one are needed, and one more for the wall under the last.
        while (window.size() - nextTop > 2 * span) {
            examineNextBlock();
        }
    }

    /** Gives out what is left. Blank rows at the end of a file are often lost, so they are supplied. */
    public void finish() {
        int last = (window.isEmpty() ? above : window.get(window.size() - 1))
                .line()
                .number();
        for (int more = 1; more <= 2 * span + 1 && !layout.isOneLine(); more++) {
            accept(new Line(last + more, "", false));
        }
        if (pending != null) {
            giveOut(pending);
        }
    }

    private void takeBoardsOnOneLine(SplitLine row) {
        Candidate first = looksLikeFirstRow(row.line())
                        && !followsAnotherBoard(row.content().all())
                ? candidateOf(List.of(row), -1)
                : null;
        if (first == null) {
            onOtherLine.accept(row.line());
            return;
        }
        onGrid.accept(first.grid());
        List<String> all = row.content().all();
        for (int from = style.columns();
                style.isChain() && from + layout.margin() < all.size();
                from += style.columns()) {
            Cells next = cellsOf(all.subList(from, Math.min(all.size(), from + layout.margin() + style.columns())));
            Candidate further = candidateOf(List.of(new SplitLine(row.line(), next)), -1);
            if (further == null) {
                return;
            }
            onGrid.accept(further.grid());
        }
    }

    /** Some programs print each board with its parent after it. Only the first board of such a line counts. */
    private boolean followsAnotherBoard(List<String> all) {
        int before = layout.isFromRight() ? all.size() - layout.margin() - style.columns() : layout.margin();
        return style.puzzle().piecesSlide()
                && all.stream()
                                .limit(Math.max(0, before))
                                .filter(legend.symbols()::contains)
                                .filter(cell -> !cell.isEmpty())
                                .count()
                        >= style.columns();
    }

    /** Any four digits could be a lock, so they count only among the same words as the start. */
    private boolean looksLikeFirstRow(Line line) {
        return style.puzzle().piecesSlide() || wordsOf(line).equals(wordsOf(style.firstRow()));
    }

    private static String wordsOf(Line line) {
        return line.text().replaceAll("\\P{L}", "");
    }

    private void examineNextBlock() {
        if (pending != null && nextTop >= span) {
            giveOut(pending);
            return;
        }
        if (pending == null && !legend.empty().isEmpty() && takeWholeBoardAhead()) {
            return;
        }
        List<SplitLine> rows = rowsFrom(nextTop);
        Candidate found = candidateOf(rows, nextTop);
        if (found != null && (pending == null || found.likeness() > pending.likeness())) {
            giveOutLines(nextTop);
            pending = found;
            nextTop = 0;
            // Where empty cells are blank, an empty line beside a grid can pass for its first or last row.
            if (found.grid().board() != null && !isBlank(rows.get(0)) && !isBlank(rows.get(rows.size() - 1))) {
                giveOut(found);
                return;
            }
        }
        if (pending == null) {
            giveOutLines(1);
        } else {
            nextTop++;
        }
    }

    /** A whole board outranks the blocks that overlap it, so finding it first spares the slow work of weighing those. */
    private boolean takeWholeBoardAhead() {
        for (int top = 0; top < span; top++) {
            boolean hasStrangers = false;
            for (int row = top; row < top + span && !hasStrangers; row += layout.spacing()) {
                hasStrangers = window.get(row).content().strangers() > 0;
            }
            Candidate found = hasStrangers || !isFramed(top) ? null : candidateOf(rowsFrom(top), top);
            if (found != null && found.grid().board() != null) {
                giveOutLines(top);
                giveOut(found);
                return true;
            }
        }
        return false;
    }

    private List<SplitLine> rowsFrom(int top) {
        List<SplitLine> rows = new ArrayList<>(style.rows());
        for (int row = 0; row < style.rows(); row++) {
            rows.add(window.get(top + row * layout.spacing()));
        }
        return rows;
    }

    private boolean isFramed(int top) {
        return style.frame().isWholeIn(offset -> rowAt(top + offset).content().all());
    }

    private static boolean isBlank(SplitLine row) {
        return row.content().cells().stream().allMatch(String::isEmpty);
    }

    private void giveOut(Candidate candidate) {
        onGrid.accept(candidate.grid());
        lastBoard = candidate.grid().isBoard() ? candidate.grid().cells() : lastBoard;
        above = window.get(span - 1);
        window.subList(0, span).clear();
        block.clear();
        pending = null;
        nextTop = 0;
    }

    private void giveOutLines(int count) {
        for (int i = 0; i < count; i++) {
            above = window.remove(0);
            onOtherLine.accept(above.line());
            watchForAnotherSize(above);
        }
    }

    private void watchForAnotherSize(SplitLine row) {
        int width = GridStyle.widthOf(row.content().all());
        boolean isRow = row.content().hasOnlySymbols() && width > 1 && !style.hasRowOf(width);
        if (!isRow
                || (!block.isEmpty()
                        && width != GridStyle.widthOf(block.get(0).content().all()))) {
            block.clear();
        }
        if (isRow) {
            block.subList(0, Math.max(0, block.size() - FEWEST_ROWS_OF_ANOTHER_SIZE + 1))
                    .clear();
            block.add(row);
        }
        // A list of tiles on several lines has no gap, and a picture has one.
        if (block.size() == FEWEST_ROWS_OF_ANOTHER_SIZE
                && !legend.empty().isEmpty()
                && block.stream().anyMatch(each -> each.content().all().contains(legend.empty()))) {
            List<Line> lines = block.stream().map(SplitLine::line).toList();
            onGrid.accept(new PrintedGrid(
                    PrintedGrid.Agreement.OTHER_SIZE, List.of(), lines.get(0).number(), lines, null));
            block.clear();
        }
    }

    /**
     * The grid that these rows would be, if nearly all of their cells have the style's symbols.
     *
     * @param top the first row's place in the window, or -1 for a board on one line
     */
    private @Nullable Candidate candidateOf(List<SplitLine> rows, int top) {
        int strangers = 0;
        int tooLong = 0;
        for (int row = 0; row < rows.size(); row++) {
            Cells content = rows.get(row).content();
            strangers += content.strangers();
            tooLong += isTooLong(content, row) ? 1 : 0;
        }
        if (strangers > Math.max(1, lastBoard.size() / 4) || tooLong > 1) {
            return null;
        }
        List<String> cells = new ArrayList<>(lastBoard.size());
        rows.forEach(row -> cells.addAll(row.content().cells()));
        legend.clearPassages(cells);
        Position board = strangers == 0 ? style.read(cells).orElse(null) : null;
        boolean hasAllPieces = board != null || (strangers == 0 && style.hasAllPieces(cells));
        if (board == null
                && (rows.stream().anyMatch(this::isProse)
                        || !resemblesLastBoard(cells, hasAllPieces)
                        || isListInWords(rows))) {
            return null;
        }
        boolean isFramed = tooLong == 0 && isFramed(top);
        Line first = rows.get(0).line();
        int line = first.number() - (top >= 0 && isWall(rowAt(top - 1).line().text(), first.text()) ? 1 : 0);
        PrintedGrid grid = new PrintedGrid(
                kindOf(hasAllPieces, isFramed),
                cells,
                line,
                rows.stream().map(SplitLine::line).toList(),
                isFramed ? board : null);
        return new Candidate(grid, rankOf(grid, isFramed) * (cells.size() + 1) + unchangedCells(cells));
    }

    private boolean isTooLong(Cells content, int row) {
        return content.hasOnlySymbols() && !style.isChain() && GridStyle.widthOf(content.all()) > style.longest(row);
    }

    private static PrintedGrid.Agreement kindOf(boolean hasAllPieces, boolean isFramed) {
        if (!hasAllPieces) {
            return PrintedGrid.Agreement.OTHER_PIECES;
        }
        return isFramed ? PrintedGrid.Agreement.BOARD : PrintedGrid.Agreement.OTHER_FRAME;
    }

    /** A whole board ranks highest, then one with all pieces, and then any block in the right frame. */
    private static int rankOf(PrintedGrid grid, boolean isFramed) {
        return (isFramed ? 1 : 0) + (grid.isBoard() ? 1 : 0) + (grid.board() != null ? 1 : 0);
    }

    /** A few letters of a sentence can fit a small board by accident, but the sentence is far longer than a row. */
    private boolean isProse(SplitLine row) {
        return !row.content().hasOnlySymbols()
                && row.line().text().strip().length()
                        > 2 * style.firstRow().text().length() + 2;
    }

    /** Without its words, a list of lines such as "2. Piece 4 (row 2, column 2): right" looks like a faulty grid of tiles. */
    private boolean isListInWords(List<SplitLine> rows) {
        long usual = countWords(style.firstRow());
        long wordy =
                rows.stream().filter(row -> countWords(row.line()) > usual + 1).count();
        return wordy > 1 && 2 * wordy > rows.size();
    }

    private static long countWords(Line line) {
        return WORD.matcher(line.text()).results().count();
    }

    private SplitLine rowAt(int index) {
        return index < 0 ? above : window.get(index);
    }

    /**
     * Whether more than half of the pieces' cells are there. A third of all cells in their places will do too, but not where blanks
     * count among them, since those are everywhere.
     */
    private boolean resemblesLastBoard(List<String> cells, boolean hasAllPieces) {
        boolean hasBlanks = legend.empty().isEmpty() || cells.contains("");
        if (!hasBlanks && (hasAllPieces || 3 * unchangedCells(cells) >= cells.size())) {
            return true;
        }
        List<String> missing = new ArrayList<>(lastBoard);
        missing.retainAll(style.symbolsOfPieces());
        int all = missing.size();
        cells.forEach(missing::remove);
        return (hasAllPieces ? 1 : 2) * missing.size() < all;
    }

    private int unchangedCells(List<String> cells) {
        int count = 0;
        for (int index = 0; index < cells.size(); index++) {
            count += cells.get(index).equals(lastBoard.get(index)) ? 1 : 0;
        }
        return count;
    }

    /** A wall or a frame is as wide as the row under it, and is no caption. */
    private static boolean isWall(String line, String row) {
        return line.length() == row.length() && !line.isBlank() && line.equals(line.toUpperCase(Locale.ROOT));
    }

    private Cells cut(String line) {
        Cells known = knownLines.get(line);
        if (known == null) {
            known = cellsOf(layout.cut().cellsOf(line.stripTrailing()));
            if (knownLines.size() < MOST_LINES_REMEMBERED && !layout.isOneLine() && line.length() < 200) {
                knownLines.put(line, known);
            }
        }
        return known;
    }

    private Cells cellsOf(List<String> all) {
        List<String> cells = new ArrayList<>(style.columns());
        int strangers = 0;
        for (int column = 0; column < style.columns(); column++) {
            cells.add(legend.spelling(layout.cellOf(all, column, style.columns())));
            strangers += legend.symbols().contains(cells.get(column)) ? 0 : 1;
        }
        boolean hasOnlySymbols = true;
        for (String cell : all) {
            hasOnlySymbols &= cell.isEmpty()
                    || legend.symbols().contains(cell)
                    || cell.equals(style.frame().symbol())
                    || cell.equals("#");
        }
        return new Cells(all, cells, strangers, hasOnlySymbols);
    }

    private Cells strangersOnly() {
        return new Cells(List.of(), Collections.nCopies(style.columns(), " "), lastBoard.size() + 1, false);
    }
}
