package hakoiri.answers;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.grids.GridStyle;
import hakoiri.answers.grids.PrintedGrid;
import hakoiri.answers.grids.StyleChooser;
import hakoiri.answers.grids.StyleFinder;
import hakoiri.answers.input.HandIn;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells to which levels of a set a file belongs. */
public final class Pairing {
    /** The lines of a file that stand under a level's start, up to the next level's. */
    public record Part(int level, HandIn file) {}

    /** Without a hint from the file's name, the first picture is looked for only in so many lines, since the set may be large. */
    private static final int LINES_FOR_ANY_START = 200;

    /** A picture so close under another has no room for moves between them, and may be that one's goal. */
    private static final int LINES_TO_A_GOAL = 2;

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    private final SortedMap<Integer, Puzzle> levels;
    private final int size;

    /**
     * @param levels by their numbers in the set, from 1. A board that could not be read is left out.
     * @param size how many boards the set has, those included
     */
    public Pairing(SortedMap<Integer, Puzzle> levels, int size) {
        this.levels = levels;
        this.size = size;
    }

    /** The last number in the file's name, if the set has so many boards. */
    public OptionalInt namedBy(String path) {
        return NUMBER.matcher(path.substring(path.lastIndexOf('/') + 1))
                .results()
                .map(number -> new BigInteger(number.group()))
                .reduce((earlier, later) -> later)
                .filter(number -> number.signum() > 0 && number.compareTo(BigInteger.valueOf(size)) <= 0)
                .map(number -> OptionalInt.of(number.intValue()))
                .orElse(OptionalInt.empty());
    }

    /** A part for each level whose start the file draws, in the file's order. */
    public List<Part> partsOf(HandIn file) {
        Optional<Map.Entry<Integer, GridStyle>> first = firstPicture(file);
        if (first.isEmpty()) {
            return List.of();
        }
        NavigableMap<Integer, Integer> beginnings =
                new TreeMap<>(Map.of(0, first.get().getKey()));
        List<Integer> numbers = List.copyOf(levels.keySet());
        List<Optional<GridStyle>> styles =
                StyleFinder.ofStartsLike(first.get().getValue(), List.copyOf(levels.values()), file.head());
        for (int index = 0; index < numbers.size(); index++) {
            int level = numbers.get(index);
            styles.get(index)
                    .ifPresent(style -> beginningsIn(style, requireNonNull(levels.get(level)), file)
                            .forEach(line -> beginnings.merge(
                                    line,
                                    level,
                                    (one, other) -> other.equals(first.get().getKey()) ? other : one)));
        }
        return beginnings.values().stream()
                .distinct()
                .map(level -> new Part(
                        level,
                        file.only(line -> beginnings.floorEntry(line).getValue().equals(level))))
                .toList();
    }

    /** The level whose start comes first. If two boards of the set are the same, the file's name chooses. */
    private Optional<Map.Entry<Integer, GridStyle>> firstPicture(HandIn file) {
        OptionalInt named = namedBy(file.name());
        Map.Entry<Integer, GridStyle> first = null;
        for (int level : IntStream.concat(
                        named.stream(), levels.keySet().stream().mapToInt(number -> number))
                .toArray()) {
            Puzzle puzzle = levels.get(level);
            int most = first != null
                    ? Math.min(LINES_FOR_ANY_START, first.getValue().firstRow().number() - 1)
                    : named.equals(OptionalInt.of(level)) ? HandIn.HEAD_LINES : LINES_FOR_ANY_START;
            List<GridStyle> styles = puzzle == null ? List.of() : StyleFinder.ofFirstPicture(puzzle, file.head(), most);
            first = styles.isEmpty() ? first : Map.entry(level, styles.get(0));
        }
        return Optional.ofNullable(first);
    }

    /** The lines of a level's pictures of the start. One that another level's game only passes through is left out. */
    private static List<Integer> beginningsIn(GridStyle style, Puzzle puzzle, HandIn file) {
        Set<String> neighbours = LegalMoves.from(
                        puzzle, puzzle.start(), puzzle.metrics().get(0))
                .stream()
                .map(next -> puzzle.ids().idOf(next.position()))
                .collect(Collectors.toSet());
        List<Integer> lines = new ArrayList<>();
        Position before = null;
        int lastLine = 0;
        for (PrintedGrid grid : StyleChooser.gridsIn(style, file.head(), line -> true)) {
            boolean isPassedThrough = before != null
                    && !puzzle.isWon(before)
                    && neighbours.contains(puzzle.ids().idOf(before));
            boolean mayBeGoal = before != null && !puzzle.isWon(before) && grid.line() - lastLine <= LINES_TO_A_GOAL;
            if (style.showsStart(grid) && !isPassedThrough && !mayBeGoal) {
                lines.add(grid.line());
            }
            before = grid.board();
            lastLine = grid.lastLine();
        }
        return lines;
    }
}
