package hakoiri.blocks.tiles;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The goals that courses set for numbered tiles. Most files name none. */
public enum TileGoal {
    /** 1, 2, … in reading order, then the gap. */
    GAP_LAST,
    /** The gap, then 1, 2, … in reading order, as in Russell and Norvig, and Korf. */
    GAP_FIRST,
    /** 1, 2, … clockwise from the top left corner inwards, then the gap, as in Nilsson, and at École 42. */
    SPIRAL;

    /** Its name in a header and on the command line. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The goal of this name, in any case, and with a space or an underscore for its hyphen. */
    public static Optional<TileGoal> named(String name) {
        return Stream.of(values())
                .filter(goal -> goal.id().equalsIgnoreCase(name.replaceAll("[ _]", "-")))
                .findFirst();
    }

    public static String ids(List<TileGoal> goals) {
        return goals.stream().map(TileGoal::id).collect(Collectors.joining(", "));
    }

    public List<TileGoal> others() {
        return Stream.of(values()).filter(goal -> goal != this).toList();
    }

    public Phrase describe() {
        return Phrase.of(
                switch (this) {
                    case GAP_LAST -> "tiles.gapLast";
                    case GAP_FIRST -> "tiles.gapFirst";
                    case SPIRAL -> "tiles.spiral";
                });
    }

    /** The puzzle with this goal for its own, if it is a rectangle of singles with one gap, numbered from 1. */
    public Optional<BlocksPuzzle> applyTo(BlocksPuzzle puzzle) {
        List<Cell> homes = homesIn(puzzle.box());
        Map<String, Cell> unclaimed = new HashMap<>();
        for (int tile = 1; tile < puzzle.box().area(); tile++) {
            unclaimed.put(Integer.toString(tile), homes.get(tile - 1));
        }
        List<Piece> tiles = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            tiles.add(piece.withGoal(unclaimed.remove(piece.name())));
        }
        return Optional.of(new BlocksPuzzle(puzzle.box(), tiles)).filter(BlocksPuzzle::isTiles);
    }

    /** Where the tiles belong, from the first. */
    private List<Cell> homesIn(Box box) {
        return switch (this) {
            case GAP_LAST -> box.cells();
            case GAP_FIRST -> box.cells().subList(1, box.area());
            case SPIRAL -> spiralIn(box);
        };
    }

    private static List<Cell> spiralIn(Box box) {
        Set<Cell> left = new HashSet<>(box.cells());
        List<Direction> clockwise = List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);
        List<Cell> spiral = new ArrayList<>();
        Cell cell = new Cell(0, -1);
        for (int turns = 0; !left.isEmpty(); turns++) {
            Direction way = clockwise.get(turns % clockwise.size());
            while (left.remove(cell.next(way))) {
                cell = cell.next(way);
                spiral.add(cell);
            }
        }
        return spiral;
    }
}
