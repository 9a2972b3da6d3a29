package hakoiri.level;

import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fifth stage: finds the outer wall, which may be drawn whole, in part or not at all. */
final class Framer {
    private Framer() {}

    static Frame frame(Grid written, boolean needsDoor, Set<Phrase> inferences) throws InputError {
        Grid tight = written.withoutBlankRows().trimmed(Direction.LEFT).trimmed(Direction.RIGHT);
        boolean hasDoor = tight.marks().anyMatch(mark -> mark.is(Mark.DOOR));
        boolean gapsAreDoors = needsDoor && !hasDoor;
        refuseRagged(tight, gapsAreDoors);
        if (isWalled(tight, gapsAreDoors)) {
            if (gapsAreDoors && sides().anyMatch(side -> !isSolid(tight.edge(side)))) {
                inferences.add(Phrase.of("inferred.gap"));
            }
            return new Frame(tight, EnumSet.allOf(Direction.class), gapsAreDoors);
        }
        inferences.add(Phrase.of("inferred.wall"));
        Grid grid = written;
        for (Direction side : Direction.values()) {
            // Blanks beyond the door are outside the box.
            grid = hasDoorInMiddle(grid.trimmed(side).edge(side)) ? grid.trimmed(side) : grid;
        }
        return new Frame(grid, wallsOf(grid), false);
    }

    private static boolean isWalled(Grid grid, boolean mayHaveGaps) {
        return grid.rows() >= 3
                && grid.columns() >= 3
                && sides().map(grid::edge)
                        .allMatch(edge -> edge.get(0).isSolid()
                                && edge.get(edge.size() - 1).isSolid()
                                && edge.stream().allMatch(mark -> mark.isSolid() || (mayHaveGaps && mark.isEmpty())));
    }

    /** Where a wall is drawn on three sides, a row that does not end on the fourth is a slip of the hand. */
    private static void refuseRagged(Grid grid, boolean gapsAreDoors) throws InputError {
        List<List<Mark>> rows = IntStream.range(0, grid.rows())
                .mapToObj(row -> withoutTrailingBlanks(grid.row(row)))
                .toList();
        if (rows.size() < 3
                || !isWallRow(rows.get(0))
                || !isWallRow(rows.get(rows.size() - 1))
                || !isSolid(grid.edge(Direction.LEFT))) {
            return;
        }
        int width = usualLength(rows);
        for (List<Mark> row : rows) {
            Mark last = row.get(row.size() - 1);
            boolean endsInGap = row.size() <= width && (!last.isSolid() || row.size() == 1);
            if (row.size() != width && !(endsInGap && gapsAreDoors)) {
                throw last.place().error("input.ragged", row.size(), width);
            }
        }
        for (Direction side : Direction.values()) {
            Optional<Mark> gap = grid.edge(side).stream()
                    .filter(mark -> gapsAreDoors ? mark.isPiece() : mark.isEmpty())
                    .findFirst();
            if (gap.isPresent()
                    && rows.stream()
                                            .filter(row ->
                                                    row.get(row.size() - 1).isSolid())
                                            .count()
                                    * 2
                            > rows.size()) {
                throw gap.get().place().error("input.hole");
            }
        }
    }

    /** The length of the top and bottom walls or, if they differ, of the one that more rows agree with. */
    private static int usualLength(List<List<Mark>> rows) {
        List<Integer> lengths = rows.stream().map(List::size).toList();
        int top = lengths.get(0);
        int bottom = lengths.get(lengths.size() - 1);
        return Collections.frequency(lengths, top) >= Collections.frequency(lengths, bottom) ? top : bottom;
    }

    private static boolean isWallRow(List<Mark> row) {
        return row.size() >= 3 && row.get(row.size() - 1).isSolid() && hasNoPiece(row);
    }

    private static List<Mark> withoutTrailingBlanks(List<Mark> row) {
        int end = row.size();
        while (end > 0 && row.get(end - 1).is(Mark.BLANK)) {
            end--;
        }
        return row.subList(0, end);
    }

    private static Set<Direction> wallsOf(Grid grid) throws InputError {
        Set<Direction> walls = EnumSet.noneOf(Direction.class);
        sides().filter(side -> hasDoorInMiddle(grid.edge(side)) || isSolid(grid.edge(side)))
                .forEach(walls::add);
        for (Direction level : List.of(Direction.UP, Direction.DOWN)) {
            for (Direction upright : List.of(Direction.LEFT, Direction.RIGHT)) {
                Mark corner = grid.edge(level).get(upright == Direction.LEFT ? 0 : grid.columns() - 1);
                if (corner.is(Mark.DOOR)) {
                    walls.add(ownerOf(corner, grid, level, upright));
                }
            }
        }
        // A wall drawn along one side need not reach into the door's row or column.
        Grid inside = grid;
        for (Direction side : walls) {
            inside = inside.depthFrom(side) > 1 ? inside.without(side) : inside;
        }
        for (Direction side : Direction.values()) {
            if (!walls.contains(side)
                    && isSolid(inside.edge(side))
                    && grid.edge(side).stream().noneMatch(mark -> mark.is(Mark.DOOR))) {
                walls.add(side);
            }
        }
        return walls;
    }

    /** The side to which a door in a corner belongs. */
    private static Direction ownerOf(Mark corner, Grid grid, Direction level, Direction upright) throws InputError {
        long inRow = doorsIfWall(grid.edge(level));
        long inColumn = doorsIfWall(grid.edge(upright));
        if (inRow == inColumn) {
            throw corner.place().error(inRow == 0 ? "input.doorInside" : "input.cornerDoor");
        }
        return inRow > inColumn ? level : upright;
    }

    private static long doorsIfWall(List<Mark> edge) {
        return hasNoPiece(edge)
                ? edge.stream().filter(mark -> mark.is(Mark.DOOR)).count()
                : 0;
    }

    private static boolean hasDoorInMiddle(List<Mark> edge) {
        return edge.size() > 2
                && hasNoPiece(edge)
                && edge.subList(1, edge.size() - 1).stream().anyMatch(mark -> mark.is(Mark.DOOR));
    }

    private static boolean hasNoPiece(List<Mark> edge) {
        return edge.stream().allMatch(mark -> mark.isSolid() || mark.isEmpty());
    }

    private static boolean isSolid(List<Mark> edge) {
        return edge.stream().allMatch(Mark::isSolid);
    }

    private static Stream<Direction> sides() {
        return Arrays.stream(Direction.values());
    }
}
