package hakoiri.blocks;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Direction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cells of a piece, as offsets from its anchor: its first cell in reading order. */
public final class Shape {
    private final List<Cell> cells;
    private final int left;
    private final long[] rows;
    private final Map<Direction, List<Cell>> fronts = new EnumMap<>(Direction.class);

    /** The shape of these cells, wherever they lie. */
    public Shape(Collection<Cell> placed) {
        Cell anchor = Collections.min(placed);
        List<Cell> offsets = new ArrayList<>();
        int leftmost = 0;
        for (Cell cell : placed) {
            offsets.add(cell.minus(anchor));
            leftmost = Math.min(leftmost, cell.column() - anchor.column());
        }
        Collections.sort(offsets);
        cells = List.copyOf(offsets);
        left = leftmost;
        rows = new long[cells.get(cells.size() - 1).row() + 1];
        for (Cell cell : cells) {
            rows[cell.row()] |= 1L << (cell.column() - left);
        }
        for (Direction direction : Direction.values()) {
            List<Cell> front = new ArrayList<>();
            for (Cell cell : cells) {
                if (!covers(cell.next(direction))) {
                    front.add(cell.next(direction));
                }
            }
            fronts.put(direction, List.copyOf(front));
        }
    }

    public List<Cell> cells() {
        return cells;
    }

    public int size() {
        return cells.size();
    }

    /** Whether it is one row high. */
    public boolean isFlat() {
        return rows.length == 1;
    }

    /** Whether it is a straight line of two cells or more. */
    public boolean isBar() {
        return size() > 1 && (isFlat() || rows.length == size());
    }

    public List<Cell> at(Cell anchor) {
        List<Cell> placed = new ArrayList<>();
        for (Cell offset : cells) {
            placed.add(anchor.plus(offset));
        }
        return placed;
    }

    public boolean covers(Cell offset) {
        int bit = offset.column() - left;
        return offset.row() >= 0
                && offset.row() < rows.length
                && bit >= 0
                && bit < Long.SIZE
                && (rows[offset.row()] >>> bit & 1) != 0;
    }

    /** The cells that the shape enters when it takes one step. */
    public List<Cell> front(Direction direction) {
        return requireNonNull(fronts.get(direction));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && cells.equals(shape.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }
}
