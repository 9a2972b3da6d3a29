package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Renumbering;
import hakoiri.answers.judge.Task;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a file draws a board: where the cells stand, what their symbols mean, and what stands round them. */
public final class GridStyle {
    private final Puzzle puzzle;
    private final RowLayout layout;
    private final Legend legend;
    private final Legend renumbered;
    private final Frame frame;
    private final List<String> start;
    private final List<String> renumberedStart;
    private final int columns;
    private final int[] longestRows;
    private final Set<Integer> widths;
    private final Set<String> symbolsOfPieces;
    private final Line firstRow;
    private final boolean isChain;

    /**
     * @param firstRow that of the picture from which it is learnt
     * @param lines the cells of each line, counted from that row
     */
    GridStyle(Puzzle puzzle, RowLayout layout, Legend legend, Line firstRow, IntFunction<List<String>> lines) {
        this.puzzle = puzzle;
        this.layout = layout;
        this.legend = legend;
        this.firstRow = firstRow;
        renumbered =
                legend instanceof BlocksLegend bricks && Renumbering.appliesTo(puzzle) ? bricks.renumbering() : legend;
        start = legend.draw(puzzle.start());
        renumberedStart = renumbered.draw(puzzle.start());
        columns =
                layout.isOneLine() ? start.size() : puzzle.grid(puzzle.start()).columns();
        frame = Frame.learn(puzzle, layout, columns, lines);
        int[] drawn = IntStream.range(0, rows())
                .map(row -> widthOf(lines.apply(row * layout.spacing())))
                .toArray();
        widths = IntStream.of(drawn).boxed().collect(Collectors.toSet());
        int usual = IntStream.of(drawn).sorted().toArray()[(drawn.length - 1) / 2];
        // A row beside a door has no limit, since the maiden may be drawn on the door or beyond it. A row that is one
        // cell
        // longer than the others is a mistake even in this first picture, so it does not raise the limit.
        longestRows = IntStream.range(0, rows())
                .map(row -> !layout.isOneLine() && PuzzleGrid.of(puzzle).hasDoorBeside(row)
                        ? Integer.MAX_VALUE
                        : Math.max(layout.margin() + columns, drawn[row] == usual + 1 ? usual : drawn[row]))
                .toArray();
        List<String> names = puzzle.grid(puzzle.start()).cells();
        symbolsOfPieces = IntStream.range(0, names.size())
                .filter(index -> !names.get(index).isEmpty())
                .mapToObj(start::get)
                .collect(Collectors.toSet());
        long symbols = lines.apply(0).stream()
                .skip(layout.margin())
                .takeWhile(legend.symbols()::contains)
                .count();
        isChain = layout.isOneLine() && !layout.isFromRight() && symbols >= 2L * columns && symbols % columns == 0;
    }

    /** How many cells a line has, without the blank ones at its end. */
    static int widthOf(List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    Puzzle puzzle() {
        return puzzle;
    }

    RowLayout layout() {
        return layout;
    }

    Legend legend() {
        return legend;
    }

    Frame frame() {
        return frame;
    }

    /** The cells on one line: those of a row, or all of them if a board takes one line. */
    int columns() {
        return columns;
    }

    int rows() {
        return start.size() / columns;
    }

    /** How many cells the line of this row may have. */
    int longest(int row) {
        return longestRows[row];
    }

    /** Whether a line of the picture has so many cells. */
    boolean hasRowOf(int width) {
        return widths.contains(width);
    }

    Set<String> symbolsOfPieces() {
        return symbolsOfPieces;
    }

    /** Whether several boards follow each other on one line. */
    public boolean isChain() {
        return isChain;
    }

    public boolean isOneLine() {
        return layout.isOneLine();
    }

    /** The first row of the picture from which it was learnt. */
    public Line firstRow() {
        return firstRow;
    }

    List<String> start() {
        return start;
    }

    /** The symbols that may be the file's own names for the pieces. */
    public Map<String, List<Integer>> names() {
        return legend.names();
    }

    Optional<Position> read(List<String> cells) {
        Optional<Position> board = legend.read(cells);
        return board.isEmpty() && mayRenumber() ? renumbered.read(cells) : board;
    }

    boolean hasAllPieces(List<String> cells) {
        return legend.hasAllPieces(cells);
    }

    /** Whether the grids may be those of a program that {@linkplain Renumbering numbers its bricks again} after each move. */
    public boolean mayRenumber() {
        return !renumbered.equals(legend);
    }

    public boolean showsStart(PrintedGrid grid) {
        return grid.isBoard() && (grid.cells().equals(start) || grid.cells().equals(renumberedStart));
    }

    /** Whether it shows a goal of the task, whatever else it shows. */
    public boolean showsGoal(Task task, PrintedGrid grid) {
        return grid.kind() != PrintedGrid.Agreement.OTHER_SIZE
                && task.aims().anyMatch(aim -> legend.showsGoal(aim.puzzle(), grid.cells()));
    }

    /** The claim that a board follows from the last one by one move. */
    public Claim claimOf(Task task, PrintedGrid grid, boolean isRenumbered) {
        return new GridClaim(
                grid.line(), grid.cells(), task, isRenumbered && !grid.cells().equals(start) ? renumbered : legend);
    }

    /** Why a grid is no board of this level. */
    public Phrase faultOf(PrintedGrid grid) {
        return switch (grid.kind()) {
            case OTHER_SIZE -> Phrase.of("answer.otherSize");
            case OTHER_FRAME -> Phrase.of("answer.otherFrame");
            case BOARD, OTHER_PIECES ->
                strangeSymbolIn(grid)
                        .map(symbol -> Phrase.of("answer.strangeSymbol", symbol))
                        .orElse(Phrase.of("answer.otherPieces"));
        };
    }

    /** A symbol of the grid that the picture of the start lacks, made safe to show. */
    public Optional<String> strangeSymbolIn(PrintedGrid grid) {
        return grid.cells().stream()
                .filter(symbol -> !symbol.isEmpty() && !legend.symbols().contains(symbol))
                .findFirst()
                .map(symbol -> Text.plain(InputError.quote(symbol)));
    }

    /** A board in the file's own symbols. */
    public SymbolGrid draw(Position board) {
        return new SymbolGrid(puzzle.grid(board).columns(), legend.draw(board));
    }
}
