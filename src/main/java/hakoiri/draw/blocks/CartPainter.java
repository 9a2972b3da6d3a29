package hakoiri.draw.blocks;

import hakoiri.blocks.Piece;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.doll.Doll;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Paints a lengthwise piece as a wooden hand-cart with its load and its rider, seen from above. The maiden's is lacquered
 * red. Every cart is drawn lying flat with its handle to the right, in graphics that turn it the right way.
 */
final class CartPainter {
    private static final int CELL = Outline.CELL;
    private static final double REAR = 12;
    private static final double HANDLE = 28;
    private static final double HALF_WIDTH = 30;
    private static final double WHEEL_RADIUS = 43;
    private static final int SPOKES = 14;
    private static final Color WOOD = new Color(0xB98A52);
    private static final Color STRAW = new Color(0xE6C878);
    private static final Color ROPE = new Color(0x6B4620);
    private static final Color GOLD = new Color(0xEDB23F);

    private final Piece piece;
    private final Color cloth;
    private final AffineTransform toPiece = new AffineTransform();
    private final double length;
    private final RoundRectangle2D bed;

    /** A reversed cart has its handle on the left or at the top. */
    CartPainter(Piece piece, Color cloth, boolean isReversed) {
        this.piece = piece;
        this.cloth = cloth;
        length = (double) piece.shape().size() * CELL;
        bed = new RoundRectangle2D.Double(REAR, -HALF_WIDTH, length - REAR - HANDLE, 2 * HALF_WIDTH, 12, 12);
        toPiece.translate(CELL / 2.0, CELL / 2.0);
        toPiece.quadrantRotate(piece.shape().isFlat() ? 0 : 1);
        toPiece.translate(isReversed ? length - CELL / 2.0 : -CELL / 2.0, 0);
        toPiece.scale(isReversed ? -1 : 1, 1);
    }

    /** The rider is missing where the cart is too small for a face. */
    void paint(Graphics2D upright, @Nullable Doll rider) {
        Graphics2D g = (Graphics2D) upright.create();
        g.transform(toPiece);
        paintWheel(g, -HALF_WIDTH - 1);
        paintWheel(g, HALF_WIDTH + 1);
        paintBed(g);
        paintLoads(g, piece.shape().size() - (rider == null ? 0 : 1));
        g.dispose();
        if (rider != null) {
            paintRider(upright, rider);
        }
    }

    /** Where the name goes, on a crest that is painted with the cart. */
    Point2D crest() {
        return toPiece.transform(new Point2D.Double(middleOfLoad(crestLoad()), 0), null);
    }

    /** The wheels lean outwards, as in old prints, so that their spokes show from above. */
    private void paintWheel(Graphics2D g, double y) {
        double x = bed.getCenterX();
        double lean = 11;
        Ellipse2D rim = new Ellipse2D.Double(x - WHEEL_RADIUS, y - lean, 2 * WHEEL_RADIUS, 2 * lean);
        g.setColor(Palette.darker(Palette.FLOOR, 0.4));
        g.fill(rim);
        g.setColor(piece.isMaiden() ? GOLD : WOOD);
        g.setStroke(Painting.pen(2));
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            double angle = 2 * Math.PI * spoke / SPOKES;
            g.draw(new Line2D.Double(x, y, x + WHEEL_RADIUS * Math.cos(angle), y + lean * Math.sin(angle)));
        }
        g.setStroke(Painting.pen(4));
        g.draw(rim);
    }

    private void paintBed(Graphics2D g) {
        Color color = piece.isMaiden() ? Palette.darker(Palette.MAIDEN, 0.25) : WOOD;
        Color trim = piece.isMaiden() ? GOLD : Palette.darker(WOOD, 0.35);
        g.setColor(trim);
        g.setStroke(Painting.pen(5));
        g.draw(new RoundRectangle2D.Double(bed.getMaxX() - 12, -20, HANDLE, 40, 12, 12));
        g.setColor(color);
        g.fill(bed);
        g.setColor(Palette.darker(color, 0.18));
        g.setStroke(Painting.pen(1.2));
        for (double plank = REAR + 14; plank < bed.getMaxX() - 6; plank += 14) {
            g.draw(new Line2D.Double(plank, -HALF_WIDTH, plank, HALF_WIDTH));
        }
        g.setColor(trim);
        g.setStroke(Painting.pen(3.5));
        g.draw(bed);
    }

    /** A load takes a cell. The one under the crest is wrapped in cloth, and the others are bales of rice. */
    private void paintLoads(Graphics2D g, int loads) {
        double width = bed.getWidth() / piece.shape().size() - 10;
        for (int load = 0; load < loads; load++) {
            double left = middleOfLoad(load) - width / 2;
            if (load == crestLoad()) {
                paintBundle(g, new Rectangle2D.Double(left - 2, -27, width + 4, 54));
            } else {
                paintBale(g, new Rectangle2D.Double(left + 2, -25, width - 4, 24.5));
                paintBale(g, new Rectangle2D.Double(left + 2, 0.5, width - 4, 24.5));
            }
        }
    }

    private void paintBundle(Graphics2D g, Rectangle2D bounds) {
        paintRounded(g, bounds, cloth, 22);
        g.setColor(Palette.darker(cloth, 0.3));
        g.setStroke(Painting.pen(2));
        g.draw(new Line2D.Double(bounds.getX() + 4, bounds.getY() + 4, bounds.getMaxX() - 4, bounds.getMaxY() - 4));
        g.draw(new Line2D.Double(bounds.getX() + 4, bounds.getMaxY() - 4, bounds.getMaxX() - 4, bounds.getY() + 4));
        g.setColor(Palette.CREAM);
        g.fill(new Ellipse2D.Double(bounds.getCenterX() - 20, -20, 40, 40));
    }

    private static void paintBale(Graphics2D g, Rectangle2D bounds) {
        paintRounded(g, bounds, STRAW, 20);
        g.setColor(Palette.darker(STRAW, 0.17));
        g.setStroke(Painting.pen(0.9));
        for (double y = bounds.getY() + 6; y < bounds.getMaxY() - 3; y += 4.2) {
            g.draw(new Line2D.Double(bounds.getX() + 4, y, bounds.getMaxX() - 4, y));
        }
        g.setColor(ROPE);
        g.setStroke(Painting.pen(2.2));
        for (int rope = 1; rope <= 3; rope++) {
            double x = bounds.getX() + bounds.getWidth() * rope / 4;
            g.draw(new Line2D.Double(x, bounds.getY() + 1, x, bounds.getMaxY() - 1));
        }
    }

    private static void paintRounded(Graphics2D g, Rectangle2D bounds, Color color, double rounding) {
        RoundRectangle2D body = new RoundRectangle2D.Double(
                bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight(), rounding, rounding);
        g.setPaint(Palette.lit(color, bounds));
        g.fill(body);
        g.setColor(Palette.darker(color, 0.5));
        g.setStroke(Painting.pen(1.4));
        g.draw(body);
    }

    /** The rider sits at the front, and stays upright whichever way the cart lies. */
    private void paintRider(Graphics2D upright, Doll rider) {
        Point2D seat =
                toPiece.transform(new Point2D.Double(middleOfLoad(piece.shape().size() - 1) - 2, 0), null);
        Graphics2D g = (Graphics2D) upright.create();
        g.translate(seat.getX(), seat.getY() - 8);
        g.scale(0.74, 0.74);
        rider.paint(g, 50);
        g.dispose();
    }

    private int crestLoad() {
        return (piece.shape().size() - 1) / 2;
    }

    private double middleOfLoad(int load) {
        return REAR + bed.getWidth() * (load + 0.5) / piece.shape().size();
    }
}
