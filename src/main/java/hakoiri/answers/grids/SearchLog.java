package hakoiri.answers.grids;

import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Text;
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

    /** The look differs between pictures of one board that give like pieces different names. */
    public record Entry(Position board, int line, int look) {}

    /** A grid that is no board of the level. It is foreign if it has a symbol that the picture of the start lacks. */
    public record Broken(List<String> cells, int line, boolean isForeign) {}

    private final Puzzle puzzle;
    private final GridStyle style;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable Broken broken;

    private SearchLog(Puzzle puzzle, GridStyle style, Iterator<Line> lines, SearchControl control) {
        this.puzzle = puzzle;
        this.style = style;
        GridFinder finder = new GridFinder(style, line -> true, this::take, line -> {});
        while (lines.hasNext() && broken == null && entries.size() <= MOST_BOARDS) {
            control.checkStop();
            finder.accept(lines.next());
        }
        finder.finish();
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

    /** Whatever stands above the first picture of the start is passed over. */
    private void take(PrintedGrid grid) {
        if (broken != null || (entries.isEmpty() && !style.showsStart(grid))) {
            return;
        }
        String empty = style.legend().empty();
        boolean isMaidenOut = grid.isBoard()
                && Collections.frequency(grid.cells(), empty) > Collections.frequency(style.start(), empty);
        if (grid.board() != null) {
            entries.add(new Entry(grid.board(), grid.line(), grid.cells().hashCode()));
        } else if (!grid.cells().isEmpty() && !grid.cells().contains("") && !isMaidenOut) {
            broken = new Broken(
                    grid.cells(), grid.line(), style.strangeSymbolIn(grid).isPresent());
        }
    }

    public List<Entry> entries() {
        return entries;
    }

    /** The grid at which reading ended, after the last of the entries. */
    public Optional<Broken> broken() {
        return Optional.ofNullable(broken);
    }

    /** A board in the file's own symbols. */
    public SymbolGrid draw(Position board) {
        return style.draw(board);
    }

    /** What the file calls a piece. */
    public String nameOf(int piece) {
        return style.names().entrySet().stream()
                .filter(name -> name.getValue().contains(piece))
                .map(name -> Text.plain(name.getKey()))
                .findFirst()
                .orElseGet(() -> puzzle.wording().labelOf(piece));
    }

    /** Whether its first boards branch as a tree does: each comes from an earlier one, and several not from the last. */
    public boolean branches() {
        Set<String> children = new HashSet<>(Set.of(puzzle.ids().idOf(puzzle.start())));
        Set<String> ofLast = Set.copyOf(children);
        int turns = 0;
        for (Entry entry : entries.subList(0, Math.min(entries.size(), 100))) {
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
