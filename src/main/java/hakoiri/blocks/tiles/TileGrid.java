package hakoiri.blocks.tiles;

import hakoiri.puzzle.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rectangle of cells, numbered in reading order. Tiles are named by their goal cells, so goals differ only in where they
 * leave the gap.
 */
record TileGrid(int rows, int columns, int gapGoal) {
    private static final TileGrid FIFTEEN_PUZZLE = new TileGrid(4, 4, 0);

    /** With the usual goals, this partition leaves half as many boards to expand as the general rule's. */
    private static final List<List<Integer>> FIFTEEN_PUZZLE_PATTERNS =
            List.of(List.of(15, 11, 10, 7, 6, 3), List.of(9, 8, 5, 4, 2, 1), List.of(14, 13, 12));

    int area() {
        return rows * columns;
    }

    int distance(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }

    /** The cells beside one, in the order of the directions. */
    int[] neighbours(int cell) {
        return Stream.of(Direction.values())
                .mapToInt(way -> cell + way.rows() * columns + way.columns())
                .filter(next -> next >= 0 && next < area() && distance(cell, next) == 1)
                .distinct()
                .toArray();
    }

    /** The representative of this grid's reflections and rotations, which can all share its pattern databases. */
    TileGrid canonical() {
        int leastGoal = symmetries().mapToInt(image -> image[gapGoal]).min().orElseThrow();
        return new TileGrid(Math.max(rows, columns), Math.min(rows, columns), leastGoal);
    }

    /** Each way to lay this grid on its canonical form, as the image of every cell. */
    List<int[]> mapsToCanonical() {
        int goal = canonical().gapGoal;
        return symmetries().filter(image -> image[gapGoal] == goal).toList();
    }

    /** The reflections and rotations that leave the grid no wider than it is tall. */
    private Stream<int[]> symmetries() {
        List<int[]> images = new ArrayList<>();
        for (int flips = 0; flips < 4; flips++) {
            int[] upright = new int[area()];
            int[] transposed = new int[area()];
            for (int cell = 0; cell < area(); cell++) {
                int row = flips / 2 == 0 ? cell / columns : rows - 1 - cell / columns;
                int column = flips % 2 == 0 ? cell % columns : columns - 1 - cell % columns;
                upright[cell] = row * columns + column;
                transposed[cell] = column * rows + row;
            }
            if (rows >= columns) {
                images.add(upright);
            }
            if (columns >= rows) {
                images.add(transposed);
            }
        }
        return images.stream();
    }

    /**
     * Partitions the tiles into patterns of at most this size. Tiles whose goals are close get in each other's way most, so
     * each pattern grows compactly from the goal that is farthest from the gap's.
     */
    List<List<Integer>> patterns(int size) {
        if (size == AdditivePatterns.LARGE && equals(FIFTEEN_PUZZLE)) {
            return FIFTEEN_PUZZLE_PATTERNS;
        }
        List<Integer> left = new ArrayList<>(IntStream.range(0, area())
                .filter(cell -> cell != gapGoal)
                .boxed()
                .toList());
        List<List<Integer>> patterns = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Integer> pattern = new ArrayList<>();
            Comparator<Integer> byFit = Comparator.comparingInt(tile -> pattern.isEmpty()
                    ? -distance(tile, gapGoal)
                    : pattern.stream().mapToInt(other -> distance(tile, other)).sum());
            while (pattern.size() < size && !left.isEmpty()) {
                Integer best = Collections.min(left, byFit);
                left.remove(best);
                pattern.add(best);
            }
            patterns.add(pattern);
        }
        return patterns;
    }
}
