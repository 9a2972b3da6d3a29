package hakoiri.level.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Builds a puzzle from a grid and its headers: makes the box, joins touching cells into pieces, and matches the goal to
 * them. It guesses nothing, so the strict reader and the importer share it.
 */
public final class BlocksBuilder {
    private static final Pattern GATE = Pattern.compile("([0-9]{1,2}),([0-9]{1,2})");

    /** The touching cells of one name, which become one piece. The first is the first in reading order. */
    public record Region(GridCell first, List<Cell> cells) {
        public String name() {
            return first.symbol();
        }
    }

    private final BoardGrid grid;
    private final Headers headers;
    private final boolean hasGoal;
    private final Box box;
    private final Set<String> singles = new HashSet<>();
    private final List<Region> regions;

    public BlocksBuilder(BoardGrid grid, Headers headers, boolean hasGoal) throws InputError {
        this.grid = grid;
        this.headers = headers;
        this.hasGoal = hasGoal;
        box = withCoveredGates(boxOf(grid), grid, headers);
        readSingles();
        regions = regionsOf(grid);
        Optional<GridCell> door = firstDoor();
        if (hasGoal && door.isPresent()) {
            throw door.get().place().error("input.doorAndGoal");
        }
    }

    private static Box boxOf(BoardGrid grid) throws InputError {
        if (grid.rows() < 1 || grid.columns() < 1) {
            throw grid.start().error("input.noInside");
        }
        if (grid.rows() > Box.MAX_SIDE || grid.columns() > Box.MAX_SIDE) {
            throw grid.start().error(grid.rows() > Box.MAX_SIDE ? "input.tooTall" : "input.tooWide");
        }
        Box box = new Box(grid.rows(), grid.columns(), grid::terrainAt);
        for (Cell cell : box.cells()) {
            if (box.at(cell) == Terrain.DOOR) {
                throw grid.at(cell).orElseThrow().place().error("input.doorInside");
            }
        }
        return box;
    }

    /** A grid cannot show a gate that is under the maiden, so the {@code gates:} header lists those. */
    private static Box withCoveredGates(Box box, BoardGrid grid, Headers headers) throws InputError {
        Optional<Headers.Header> header = headers.get("gates");
        if (header.isEmpty()) {
            return box;
        }
        Set<Cell> gates = new HashSet<>();
        for (String gate : List.of(header.get().value().split(" +", -1))) {
            Matcher place = GATE.matcher(gate);
            Cell cell = place.matches()
                    ? new Cell(Integer.parseInt(place.group(1)) - 1, Integer.parseInt(place.group(2)) - 1)
                    : null;
            if (cell == null || grid.at(cell).filter(GridCell::isPiece).isEmpty()) {
                throw header.get().place().error("input.gates");
            }
            gates.add(cell);
        }
        return new Box(box.rows(), box.columns(), cell -> gates.contains(cell) ? Terrain.GATE : box.at(cell));
    }

    private Optional<GridCell> firstDoor() {
        for (Cell cell : box.cellsWithWall()) {
            Optional<GridCell> written = grid.at(cell);
            if (written.isPresent() && written.get().is(GridCell.DOOR)) {
                return written;
            }
        }
        return Optional.empty();
    }

    /** Refuses a board that has no pieces, or neither a door nor a goal. */
    public void requirePlayable() throws InputError {
        if (!hasGoal && !box.hasDoor()) {
            // An S that made no door can only be in a corner of the wall.
            Optional<GridCell> door = firstDoor();
            throw door.isPresent()
                    ? new CornerDoorError(door.get().place())
                    : grid.start().error("input.noDoor");
        }
        if (regions.isEmpty()) {
            throw grid.start().error("input.noPieces");
        }
    }

    private void readSingles() throws InputError {
        singles.addAll(namesIn("singles", "I"));
    }

    /** The names that a header lists. The word "none" lists none. */
    private List<String> namesIn(String key, String usual) throws InputError {
        Optional<Headers.Header> header = headers.get(key);
        String names = header.map(Headers.Header::value).orElse(usual);
        if (header.isPresent() && !names.matches("[A-Za-z0-9\\s,;]*")) {
            throw header.get().place().error("input." + key);
        }
        return names.equalsIgnoreCase("none")
                ? List.of()
                : Pattern.compile("[0-9]+|[A-Za-z]")
                        .matcher(names)
                        .results()
                        .map(MatchResult::group)
                        .toList();
    }

    private Set<String> lengthwiseNames() throws InputError {
        Optional<Headers.Header> header = headers.get("lengthwise");
        if (header.isPresent() && header.get().value().equalsIgnoreCase("all")) {
            return regions.stream().map(Region::name).collect(Collectors.toSet());
        }
        List<String> names = namesIn("lengthwise", "none");
        for (String name : names) {
            if (named(name).isEmpty()) {
                throw header.orElseThrow().place().error("input.lengthwiseUnknown", name);
            }
        }
        return new HashSet<>(names);
    }

    private boolean goalsByShape() throws InputError {
        Optional<Headers.Header> header = headers.get("goal-by");
        String value = header.map(Headers.Header::value).orElse("name").toLowerCase(Locale.ROOT);
        if (!value.equals("name") && !value.equals("shape")) {
            throw header.orElseThrow().place().error("input.goalBy", InputError.quote(value));
        }
        return value.equals("shape");
    }

    private List<Region> regionsOf(BoardGrid source) {
        Map<Cell, GridCell> unjoined = new HashMap<>();
        for (Cell cell : box.cells()) {
            source.at(cell).filter(GridCell::isPiece).ifPresent(written -> unjoined.put(cell, written));
        }
        List<Region> found = new ArrayList<>();
        for (Cell cell : box.cells()) {
            GridCell written = unjoined.get(cell);
            if (written != null) {
                Predicate<Cell> joins = next -> {
                    GridCell other = unjoined.get(next);
                    return other != null && other.is(written.symbol()) && !singles.contains(written.symbol());
                };
                List<Cell> cells = cell.connected(joins);
                cells.forEach(unjoined::remove);
                found.add(new Region(written, cells));
            }
        }
        return found;
    }

    /** The maiden that the text names, by a header or by the letter D. */
    public Optional<Region> namedMaiden() throws InputError {
        Optional<Headers.Header> header = headers.get("maiden");
        String name = header.map(Headers.Header::value).orElse("D");
        List<Region> named = named(name);
        if (named.size() > 1) {
            throw named.get(1).first().place().error("input.twoMaidens", name);
        }
        if (named.isEmpty() && header.isPresent()) {
            throw header.get().place().error("input.unknownMaiden", InputError.quote(name));
        }
        return named.stream().findFirst();
    }

    /** The largest piece, or all of them if several have that size. */
    public List<Region> largest() {
        int size =
                regions.stream().mapToInt(region -> region.cells().size()).max().orElse(0);
        return regions.stream().filter(region -> region.cells().size() == size).toList();
    }

    public BlocksPuzzle build(Optional<Region> maiden, Optional<BoardGrid> goal) throws InputError {
        List<Piece> pieces = pieces(maiden, goal);
        for (Piece piece : pieces) {
            if (!box.admits(piece, piece.start())) {
                throw grid.at(piece.start()).orElseThrow().place().error("input.onGate", piece.name());
            }
        }
        return new BlocksPuzzle(box, pieces, goalsByShape());
    }

    private List<Piece> pieces(Optional<Region> maiden, Optional<BoardGrid> goal) throws InputError {
        Set<String> lengthwise = lengthwiseNames();
        List<Piece> pieces = new ArrayList<>();
        for (Region region : regions) {
            Cell start = region.cells().get(0);
            boolean isMaiden = maiden.isPresent() && maiden.get().cells().get(0).equals(start);
            Piece piece = new Piece(
                    region.name(),
                    new Shape(region.cells()),
                    start,
                    isMaiden,
                    null,
                    lengthwise.contains(region.name()));
            if (piece.isLengthwise() && !piece.shape().isBar()) {
                throw region.first().place().error("input.notBar", region.name());
            }
            pieces.add(piece);
        }
        if (goal.isEmpty()) {
            return pieces;
        }
        List<Region> targets = regionsOf(goal.get());
        if (targets.isEmpty()) {
            throw goal.get().start().error("input.goalEmpty");
        }
        return GoalMatcher.match(box, pieces, targets, goalsByShape());
    }

    private List<Region> named(String name) {
        return regions.stream().filter(region -> region.name().equals(name)).toList();
    }
}
