package hakoiri.draw.blocks;

import hakoiri.blocks.Piece;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.puzzle.Direction;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Shows which way a lengthwise block slides: a rail along each long side, and a point at each end. */
final class DirectionMarks {
    private static final int CELL = Outline.CELL;

    private DirectionMarks() {}

    /** A free piece gets no marks. The size is that of a point. A thumbnail needs larger ones. */
    static void paint(Graphics2D block, Piece piece, double size) {
        if (!piece.isLengthwise()) {
            return;
        }
        Graphics2D g = (Graphics2D) block.create();
        double half = piece.shape().size() * CELL / 2.0;
        g.translate(CELL / 2.0, CELL / 2.0);
        g.transform(AffineTransform.getQuadrantRotateInstance(piece.shape().isFlat() ? 0 : 1));
        g.translate(half - CELL / 2.0, 0);
        g.setStroke(Painting.pen(3));
        for (Direction end : List.of(Direction.LEFT, Direction.RIGHT)) {
            int side = end.columns();
            Path2D point = Painting.chevron(side * (half - 9 - size / 2), 0, end, size);
            point.closePath();
            // The pale edge keeps the point in sight over a doll's dark hair.
            g.setColor(Painting.alpha(Palette.CREAM, 0.9));
            g.draw(point);
            g.setColor(Palette.TEXT);
            g.fill(point);
            g.setColor(Painting.alpha(piece.isMaiden() ? Palette.CREAM : Palette.TEXT, 0.7));
            g.draw(new Line2D.Double(20 - half, side * 40, half - 20, side * 40));
        }
        g.dispose();
    }
}
