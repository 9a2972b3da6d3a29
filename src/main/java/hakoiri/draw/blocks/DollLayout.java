package hakoiri.draw.blocks;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Shape;
import hakoiri.draw.doll.Doll;
import hakoiri.puzzle.Direction;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a doll and its letter go on a piece of some shape. The origin is the corner of the anchor cell.
 *
 * @param face the middle of the doll's face
 * @param scale how much the doll is enlarged
 * @param floor the height at which the doll ends, which is the lower edge of a cell
 * @param letter the middle of the letter
 * @param letterSize the size of its font
 * @param isLetterOnDoll whether the letter lies on the kimono, and so needs a plain disc behind it
 */
record DollLayout(Point2D face, double scale, double floor, Point2D letter, double letterSize, boolean isLetterOnDoll) {
    private static final int CELL = Outline.CELL;
    private static final double EDGE = 5.5;

    /** A doll fills a wide piece, stands in two cells of a narrow one, and else shows only its head and shoulders. */
    static DollLayout of(Shape shape) {
        Rectangle square = largestSquare(shape);
        if (square.width > 1) {
            return filling(square);
        }
        for (Cell cell : shape.cells()) {
            if (shape.covers(cell.next(Direction.DOWN))) {
                return standing(shape, cell);
            }
        }
        if (shape.size() == 1) {
            return new DollLayout(point(56, 56), 0.88, CELL - EDGE, point(23, 20), 23, false);
        }
        double left = (shape.size() - 2) * CELL / 2.0;
        return new DollLayout(point(left + 56, 53), 0.98, CELL - EDGE, point(left + 146, 50), 42, false);
    }

    private static DollLayout filling(Rectangle cells) {
        double scale = 0.8 * cells.width;
        double top = cells.y * CELL;
        return new DollLayout(
                point(cells.getCenterX() * CELL, top + EDGE + (Doll.HEIGHT_OF_HAIR + 3) * scale),
                scale,
                cells.getMaxY() * CELL - EDGE,
                point(cells.x * CELL + 16 * scale, top + 17 * scale),
                20 * scale,
                false);
    }

    private static DollLayout standing(Shape shape, Cell head) {
        double x = Outline.middle(head.column());
        Point2D face = point(x, head.row() * CELL + 56);
        double floor = (head.row() + 2) * CELL - EDGE;
        Cell body = head.next(Direction.DOWN);
        return shape.cells().stream()
                .filter(cell -> !cell.equals(head) && !cell.equals(body))
                .min(Comparator.comparingInt(
                        cell -> Math.abs(cell.row() - head.row()) + Math.abs(cell.column() - head.column())))
                .map(free -> new DollLayout(
                        face, 0.98, floor, point(Outline.middle(free.column()), Outline.middle(free.row())), 42, false))
                .orElseGet(() -> new DollLayout(face, 0.98, floor, point(x, floor - 41), 30, true));
    }

    /** The largest square of cells in the shape. Among several it is the middle one, to keep the doll off the ends. */
    private static Rectangle largestSquare(Shape shape) {
        // The side of the largest square whose lower right corner is at each cell.
        Map<Cell, Integer> sides = new HashMap<>();
        for (Cell cell : shape.cells()) {
            Cell above = cell.next(Direction.UP);
            int straight = Math.min(sides.getOrDefault(above, 0), sides.getOrDefault(cell.next(Direction.LEFT), 0));
            sides.put(cell, 1 + Math.min(straight, sides.getOrDefault(above.next(Direction.LEFT), 0)));
        }
        int side = Collections.max(sides.values());
        List<Cell> corners = shape.cells().stream()
                .filter(cell -> sides.getOrDefault(cell, 0) == side)
                .toList();
        Cell corner = corners.get(corners.size() / 2);
        return new Rectangle(corner.column() - side + 1, corner.row() - side + 1, side, side);
    }

    private static Point2D point(double x, double y) {
        return new Point2D.Double(x, y);
    }
}
