package hakoiri.blocks.packed;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A reflection that changes neither the box, nor the goals, nor the set of pieces. Mirror images are equally far from a win. */
final class Mirror {
    private final Box box;
    private final Kinds kinds;
    private final boolean leftToRight;
    private final int[] twins;

    private Mirror(Box box, Kinds kinds, boolean leftToRight) {
        this.box = box;
        this.kinds = kinds;
        this.leftToRight = leftToRight;
        twins = new int[kinds.count()];
    }

    static Optional<Mirror> find(Box box, Kinds kinds) {
        for (boolean leftToRight : new boolean[] {true, false}) {
            Mirror mirror = new Mirror(box, kinds, leftToRight);
            if (mirror.keepsBox() && mirror.pairUpKinds()) {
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
        if (!twin.shape().equals(image)) {
            return false;
        }
        if (piece.isSpecial() || twin.isSpecial()) {
            return kind == other
                    && (piece.goal() == null || anchorOf(kind, piece.goal()).equals(piece.goal()));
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
