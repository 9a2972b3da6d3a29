package hakoiri.draw.blocks;

import hakoiri.blocks.Piece;
import hakoiri.draw.Palette;
import hakoiri.draw.doll.Doll;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Paints a lengthwise block as a cart seen from above: a bed, four wheels that show which way it rolls, and a rider. It has
 * no more than that, so that a crowded board can be read at a glance.
 */
final class CartPainter {
    private static final int CELL = Outline.CELL;
    private static final double END = 13;
    private static final double HALF_WIDTH = 32;
    private static final double WHEEL_LENGTH = 36;
    private static final double HALF_TRACK = 41;

    private final Piece piece;
    private final Color color;
    private final boolean isReversed;
    private final double length;

    /** A reversed cart has its rider on the left or at the top. */
    CartPainter(Piece piece, Color color, boolean isReversed) {
        this.piece = piece;
        this.color = color;
        this.isReversed = isReversed;
        length = (double) piece.shape().size() * CELL;
    }

    /** The rider is missing where the cart is too small for a face. */
    void paint(Graphics2D upright, @Nullable Doll rider) {
        Graphics2D g = (Graphics2D) upright.create();
        g.translate(CELL / 2.0, CELL / 2.0);
        g.rotate(piece.shape().isFlat() ? 0 : Math.PI / 2);
        g.translate(-CELL / 2.0, 0);
        g.setColor(Palette.darker(color, 0.55));
        for (double axle : new double[] {CELL / 2.0 - 6, length - CELL / 2.0 + 6}) {
            g.fill(new RoundRectangle2D.Double(
                    axle - WHEEL_LENGTH / 2, -HALF_TRACK, WHEEL_LENGTH, 2 * HALF_TRACK, 11, 11));
        }
        g.setColor(Palette.lighter(color, piece.isMaiden() ? 0.14 : 0.32));
        g.fill(new RoundRectangle2D.Double(END, -HALF_WIDTH, length - 2 * END, 2 * HALF_WIDTH, 18, 18));
        g.dispose();
        if (rider != null) {
            paintRider(upright, rider);
        }
    }

    /** Where the name goes: behind the rider. */
    Point2D label() {
        return pointAt(CELL / 2.0 + 4);
    }

    /** The rider sits at the front, and stays upright whichever way the cart lies. */
    private void paintRider(Graphics2D upright, Doll rider) {
        Point2D seat = pointAt(length - CELL / 2.0 - 6);
        Graphics2D g = (Graphics2D) upright.create();
        g.translate(seat.getX(), seat.getY() - 2);
        g.scale(0.72, 0.72);
        rider.paint(g, 47);
        g.dispose();
    }

    private Point2D pointAt(double fromRear) {
        double along = isReversed ? length - fromRear : fromRear;
        return piece.shape().isFlat() ? new Point2D.Double(along, CELL / 2.0) : new Point2D.Double(CELL / 2.0, along);
    }
}
