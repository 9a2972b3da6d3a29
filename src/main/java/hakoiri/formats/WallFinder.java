package hakoiri.formats;

import hakoiri.level.blocks.CornerDoorError;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the outer wall of a typed grid. The wall may be drawn in full, in part or not at all. */
final class WallFinder {
    private WallFinder() {}

    static WalledGrid find(Grid written, boolean needsDoor, Set<Phrase> notes) throws InputError {
        Grid tight = written.withoutBlankRows().trimmed(Direction.LEFT).trimmed(Direction.RIGHT);
        boolean hasDoor = tight.cells().anyMatch(cell -> cell.is(GridCell.DOOR));
        boolean gapsAreDoors = needsDoor && !hasDoor;
        refuseRagged(tight, gapsAreDoors);
        if (isWalled(tight, gapsAreDoors)) {
            if (gapsAreDoors && sides().anyMatch(side -> !isAllWall(tight.edge(side)))) {
                notes.add(Phrase.of("inferred.gap"));
            }
            return new WalledGrid(tight, EnumSet.allOf(Direction.class), gapsAreDoors);
        }
        notes.add(Phrase.of("inferred.wall"));
        Grid grid = written;
        for (Direction side : Direction.values()) {
            // Blanks beyond the door are outside the box.
            grid = hasDoorInMiddle(grid.trimmed(side).edge(side)) ? grid.trimmed(side) : grid;
        }
        return new WalledGrid(grid, wallsOf(grid), false);
    }

    private static boolean isWalled(Grid grid, boolean mayHaveGaps) {
        return grid.height() >= 3
                && grid.columns() >= 3
                && sides().map(grid::edge)
                        .allMatch(edge -> edge.get(0).isWallOrDoor()
                                && edge.get(edge.size() - 1).isWallOrDoor()
                                && edge.stream()
                                        .allMatch(cell -> cell.isWallOrDoor() || (mayHaveGaps && cell.isEmpty())));
    }

    /**
     * Refuses a row of the wrong length, or a hole, in a grid whose wall is drawn on three sides. Those are typing
     * errors.
     */
    private static void refuseRagged(Grid grid, boolean gapsAreDoors) throws InputError {
        List<List<GridCell>> rows =
                IntStream.range(0, grid.height()).mapToObj(grid::written).toList();
        if (rows.size() < 3
                || !isWallRow(rows.get(0))
                || !isWallRow(rows.get(rows.size() - 1))
                || !isAllWall(grid.edge(Direction.LEFT))) {
            return;
        }
        int width = usualLength(rows);
        for (List<GridCell> row : rows) {
            GridCell last = row.get(row.size() - 1);
            boolean endsInGap = row.size() <= width && (!last.isWallOrDoor() || row.size() == 1);
            if (row.size() != width && !(endsInGap && gapsAreDoors)) {
                throw last.place().error("input.ragged", row.size(), width);
            }
        }
        for (Direction side : Direction.values()) {
            Optional<GridCell> gap = grid.edge(side).stream()
                    .filter(cell -> gapsAreDoors ? cell.isPiece() : cell.isEmpty())
                    .findFirst();
            if (gap.isPresent()
                    && rows.stream()
                                            .filter(row ->
                                                    row.get(row.size() - 1).isWallOrDoor())
                                            .count()
                                    * 2
                            > rows.size()) {
                throw gap.get().place().error("input.hole");
            }
        }
    }

    /** The length of the top and bottom walls or, if they differ, of the one that more rows agree with. */
    private static int usualLength(List<List<GridCell>> rows) {
        List<Integer> lengths = rows.stream().map(List::size).toList();
        int top = lengths.get(0);
        int bottom = lengths.get(lengths.size() - 1);
        return Collections.frequency(lengths, top) >= Collections.frequency(lengths, bottom) ? top : bottom;
    }

    private static boolean isWallRow(List<GridCell> row) {
        return row.size() >= 3 && row.get(row.size() - 1).isWallOrDoor() && hasNoPiece(row);
    }

    private static Set<Direction> wallsOf(Grid grid) throws InputError {
        Set<Direction> walls = EnumSet.noneOf(Direction.class);
        sides().filter(side -> hasDoorInMiddle(grid.edge(side)) || isAllWall(grid.edge(side)))
                .forEach(walls::add);
        for (Direction horizontal : List.of(Direction.UP, Direction.DOWN)) {
            for (Direction vertical : List.of(Direction.LEFT, Direction.RIGHT)) {
                GridCell corner = grid.edge(horizontal).get(vertical == Direction.LEFT ? 0 : grid.columns() - 1);
                if (corner.is(GridCell.DOOR)) {
                    walls.add(ownerOf(corner, grid, horizontal, vertical));
                }
            }
        }
        // A wall drawn along one side may stop short of the door's row or column, so look again without those.
        Grid inside = grid;
        for (Direction side : walls) {
            inside = inside.depthFrom(side) > 1 ? inside.without(side) : inside;
        }
        for (Direction side : Direction.values()) {
            if (!walls.contains(side)
                    && isAllWall(inside.edge(side))
                    && grid.edge(side).stream().noneMatch(cell -> cell.is(GridCell.DOOR))) {
                walls.add(side);
            }
        }
        return walls;
    }

    /** The side to which a door in a corner belongs. */
    private static Direction ownerOf(GridCell corner, Grid grid, Direction horizontal, Direction vertical)
            throws InputError {
        long inRow = doorsIfWall(grid.edge(horizontal));
        long inColumn = doorsIfWall(grid.edge(vertical));
        if (inRow == inColumn) {
            throw inRow == 0 ? corner.place().error("input.doorInside") : new CornerDoorError(corner.place());
        }
        return inRow > inColumn ? horizontal : vertical;
    }

    private static long doorsIfWall(List<GridCell> edge) {
        return hasNoPiece(edge)
                ? edge.stream().filter(cell -> cell.is(GridCell.DOOR)).count()
                : 0;
    }

    private static boolean hasDoorInMiddle(List<GridCell> edge) {
        return edge.size() > 2
                && hasNoPiece(edge)
                && edge.subList(1, edge.size() - 1).stream().anyMatch(cell -> cell.is(GridCell.DOOR));
    }

    private static boolean hasNoPiece(List<GridCell> edge) {
        return edge.stream().allMatch(cell -> cell.isWallOrDoor() || cell.isEmpty());
    }

    private static boolean isAllWall(List<GridCell> edge) {
        return edge.stream().allMatch(GridCell::isWallOrDoor);
    }

    private static Stream<Direction> sides() {
        return Arrays.stream(Direction.values());
    }
}
