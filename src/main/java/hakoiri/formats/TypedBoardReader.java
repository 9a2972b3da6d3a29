package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.blocks.BlocksBuilder;
import hakoiri.level.blocks.BoardGrid;
import hakoiri.level.blocks.GridCell;
import hakoiri.level.notation.Headers;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Reads a board as people type it, or save it from a spreadsheet, with a note for each guess. Its cells go through {@link
 * CellParser}, {@link BlankEdges}, {@link WallFinder} and {@link BlocksBuilder}.
 */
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

        boolean hasSize(SourceLine.SizeHeader size) {
            return size.rows() == grid.rows() && size.columns() == grid.columns();
        }
    }

    private final BoardText text;
    private final boolean mustBePlayable;

    private final boolean inCapitals;
    private final Set<Phrase> notes = new LinkedHashSet<>();

    TypedBoardReader(BoardText written, boolean mustBePlayable) throws InputError {
        text = (TitleDetector.hasName(written.grid()) ? written.withName() : written).withoutSpacer();
        this.mustBePlayable = mustBePlayable;
        List<SourceLine> rows = text.grid().isArray() ? text.grid().cut().lines() : text.rows();
        inCapitals = !contains(rows, Character::isUpperCase) && contains(rows, Character::isLowerCase);
    }

    Entry.Reading read() throws InputError {
        Headers headers = text.headers();
        if (inCapitals) {
            notes.add(Phrase.of("inferred.capitals"));
            List.of("maiden", "singles", "lengthwise").forEach(key -> headers.replaceValue(key, CellParser::capitals));
        }
        GridReading reading = readBoardGrid(text.grid());
        notes.addAll(reading.notes());
        BlocksBuilder builder = new BlocksBuilder(reading.grid(), headers, text.hasGoal());
        if (mustBePlayable) {
            builder.requirePlayable();
        }
        Optional<BoardGrid> goal = text.goal().isEmpty() ? Optional.empty() : Optional.of(readGoalGrid(reading.grid()));
        BlocksPuzzle puzzle = builder.build(maiden(builder), goal);
        if (text.namedGoal().isPresent()) {
            puzzle = text.namedGoal()
                    .get()
                    .applyTo(puzzle)
                    .orElseThrow(() -> headers.get("goal").orElseThrow().place().error("input.goalNamed"));
        }
        notes.addAll(PieceNotes.of(puzzle, headers, isClean()));
        Map<String, String> aliases = new HashMap<>();
        if (inCapitals) {
            puzzle.gridSymbols().forEach(name -> aliases.put(name.toLowerCase(Locale.ROOT), name));
            aliases.entrySet().removeIf(alias -> alias.getKey().equals(alias.getValue()));
        }
        return text.reading(puzzle, Metric.MOVES, List.copyOf(notes)).withAliases(aliases);
    }

    private boolean isClean() {
        return notes.isEmpty()
                && text.notes().isEmpty()
                && text.rows().stream()
                        .allMatch(row -> CLEAN_ROW.matcher(row.text()).matches());
    }

    private static boolean contains(List<SourceLine> rows, IntPredicate letter) {
        return rows.stream()
                .anyMatch(row -> row.size().isEmpty() && row.text().chars().anyMatch(letter));
    }

    /** Reads the grid. A first line of two numbers is its size, unless it fits better as a row. */
    private GridReading readBoardGrid(GridText all) throws InputError {
        List<SourceLine> lines = all.lines();
        int first = (int) lines.stream().takeWhile(SourceLine::isBlank).count();
        Optional<SourceLine.SizeHeader> size = lines.get(first).size();
        List<SourceLine> below = lines.subList(first + 1, lines.size());
        if (size.isEmpty() || below.stream().allMatch(SourceLine::isBlank)) {
            return readGrid(all);
        }
        GridReading underSize = readGrid(all.below(first + 1));
        if (!underSize.hasSize(size.get()) && below.get(0).isSpacer()) {
            underSize = readGrid(all.below(first + 2)).with(BoardText.spacerNote(below.get(0)));
        }
        String number = Integer.toString(lines.get(first).number());
        if (underSize.hasSize(size.get())) {
            return underSize.with(Phrase.of("inferred.size", number));
        }
        WalledGrid walled = underSize.grid();
        if (walled.columns() <= 2 || isShortRow(size.get(), walled)) {
            return readGrid(all).with(Phrase.of("inferred.notSize", number));
        }
        throw lines.get(first)
                .start()
                .error("input.size", size.get().rows(), size.get().columns(), walled.rows(), walled.columns());
    }

    /**
     * Whether a first line of two numbers is a row of the grid. It is if the same pieces continue in the next row,
     * or if the grid is a spreadsheet that leaves its empty cells blank.
     */
    private static boolean isShortRow(SourceLine.SizeHeader numbers, WalledGrid below) {
        boolean goesOn = below.grid().columns() > 1
                && below.grid().row(0).get(0).is(Integer.toString(numbers.rows()))
                && below.grid().row(0).get(1).is(Integer.toString(numbers.columns()));
        boolean isSheet = below.grid().row(0).get(0).place().excerpt().matches(".*[,;\\t].*");
        return goesOn || (isSheet && below.grid().cells().noneMatch(cell -> cell.is(GridCell.FLOOR)));
    }

    private GridReading readGrid(GridText lines) throws InputError {
        Set<Phrase> guesses = new LinkedHashSet<>();
        BlankEdges edges = new BlankEdges(CellParser.toCleanSymbols(lines.cut(), inCapitals, guesses));
        WalledGrid grid = WallFinder.find(edges.grid(), !text.hasGoal(), guesses);
        guesses.addAll(edges.notes(grid));
        return new GridReading(grid, guesses);
    }

    private Optional<BlocksBuilder.Region> maiden(BlocksBuilder builder) throws InputError {
        Optional<BlocksBuilder.Region> named = builder.namedMaiden();
        if (named.isPresent() || text.hasGoal()) {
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
        Grid grid = new BlankEdges(CellParser.toCleanSymbols(text.goal().cut(), inCapitals, new HashSet<>())).grid();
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
