package hakoiri.blocks.packed;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A reflection that changes neither the box, nor the goals, nor the set of pieces. Mirror images are equally far from a win. */
final class Mirror {
    private final BlocksPuzzle puzzle;
    private final Box box;
    private final Kinds kinds;
    private final boolean leftToRight;
    private final int[] twins;

    private Mirror(BlocksPuzzle puzzle, Kinds kinds, boolean leftToRight) {
        this.puzzle = puzzle;
        box = puzzle.box();
        this.kinds = kinds;
        this.leftToRight = leftToRight;
        twins = new int[kinds.count()];
    }

    static Optional<Mirror> find(BlocksPuzzle puzzle, Kinds kinds) {
        for (boolean leftToRight : new boolean[] {true, false}) {
            Mirror mirror = new Mirror(puzzle, kinds, leftToRight);
            if (mirror.keepsBox() && mirror.pairUpKinds() && mirror.keepsGoals()) {
                return Optional.of(mirror);
            }
        }
        return Optional.empty();
    }

    /** The kind that a kind looks like in the mirror. */
    int twinOf(int kind) {
        return twins[kind];
    }

    /** The anchor of a piece's image. */
    Cell anchorOf(int kind, Cell anchor) {
        return Collections.min(reflect(kinds.sample(kind).shape().at(anchor)));
    }

    private boolean keepsBox() {
        for (Cell cell : box.cellsWithWall()) {
            if (box.at(cell) != box.at(reflect(cell))) {
                return false;
            }
        }
        return true;
    }

    /** The image of each goal must be a goal too, and open to the images of the same kinds. */
    private boolean keepsGoals() {
        Set<List<Object>> goals = new HashSet<>();
        Set<List<Object>> images = new HashSet<>();
        for (Goal goal : puzzle.goals()) {
            int[] filling = kinds.filling(goal);
            goals.add(List.of(goal.anchor(), Arrays.stream(filling).boxed().collect(Collectors.toSet())));
            images.add(List.of(
                    anchorOf(kinds.of(goal.piece()), goal.anchor()),
                    Arrays.stream(filling).mapToObj(this::twinOf).collect(Collectors.toSet())));
        }
        return goals.equals(images);
    }

    private boolean pairUpKinds() {
        for (int kind = 0; kind < kinds.count(); kind++) {
            Shape image = new Shape(reflect(kinds.sample(kind).shape().cells()));
            while (!isTwin(kind, twins[kind], image)) {
                if (++twins[kind] == kinds.count()) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isTwin(int kind, int other, Shape image) {
        Piece piece = kinds.sample(kind);
        Piece twin = kinds.sample(other);
        if (!twin.shape().equals(image) || twin.isLengthwise() != piece.isLengthwise()) {
            return false;
        }
        if (puzzle.isUnique(kinds.members(kind).get(0))
                || puzzle.isUnique(kinds.members(other).get(0))) {
            return kind == other;
        }
        return kinds.members(kind).size() == kinds.members(other).size();
    }

    private List<Cell> reflect(List<Cell> cells) {
        List<Cell> images = new ArrayList<>();
        for (Cell cell : cells) {
            images.add(reflect(cell));
        }
        return images;
    }

    private Cell reflect(Cell cell) {
        return leftToRight
                ? new Cell(cell.row(), box.columns() - 1 - cell.column())
                : new Cell(box.rows() - 1 - cell.row(), cell.column());
    }
}
