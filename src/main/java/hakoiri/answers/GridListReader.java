package hakoiri.answers;

import hakoiri.formats.Spelling;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads grids of the level's size, with or without their outer wall. Whatever lies between them is passed over. */
final class GridListReader {
    /** What stands for floor or wall, unless it is a piece's name. */
    private static final Set<String> NO_PIECE = Set.of("", " ", ".", "0", "_", "-", "*", "·", "o", "x", "X", "#", "S");

    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s,;|\\[\\]{}()'\"]+");
    private static final Pattern FIELD_END = Pattern.compile(" *[,;\\t] *");
    private static final Pattern RULE = Pattern.compile("[-=+~*| ]*");

    private static final int WIDEST_CELL = 12;
    private static final int MOST_ROWS_REMEMBERED = 10_000;

    private final Spelling spelling;
    private final Set<String> symbols;
    private final Set<String> blanks = new HashSet<>(NO_PIECE);
    private final String letters;

    /** A long answer has the same few rows again and again. */
    private final Map<String, Optional<List<String>>> knownRows = new HashMap<>();

    private final int rows;
    private final int columns;
    private final int framedRows;
    private final int framedColumns;
    private final List<Claim> grids = new ArrayList<>();
    private final List<String> start;
    private final BitSet lines = new BitSet();
    private boolean hasStart;
    private @Nullable InputError fault;

    // The grid that has been begun.
    private final List<List<String>> begun = new ArrayList<>();
    private int firstLine;

    GridListReader(String name, String text, Puzzle puzzle, Spelling spelling) {
        this.spelling = spelling;
        start = spelling.cells().apply(puzzle.start());
        symbols = symbolsOf(puzzle);
        blanks.addAll(spelling.blanks());
        letters = String.join("", symbols) + String.join("", blanks);
        SymbolGrid grid = puzzle.grid(puzzle.start());
        rows = grid.rows();
        columns = grid.columns();
        framedRows = spelling.frame().top() + rows + spelling.frame().bottom();
        framedColumns = spelling.frame().left() + columns + spelling.frame().right();
        int number = 0;
        for (Iterator<String> all = text.lines().iterator(); all.hasNext(); ) {
            read(new InputError.Place(name, ++number, 1, all.next()));
        }
        breakOff(new InputError.Place(name, number, 1, ""));
    }

    /** A file that has a spelling of its own shows all of its symbols at the start. A lock does not. */
    private Set<String> symbolsOf(Puzzle puzzle) {
        return start.equals(puzzle.grid(puzzle.start()).cells())
                ? puzzle.gridSymbols()
                : start.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.toSet());
    }

    /** A single grid is no answer, so it gives no claims. */
    Answer answer() {
        return new Answer(grids.size() > 1 ? grids : List.of(), Optional.ofNullable(fault), false);
    }

    /** Whether it found the start where the other reader did not, or else more grids. */
    boolean fitsBetterThan(GridListReader other) {
        return hasStart == other.hasStart ? grids.size() > other.grids.size() : hasStart;
    }

    /** Whether a line surely belongs to a grid. Rows can look like moves in letters, but only a real grid shows the start. */
    boolean isInGrid(int line) {
        return hasStart && lines.get(line);
    }

    /** The grid whose cells are the characters of one word, if there is one. */
    Optional<Claim> gridOf(String word, int line) {
        return cellsOfWord(word).map(cells -> new GridClaim(line, cells, spelling));
    }

    boolean isStart(String word) {
        return cellsOfWord(word).filter(start::equals).isPresent();
    }

    private Optional<List<String>> cellsOfWord(String word) {
        return word.length() == start.size() ? rowOf(word) : Optional.empty();
    }

    private void read(InputError.Place place) {
        String line = place.excerpt().replace(spelling.exitMark(), "");
        Optional<List<String>> row =
                line.isEmpty() || (begun.isEmpty() && RULE.matcher(line).matches()) ? Optional.empty() : rowOf(line);
        if (row.isEmpty()
                || (!begun.isEmpty() && row.get().size() != begun.get(0).size())) {
            breakOff(place);
        }
        if (row.isEmpty()) {
            return;
        }
        firstLine = begun.isEmpty() ? place.line() : firstLine;
        begun.add(row.get());
        int width = row.get().size();
        boolean isFramed = width == framedColumns;
        // A whole grid may be printed on one line.
        if (begun.size() == (isFramed ? framedRows : width == columns ? rows : 1)) {
            List<String> cells = inside(isFramed ? spelling.frame() : new Spelling.Frame(0, 0, 0, 0));
            grids.add(new GridClaim(firstLine, cells, spelling));
            lines.set(firstLine, place.line() + 1);
            hasStart |= cells.equals(start);
            begun.clear();
        }
    }

    /** One row alone may be a caption that looks like a row, but more are a grid with a fault. */
    private void breakOff(InputError.Place place) {
        if (begun.size() > 1 && fault == null) {
            fault = place.error("answer.brokenGrid", firstLine, columns, rows);
        }
        begun.clear();
    }

    private List<String> inside(Spelling.Frame wall) {
        List<String> cells = new ArrayList<>();
        for (List<String> row : begun.subList(wall.top(), begun.size() - wall.bottom())) {
            cells.addAll(row.subList(wall.left(), row.size() - wall.right()));
        }
        return List.copyOf(cells);
    }

    private Optional<List<String>> rowOf(String line) {
        if (line.length() > WIDEST_CELL * framedRows * framedColumns) {
            return Optional.empty();
        }
        for (int i = 0; i < line.length(); i++) {
            if (Character.isLetter(line.charAt(i)) && letters.indexOf(line.charAt(i)) < 0) {
                return Optional.empty();
            }
        }
        if (knownRows.size() > MOST_ROWS_REMEMBERED) {
            knownRows.clear();
        }
        return knownRows.computeIfAbsent(line, this::cellsOf);
    }

    /** The first way of cutting the line that gives a row: into characters, at spaces and commas, or into a sheet's fields. */
    private Optional<List<String>> cellsOf(String line) {
        List<Supplier<List<String>>> cuts = List.of(
                () -> charactersOf(line.strip()).contains(" ") ? List.of() : charactersOf(line.strip()),
                () -> BETWEEN_CELLS
                        .splitAsStream(line)
                        .filter(cell -> !cell.isEmpty())
                        .toList(),
                () -> List.of(FIELD_END.split(line, -1)),
                () -> charactersOf(line.replace("|", "")));
        for (Supplier<List<String>> cut : cuts) {
            List<String> cells = cut.get();
            if (isRowLength(cells.size())
                    && cells.stream().allMatch(cell -> symbols.contains(cell) || blanks.contains(cell))) {
                return Optional.of(cells.stream()
                        .map(cell -> symbols.contains(cell) ? cell : "")
                        .toList());
            }
        }
        return Optional.empty();
    }

    private boolean isRowLength(int length) {
        return length == columns || length == framedColumns || length == rows * columns;
    }

    private List<String> charactersOf(String line) {
        return isRowLength(line.length())
                ? line.chars().mapToObj(Character::toString).toList()
                : List.of();
    }
}
