package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Level;
import hakoiri.level.blocks.BlocksBuilder;
import hakoiri.level.blocks.BoardGrid;
import hakoiri.level.blocks.GridCell;
import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Reads one typed board through all the stages of {@link TypedBoardFormat}, and collects a note for each guess. */
final class TypedBoardReader {
    /** A row of the clean notation. It has spaces only if some name has two digits. */
    private static final Pattern CLEAN_ROW = Pattern.compile("[A-Za-z0-9#.-]++| ++[#S] [A-Za-z0-9#. -]++");

    /** One way to read a grid, with the guesses that it takes. */
    private record GridReading(WalledGrid grid, Set<Phrase> notes) {
        GridReading with(Phrase note) {
            Set<Phrase> all = new LinkedHashSet<>(List.of(note));
            all.addAll(notes);
            return new GridReading(grid, all);
        }

        boolean hasSize(SourceLine.Size size) {
            return size.rows() == grid.rows() && size.columns() == grid.columns();
        }
    }

    private final BoardSections sections;
    private final boolean mustBePlayable;
    private final boolean hasGoal;
    private final boolean inCapitals;
    private final Set<Phrase> notes = new LinkedHashSet<>();

    TypedBoardReader(BoardSections sections, boolean mustBePlayable) {
        this.sections = sections;
        this.mustBePlayable = mustBePlayable;
        hasGoal = !sections.goalRows().isEmpty();
        inCapitals = !gridContains(Character::isUpperCase) && gridContains(Character::isLowerCase);
    }

    Entry.Board read(String fallbackTitle) throws InputError {
        Headers headers = sections.headers();
        notes.addAll(sections.notes());
        if (inCapitals) {
            notes.add(Phrase.of("inferred.capitals"));
            headers.replaceValue("maiden", CellParser::capitals);
            headers.replaceValue("singles", CellParser::capitals);
            headers.replaceValue("lengthwise", CellParser::capitals);
        }
        GridReading reading = readBoardGrid(sections.rows());
        WalledGrid grid = reading.grid();
        notes.addAll(reading.notes());
        BlocksBuilder builder = new BlocksBuilder(grid, headers, hasGoal);
        if (mustBePlayable) {
            builder.requirePlayable();
        }
        Optional<BoardGrid> goal = hasGoal ? Optional.of(readGoalGrid(grid)) : Optional.empty();
        BlocksPuzzle puzzle = builder.build(maiden(builder), goal);
        notes.addAll(PieceNotes.of(puzzle, headers, isClean()));
        return new Entry.Board(Level.of(headers, sections.name().orElse(fallbackTitle), puzzle), puzzle);
    }

    /** The guesses that {@link #read} made. */
    List<Phrase> notes() {
        return List.copyOf(notes);
    }

    private boolean isClean() {
        return notes.isEmpty()
                && sections.rows().stream()
                        .allMatch(row -> CLEAN_ROW.matcher(row.text()).matches());
    }

    private boolean gridContains(IntPredicate letter) {
        return sections.rows().stream()
                .anyMatch(row -> row.size().isEmpty() && row.text().chars().anyMatch(letter));
    }

    /** Reads the grid. A first line of two numbers is its size, unless it fits better as a row. */
    private GridReading readBoardGrid(List<SourceLine> lines) throws InputError {
        int first = 0;
        while (lines.get(first).isBlank()) {
            first++;
        }
        Optional<SourceLine.Size> size = lines.get(first).size();
        List<SourceLine> below = lines.subList(first + 1, lines.size());
        if (size.isEmpty() || below.stream().allMatch(SourceLine::isBlank)) {
            return readGrid(lines);
        }
        GridReading underSize = readGrid(below);
        if (!underSize.hasSize(size.get()) && below.get(0).isSpacer()) {
            underSize = readGrid(below.subList(1, below.size())).with(BoardSections.spacerNote(below.get(0)));
        }
        String number = Integer.toString(lines.get(first).number());
        if (underSize.hasSize(size.get())) {
            return underSize.with(Phrase.of("inferred.size", number));
        }
        WalledGrid walled = underSize.grid();
        if (walled.columns() <= 2 || isShortRow(size.get(), walled)) {
            return readGrid(lines).with(Phrase.of("inferred.notSize", number));
        }
        throw lines.get(first)
                .start()
                .error("input.size", size.get().rows(), size.get().columns(), walled.rows(), walled.columns());
    }

    /**
     * Whether a first line of two numbers is a row of the grid. It is if the same pieces continue in the next row,
     * or if the grid is a spreadsheet that leaves its empty cells blank.
     */
    private static boolean isShortRow(SourceLine.Size numbers, WalledGrid below) {
        boolean goesOn = below.grid().columns() > 1
                && below.grid().at(0, 0).is(Integer.toString(numbers.rows()))
                && below.grid().at(0, 1).is(Integer.toString(numbers.columns()));
        boolean isSheet = below.grid().at(0, 0).place().excerpt().matches(".*[,;\\t].*");
        return goesOn || (isSheet && below.grid().cells().noneMatch(cell -> cell.is(GridCell.FLOOR)));
    }

    private GridReading readGrid(List<SourceLine> lines) throws InputError {
        Set<Phrase> guesses = new LinkedHashSet<>();
        BlankEdges edges = new BlankEdges(CellParser.parse(lines, inCapitals, guesses));
        WalledGrid grid = WallFinder.find(edges.grid(), !hasGoal, guesses);
        guesses.addAll(edges.notes(grid));
        return new GridReading(grid, guesses);
    }

    private Optional<BlocksBuilder.Region> maiden(BlocksBuilder builder) throws InputError {
        Optional<BlocksBuilder.Region> named = builder.namedMaiden();
        if (named.isPresent() || hasGoal) {
            return named;
        }
        List<BlocksBuilder.Region> largest = builder.largest();
        if (largest.size() == 1) {
            notes.add(Phrase.of("inferred.maiden", largest.get(0).name()));
            return Optional.of(largest.get(0));
        }
        if (mustBePlayable) {
            throw largest.get(1)
                    .first()
                    .place()
                    .error(
                            "input.noLargest",
                            largest.get(0).name(),
                            largest.get(1).name());
        }
        return Optional.empty();
    }

    /** Reads the goal, which may be drawn with a whole wall, with the same walls as the board, or with none. */
    private WalledGrid readGoalGrid(WalledGrid board) throws InputError {
        Grid grid = new BlankEdges(CellParser.parse(sections.goalRows(), inCapitals, new HashSet<>())).grid();
        WalledGrid own = WallFinder.find(grid, false, new HashSet<>());
        WalledGrid alike = new WalledGrid(grid, board.walls(), false);
        for (WalledGrid walled : List.of(own, alike, new WalledGrid(grid, Set.of(), false))) {
            if (walled.rows() == board.rows() && walled.columns() == board.columns() && piecesAreInside(walled)) {
                return walled;
            }
        }
        boolean hasShortRows = own.walls().isEmpty() && own.rows() == board.rows() && own.columns() < board.columns();
        if (!hasShortRows) {
            throw grid.start().error("input.goalSize", own.rows(), own.columns(), board.rows(), board.columns());
        }
        return own;
    }

    private static boolean piecesAreInside(WalledGrid walled) {
        return walled.walls().stream()
                .allMatch(side -> walled.grid().edge(side).stream().noneMatch(GridCell::isPiece));
    }
}
