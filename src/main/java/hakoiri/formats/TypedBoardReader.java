package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Headers;
import hakoiri.level.InputError;
import hakoiri.level.blocks.BlocksBuilder;
import hakoiri.level.blocks.BoardGrid;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.Phrase;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** Reads one typed board through all the stages of {@link TypedBoardFormat}, and collects a note for each guess. */
final class TypedBoardReader {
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
        sections.name().ifPresent(name -> notes.add(Phrase.of("inferred.name")));
        if (inCapitals) {
            notes.add(Phrase.of("inferred.capitals"));
            headers.replaceValue("maiden", CellParser::capitals);
            headers.replaceValue("singles", CellParser::capitals);
            headers.replaceValue("lengthwise", CellParser::capitals);
        }
        WalledGrid grid = readBoardGrid(sections.rows());
        BlocksBuilder builder = new BlocksBuilder(grid, headers, hasGoal);
        if (mustBePlayable) {
            builder.requirePlayable();
        }
        Optional<BoardGrid> goal = hasGoal ? Optional.of(readGoalGrid(grid)) : Optional.empty();
        BlocksPuzzle puzzle = builder.build(maiden(builder), goal);
        return new Entry.Board(headers.level(sections.name().orElse(fallbackTitle), puzzle), puzzle);
    }

    /** The guesses that {@link #read} made. */
    List<Phrase> notes() {
        return List.copyOf(notes);
    }

    private boolean gridContains(IntPredicate letter) {
        return sections.rows().stream()
                .anyMatch(row -> row.size().isEmpty() && row.text().chars().anyMatch(letter));
    }

    /** Reads the grid. A first line of two numbers is its size, unless it fits better as a row. */
    private WalledGrid readBoardGrid(List<SourceLine> lines) throws InputError {
        int first = 0;
        while (lines.get(first).isBlank()) {
            first++;
        }
        Optional<SourceLine.Size> size = lines.get(first).size();
        List<SourceLine> below = lines.subList(first + 1, lines.size());
        if (size.isEmpty() || below.stream().allMatch(SourceLine::isBlank)) {
            return readGrid(lines);
        }
        WalledGrid walled = readGrid(below);
        if (size.get().rows() == walled.rows() && size.get().columns() == walled.columns()) {
            return walled;
        }
        if (walled.columns() <= 2 || isShortRow(size.get(), walled)) {
            return readGrid(lines);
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

    private WalledGrid readGrid(List<SourceLine> lines) throws InputError {
        return WallFinder.find(CellParser.parse(lines, inCapitals, notes), !hasGoal, notes);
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
        Grid grid = CellParser.parse(sections.goalRows(), inCapitals, new HashSet<>());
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
