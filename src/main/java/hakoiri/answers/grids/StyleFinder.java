package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.SymbolGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns a file's styles from its pictures of a known board. It tries each layout at each line, and keeps those under which
 * the cells are a picture of that board.
 */
public final class StyleFinder {
    /** A program often repeats its input in one style, and soon after prints its solution in another. */
    private static final int LINES_AFTER_FIRST_PICTURE = 200;

    private static final int LINES_BEFORE_FIRST_MOVE = 60;
    private static final int FEWEST_TELLING_CELLS = 8;
    private static final int DOOR_MARKS = 2;
    private static final Pattern TINY_SYMBOL = Pattern.compile("\\d+|[^-,;:|]");
    private static final int MOST_STYLES = 60;
    private static final int WIDEST_MARGIN = 40;
    private static final int WIDEST_SPACING = 4;
    private static final int LONGEST_SYMBOL = 9;
    /** The characters of a line that are looked at, for each cell of the box, besides the margin. */
    private static final int ROOM_FOR_A_CELL = 12;

    private final Puzzle puzzle;
    private final Position board;
    private final int columns;
    /** The names of the pieces in the board's cells. */
    private final List<String> names;

    private final int[] floor;
    private final int[] walls;
    private final boolean isTiny;

    private StyleFinder(Puzzle puzzle, Position board) {
        this.puzzle = puzzle;
        this.board = board;
        SymbolGrid grid = puzzle.grid(board);
        columns = grid.columns();
        names = grid.cells();
        isTiny = isTiny(puzzle);
        floor = uncovered(Terrain.FLOOR);
        walls = uncovered(Terrain.WALL);
    }

    private int[] uncovered(Terrain terrain) {
        return PuzzleGrid.of(puzzle)
                .cellsOf(terrain)
                .filter(index -> names.get(index).isEmpty())
                .toArray();
    }

    /** Whether its pieces have so few cells that text may look like a picture of it by chance. */
    public static boolean isTiny(Puzzle puzzle) {
        return puzzle.piecesSlide()
                && !puzzle.isTiles()
                && puzzle.grid(puzzle.start()).cells().stream()
                                .filter(name -> !name.isEmpty())
                                .count()
                        < FEWEST_TELLING_CELLS;
    }

    /** The styles in which these lines draw the start, the earliest first. */
    public static List<GridStyle> ofStart(Puzzle puzzle, List<Line> lines) {
        StyleFinder finder = new StyleFinder(puzzle, puzzle.start());
        List<GridStyle> styles = finder.find(lines, lines.size(), LINES_AFTER_FIRST_PICTURE);
        // On a board of a few cells, the wall and the spaces often match the start by accident, so usual symbols are
        // preferred.
        return finder.isTiny
                ? preferring(
                                preferring(styles, style -> hasNames(puzzle, style)),
                                style -> style.legend().empty().matches("[.0_-]"))
                        .stream()
                        .limit(MOST_STYLES)
                        .toList()
                : styles;
    }

    private static List<GridStyle> preferring(List<GridStyle> styles, Predicate<GridStyle> test) {
        return styles.stream().anyMatch(test) ? styles.stream().filter(test).toList() : styles;
    }

    /** The styles of the first picture of the start, if that begins on one of so many first lines. */
    public static List<GridStyle> ofFirstPicture(Puzzle puzzle, List<Line> lines, int most) {
        return new StyleFinder(puzzle, puzzle.start()).find(lines, most, 0);
    }

    /**
     * For each of several levels, the style of its first picture of the start, among those that cut lines as a known style
     * does. Trying only that way of cutting keeps a large set quick.
     */
    public static List<Optional<GridStyle>> ofStartsLike(GridStyle known, List<Puzzle> levels, List<Line> lines) {
        RowLayout layout = known.layout();
        List<List<String>> cut = lines.stream()
                .map(line -> layout.cut().cellsOf(line.text().stripTrailing()))
                .toList();
        return levels.stream()
                .map(level -> new StyleFinder(level, level.start()))
                .map(finder -> IntStream.range(0, lines.size())
                        .mapToObj(top -> finder.styleAt(
                                layout,
                                lines.get(top),
                                offset -> top + offset >= 0 && top + offset < cut.size()
                                        ? cut.get(top + offset)
                                        : List.of()))
                        .flatMap(Optional::stream)
                        .findFirst())
                .toList();
    }

    private Optional<GridStyle> styleAt(RowLayout layout, Line top, IntFunction<List<String>> below) {
        List<String> cells = cellsAt(layout, below);
        return cells.isEmpty() || !isCredible(layout, cells, below)
                ? Optional.empty()
                : PuzzleGrid.of(puzzle)
                        .learnLegend(board, cells)
                        .map(legend -> new GridStyle(puzzle, layout, legend, top, below));
    }

    /** The styles in which the first lines draw a board one move from the start, for a program that prints only after moves. */
    public static List<GridStyle> ofFirstMove(Puzzle puzzle, List<Line> lines) {

        return IntStream.range(0, puzzle.start().pieces())
                .boxed()
                .flatMap(piece -> LegalMoves.ofPiece(
                        puzzle, puzzle.start(), piece, puzzle.metrics().get(0))
                        .stream())
                .limit(MOST_STYLES)
                .flatMap(next ->
                        new StyleFinder(puzzle, next.position()).find(lines, LINES_BEFORE_FIRST_MOVE, 0).stream())
                .filter(style -> !isTiny(puzzle) || hasNames(puzzle, style))
                .limit(MOST_STYLES)
                .toList();
    }

    private List<GridStyle> find(List<Line> lines, int most, int linesAfterFirst) {
        List<GridStyle> styles = new ArrayList<>();
        Set<List<Object>> known = new HashSet<>();
        Map<Cut, Map<Integer, List<String>>> cache = new HashMap<>();
        int end = Math.min(most, lines.size());
        for (int top = 0; top < end && !areEnough(styles); top++) {
            for (Cut cut : Cut.ALL) {
                Map<Integer, List<String>> cutLines = cache.computeIfAbsent(cut, unused -> new HashMap<>());
                cutLines.remove(top - 2);
                int first = top;
                IntFunction<List<String>> below =
                        offset -> cutLines.computeIfAbsent(first + offset, index -> cellsOf(cut, lines, index));
                for (RowLayout layout : layouts(cut, below)) {
                    styleAt(layout, lines.get(top), below)
                            .filter(style -> known.add(List.of(layout, style.start(), style.isChain())))
                            .ifPresent(styles::add);
                }
            }
            end = styles.isEmpty() ? end : Math.min(end, top + linesAfterFirst);
        }
        return styles;
    }

    /** A few signs of a wall often match a tiny board by accident, so its search goes on until a picture has the level's names. */
    private boolean areEnough(List<GridStyle> styles) {
        return styles.size() >= MOST_STYLES && (!isTiny || styles.stream().anyMatch(style -> hasNames(puzzle, style)));
    }

    private static boolean hasNames(Puzzle puzzle, GridStyle style) {
        List<String> own = puzzle.grid(puzzle.start()).cells();
        return IntStream.range(0, own.size())
                .allMatch(index -> own.get(index).isEmpty()
                        || own.get(index).equals(style.start().get(index)));
    }

    private List<String> cellsOf(Cut cut, List<Line> lines, int index) {
        String text =
                index >= 0 && index < lines.size() ? lines.get(index).text().stripTrailing() : "";
        return cut.cellsOf(
                text.substring(0, Math.min(text.length(), (WIDEST_MARGIN + names.size()) * ROOM_FOR_A_CELL)));
    }

    /** Those that leave room on its line for the first cell of the first piece. */
    private List<RowLayout> layouts(Cut cut, IntFunction<List<String>> below) {
        int first = 0;
        while (names.get(first).isEmpty()) {
            first++;
        }
        List<RowLayout> layouts = new ArrayList<>();
        for (int spacing = 0; spacing <= (names.size() == columns ? 0 : WIDEST_SPACING); spacing++) {
            int width = spacing == 0 ? names.size() : columns;
            int size = below.apply(first / width * spacing).size();
            for (int margin = 0; margin < Math.min(WIDEST_MARGIN, size - first % width); margin++) {
                layouts.add(new RowLayout(cut, margin, false, spacing));
            }
            // Counting from the right passes over a door or a caption that stands before some rows only.
            for (int margin = 0; margin < 3 && margin + width <= size; margin++) {
                layouts.add(new RowLayout(cut, margin, true, spacing));
            }
        }
        return layouts;
    }

    /** The cells, or none as soon as they cannot be a picture. Nearly every try ends after a cell or two. */
    private List<String> cellsAt(RowLayout layout, IntFunction<List<String>> below) {
        int width = layout.isOneLine() ? names.size() : columns;
        IntFunction<String> cellAt =
                index -> layout.cellOf(below.apply(index / width * layout.spacing()), index % width, width);
        String empty = floor.length == 0 ? "" : cellAt.apply(floor[0]);
        if (floor.length > 0 && empty.isEmpty() && !layout.cut().keepsBlanks()) {
            return List.of();
        }
        for (int index : floor) {
            if (!cellAt.apply(index).equals(empty)) {
                return List.of();
            }
        }
        for (int index = 0; index < names.size(); index++) {
            String symbol = cellAt.apply(index);
            if (!names.get(index).isEmpty()
                    && (symbol.isEmpty()
                            || symbol.equals(empty)
                            || symbol.length() > LONGEST_SYMBOL
                            || symbol.contains(" "))) {
                return List.of();
            }
        }
        return IntStream.range(0, names.size()).mapToObj(cellAt).toList();
    }

    /** Signs picked from a frame or a sentence can pass for a tiny board, so that must have its lines nearly to itself. */
    private boolean isCredible(RowLayout layout, List<String> cells, IntFunction<List<String>> below) {
        if (!isTiny) {
            return true;
        }
        int width = layout.isOneLine() ? names.size() : columns;
        Set<String> wallSymbols = IntStream.of(walls).mapToObj(cells::get).collect(Collectors.toSet());
        // A course may draw its wall with a digit.
        String frame = Frame.learn(puzzle, layout, width, below).symbol();
        long written = lettersIn(IntStream.rangeClosed(0, (names.size() / width - 1) * layout.spacing())
                .boxed()
                .flatMap(line -> below.apply(line).stream())
                .filter(symbol -> !symbol.equals(frame) && !wallSymbols.contains(symbol)));
        boolean hasPlainWalls = wallSymbols.size() <= 1
                && IntStream.of(floor).mapToObj(cells::get).noneMatch(wallSymbols::contains);
        return hasPlainWalls
                && written <= lettersIn(cells.stream().filter(symbol -> !wallSymbols.contains(symbol))) + DOOR_MARKS
                && IntStream.range(0, names.size())
                        .allMatch(index ->
                                (names.get(index).isEmpty() && cells.get(index).length() <= 2)
                                        || TINY_SYMBOL.matcher(cells.get(index)).matches());
    }

    /** A box may have any number of doors, so their letter does not count. */
    private static long lettersIn(Stream<String> cells) {
        return cells.flatMapToInt(String::chars)
                .filter(letter -> Character.isLetterOrDigit(letter) && letter != Terrain.DOOR.symbol())
                .count();
    }
}
