package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A cell, counted from 0 inside the outer wall; or the offset from one cell to another. Sorts in reading order. */
public record Cell(int row, int column) implements Comparable<Cell> {
    /** The cell that a {@link Position} means by a place. */
    public static Cell ofPlace(int place) {
        return new Cell(place / Box.MAX_SIDE, place % Box.MAX_SIDE);
    }

    public int place() {
        return row * Box.MAX_SIDE + column;
    }

    public Cell plus(Cell offset) {
        return new Cell(row + offset.row, column + offset.column);
    }

    public Cell minus(Cell origin) {
        return new Cell(row - origin.row, column - origin.column);
    }

    public Cell next(Direction direction) {
        return new Cell(row + direction.rows(), column + direction.columns());
    }

    /** How far this cell, or offset, lies in a direction. */
    public int along(Direction direction) {
        return row * direction.rows() + column * direction.columns();
    }

    /** This cell first, then every cell that can be reached from it through cells that pass the test. */
    public List<Cell> connected(Predicate<Cell> test) {
        List<Cell> cells = new ArrayList<>(List.of(this));
        Set<Cell> seen = new HashSet<>(cells);
        for (int i = 0; i < cells.size(); i++) {
            for (Direction direction : Direction.values()) {
                Cell next = cells.get(i).next(direction);
                if (test.test(next) && seen.add(next)) {
                    cells.add(next);
                }
            }
        }
        return cells;
    }

    @Override
    public int compareTo(Cell other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    // Written out because a record's own are linked at their first call, which slows the program's start.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    @Override
    public int hashCode() {
        return row * 131 + column;
    }
}
