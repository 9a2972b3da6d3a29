package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Shape;
import hakoiri.puzzle.Direction;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the painters need to know about one shape of piece, worked out once. The origin is the corner of the anchor cell.
 *
 * @param outline the outline in a full picture
 * @param thumbnailOutline the outline in a thumbnail, which leaves wider gaps between pieces
 * @param labelCentre the middle of a rectangle, or else of the cell with the most neighbours
 * @param isLargeRectangle whether the shape is a rectangle of at least 2 by 2 cells
 */
record ShapeGeometry(Path2D outline, Path2D thumbnailOutline, Point2D labelCentre, boolean isLargeRectangle) {
    /** The geometry of each piece, by index. Pieces of one shape share theirs. */
    static List<ShapeGeometry> ofPieces(BlocksPuzzle puzzle) {
        Map<Shape, ShapeGeometry> byShape = new HashMap<>();
        return puzzle.pieces().stream()
                .map(piece -> byShape.computeIfAbsent(piece.shape(), ShapeGeometry::of))
                .toList();
    }

    private static ShapeGeometry of(Shape shape) {
        return new ShapeGeometry(
                Outline.of(shape.cells(), 5, 13),
                Outline.of(shape.cells(), 7, 12),
                labelCentreOf(shape),
                isRectangle(shape) && shape.covers(new Cell(1, 1)));
    }

    private static Point2D labelCentreOf(Shape shape) {
        Cell last = shape.cells().get(shape.size() - 1);
        if (isRectangle(shape)) {
            return new Point2D.Double(Outline.middle(last.column() / 2.0), Outline.middle(last.row() / 2.0));
        }
        Cell centre = Collections.max(
                shape.cells(),
                Comparator.comparingLong(cell -> Arrays.stream(Direction.values())
                        .filter(direction -> shape.covers(cell.next(direction)))
                        .count()));
        return new Point2D.Double(Outline.middle(centre.column()), Outline.middle(centre.row()));
    }

    private static boolean isRectangle(Shape shape) {
        Cell last = shape.cells().get(shape.size() - 1);
        return shape.size() == (last.row() + 1) * (last.column() + 1)
                && shape.cells().stream().allMatch(cell -> cell.column() >= 0 && cell.column() <= last.column());
    }
}
