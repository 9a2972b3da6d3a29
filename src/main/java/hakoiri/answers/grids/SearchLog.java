package hakoiri.answers.grids;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The boards that a file shows, in their order, whether or not they are a path. */
public final class SearchLog {
    public static final int MOST_BOARDS = 2_000_000;

    /**
     * One picture of a board.
     *
     * @param look differs between pictures of one board that give like pieces different names
     * @param above the figures between it and the grid before, or on its own lines
     * @param below the same for the grid after it
     */
    public record LoggedBoard(Position board, int line, int lastLine, int look, Caption above, Caption below) {}

    /**
     * A grid that is no board of the level.
     *
     * @param strangeSymbol one that the picture of the start lacks
     */
    public record Broken(SymbolGrid picture, int line, Optional<String> strangeSymbol) {}

    private final Puzzle puzzle;
    private final GridStyle style;
    private final Caption.Collector captions;
    private final List<LoggedBoard> entries = new ArrayList<>();

    /** Whether the last grid was an entry that still lacks the caption under it. */
    private boolean awaitsCaption;

    private boolean endsInOtherFrame;
    private boolean hasStart;
    private boolean hasLeftStart;
    private boolean showsMaidenLeaving;
    private @Nullable Broken broken;

    private SearchLog(Puzzle puzzle, GridStyle style, Iterator<Line> lines, SearchControl control) {
        this.puzzle = puzzle;
        this.style = style;
        captions = new Caption.Collector(style.legend().symbols());
        GridFinder finder = new GridFinder(style, line -> true, this::take, this::take);
        while (lines.hasNext() && entries.size() <= MOST_BOARDS) {
            control.checkStop();
            finder.accept(lines.next());
        }
        finder.finish();
        endCaption();
        // A log that was cut short may lack the wall under its last grid.
        broken = endsInOtherFrame ? null : broken;
    }

    /** The log in the style under which the file's head has most boards, or nothing if it does not draw the start. */
    public static Optional<SearchLog> read(Puzzle puzzle, HandIn file, SearchControl control) {
        return styleOf(puzzle, file).map(style -> file.read(lines -> new SearchLog(puzzle, style, lines, control)));
    }

    public static Optional<SearchLog> ofHead(Puzzle puzzle, HandIn file, SearchControl control) {
        return styleOf(puzzle, file)
                .map(style -> new SearchLog(puzzle, style, file.head().iterator(), control));
    }

    private static Optional<GridStyle> styleOf(Puzzle puzzle, HandIn file) {
        return StyleChooser.best(StyleFinder.ofStart(puzzle, file.head()), file.head(), line -> true)
                .map(StyleChooser.Census::style);
    }

    private void take(Line line) {
        endsInOtherFrame &= line.text().isBlank();
        captions.read(line.text());
    }

    private void take(PrintedGrid grid) {
        endsInOtherFrame = broken == null && grid.kind() == PrintedGrid.Agreement.OTHER_FRAME;
        Caption above = endCaption();
        Position board = grid.board();
        if (board != null) {
            boolean isStart = style.showsStart(grid);
            // What stands between two first pictures of the start is the program's input, such as its goal.
            broken = isStart && !hasLeftStart ? null : broken;
            hasLeftStart |= hasStart && !isStart;
            hasStart |= isStart;
            grid.rows().forEach(row -> captions.read(row.text()));
            Caption own = captions.take();
            awaitsCaption = own.equals(Caption.NONE);
            entries.add(new LoggedBoard(
                    board, grid.line(), grid.lastLine(), grid.cells().hashCode(), awaitsCaption ? above : own, own));
        } else if (isMaidenOut(grid)) {
            showsMaidenLeaving = true;
        } else if (broken == null && hasStart && isWhole(grid)) {
            broken = new Broken(
                    new SymbolGrid(draw(puzzle.start()).columns(), grid.cells()),
                    grid.line(),
                    style.strangeSymbolIn(grid));
        }
    }

    private Caption endCaption() {
        Caption caption = captions.take();
        if (awaitsCaption && !caption.equals(Caption.NONE)) {
            LoggedBoard last = entries.get(entries.size() - 1);
            entries.set(
                    entries.size() - 1,
                    new LoggedBoard(last.board, last.line, last.lastLine, last.look, last.above, caption));
        }
        awaitsCaption = false;
        return caption;
    }

    /** All other pieces are whole, and what is left of the maiden is at a door. */
    private boolean isMaidenOut(PrintedGrid grid) {
        String empty = style.legend().empty();
        return grid.isBoard()
                && Collections.frequency(grid.cells(), empty) > Collections.frequency(style.start(), empty)
                && style.legend().mayShowLeaving(grid.cells());
    }

    /** A log that was cut short ends in part of a grid, and text can pass for a grid with blanks. */
    private boolean isWhole(PrintedGrid grid) {
        return !grid.cells().isEmpty() && (grid.isBoard() || !grid.cells().contains(""));
    }

    /** Every board that it shows, also before the first picture of the start. */
    public List<LoggedBoard> entries() {
        return entries;
    }

    /** Whether any grid has the maiden in or past the door. Those are no entries. */
    public boolean showsMaidenLeaving() {
        return showsMaidenLeaving;
    }

    /** The first grid after the start that is no board. */
    public Optional<Broken> broken() {
        return Optional.ofNullable(broken);
    }

    /** A board in the file's own symbols. */
    public SymbolGrid draw(Position board) {
        return style.draw(board);
    }

    /** Whether its first boards branch as a tree does: each comes from an earlier one, and several not from the last. */
    public boolean branches() {
        Set<String> children = new HashSet<>(Set.of(puzzle.ids().idOf(puzzle.start())));
        Set<String> ofLast = Set.copyOf(children);
        int turns = 0;
        for (LoggedBoard entry : entries.stream()
                .dropWhile(any -> !children.contains(puzzle.ids().idOf(any.board())))
                .limit(100)
                .toList()) {
            String id = puzzle.ids().idOf(entry.board());
            if (!children.contains(id) || turns >= 3) {
                return turns >= 3;
            }
            turns += ofLast.contains(id) ? 0 : 1;
            ofLast = Stream.concat(
                            Stream.of(entry.board()),
                            LegalMoves.from(
                                            puzzle,
                                            entry.board(),
                                            puzzle.metrics().get(0))
                                    .stream()
                                    .limit(500)
                                    .map(Successor::position))
                    .map(puzzle.ids()::idOf)
                    .collect(Collectors.toSet());
            children.addAll(ofLast);
        }
        return turns >= 2;
    }
}
