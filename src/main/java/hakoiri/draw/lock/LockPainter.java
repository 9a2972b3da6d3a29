package hakoiri.draw.lock;

import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.SpriteCache;
import hakoiri.draw.WoodPanel;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.wheels.Lock;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Paints a padlock and its wheels. Besides whole pictures it paints single layers, which the window combines for
 * animation. The origin of the layers is the top left corner of the lock's body.
 */
public final class LockPainter implements PuzzlePainter {
    static final int BODY_WIDTH = 440;
    static final int BODY_HEIGHT = 300;

    private static final int SIDE_MARGIN = 60;
    private static final int TOP_MARGIN = 150;
    private static final int BOTTOM_MARGIN = 16;
    private static final double MAX_WINDOW_SCALE = 1.8;
    private static final Font THUMBNAIL_FONT = Painting.serif(26);
    private static final int WHEEL_WIDTH = 80;
    private static final int WHEEL_PITCH = 96;
    public static final int DIGIT_PITCH = 64;
    private static final Color STEEL = new Color(0xAEB4BB);

    private final SpriteCache sprites = new SpriteCache();
    private final Lock lock;
    private final ForbiddenNumbersPainter forbidden;

    public LockPainter(Lock lock) {
        this.lock = lock;
        forbidden = new ForbiddenNumbersPainter(lock);
    }

    @Override
    public Dimension naturalSize() {
        return new Dimension(BODY_WIDTH + 2 * SIDE_MARGIN, TOP_MARGIN + forbidden.bottom() + BOTTOM_MARGIN);
    }

    @Override
    public void paintStill(Graphics2D graphics, Dimension area, Position position, PaintStyle style) {
        Graphics2D g = fitted(graphics, area);
        paintBody(g, 0, style);
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            paintWheel(g, position, wheel, 0, false);
        }
        paintForbidden(g, position, Optional.empty(), style);
        g.dispose();
    }

    @Override
    public void paintMove(Graphics2D graphics, Dimension area, Position position, Move move) {
        Graphics2D g = fitted(graphics, area);
        paintArrow(g, move);
        g.dispose();
    }

    @Override
    public Diagram diagram() {
        return new LockDiagram(lock);
    }

    private Graphics2D fitted(Graphics2D graphics, Dimension area) {
        Graphics2D g = Painting.fitted(graphics, naturalSize(), area);
        g.translate(SIDE_MARGIN, TOP_MARGIN);
        return g;
    }

    /** The transform from the layers to a window's pixels. It limits the scale, so that the lock is never huge. */
    public AffineTransform fit(Dimension area, double uiScale) {
        AffineTransform fit = Painting.fit(naturalSize(), area, uiScale * MAX_WINDOW_SCALE);
        fit.translate(SIDE_MARGIN, TOP_MARGIN);
        return fit;
    }

    public static Rectangle2D wheel(int wheel) {
        return new Rectangle2D.Double(36 + wheel * WHEEL_PITCH, 84, WHEEL_WIDTH, 184);
    }

    /** Paints all but the wheels. The shackle rises as {@code opening} goes from 0 to 1. */
    public void paintBody(Graphics2D g, double opening, PaintStyle style) {
        double rise = 34 * opening;
        Path2D shackle = new Path2D.Double();
        shackle.moveTo(120, 20);
        shackle.append(new Arc2D.Double(120, -92 - rise, 200, 130, 180, -180, Arc2D.OPEN), true);
        shackle.lineTo(320, 6 - rise * 1.1);
        for (int layer = 0; layer < 4; layer++) {
            g.setColor(layer == 0 ? Palette.darker(STEEL, 0.35) : Palette.lighter(STEEL, 0.22 * (layer - 1)));
            g.setStroke(
                    new BasicStroke(layer == 0 ? 34 : 42 - 11 * layer, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            g.draw(shackle);
        }
        RoundRectangle2D body = new RoundRectangle2D.Double(0, 0, BODY_WIDTH, BODY_HEIGHT, 36, 36);
        sprites.draw(
                g,
                style,
                body,
                SpriteCache.around(body.getBounds2D(), WoodPanel.SHADOW),
                sprite -> WoodPanel.paint(sprite, body));
        RoundRectangle2D plate = new RoundRectangle2D.Double(100, 15, 240, 42, 12, 12);
        g.setPaint(Palette.lit(Palette.lighter(Palette.DOOR, 0.25 + 0.3 * opening), plate.getBounds2D()));
        g.fill(plate);
        g.setColor(Palette.TEXT);
        Painting.centre(g, style.text().get("lock.target"), style.font(Font.PLAIN, 18), 155, 36, 86);
        Painting.centre(g, Lock.digitsOf(lock.target()), Painting.serif(30), 265, 36, 120);
        g.setColor(Palette.FLOOR);
        g.fill(new RoundRectangle2D.Double(22, 70, BODY_WIDTH - 44, 212, 18, 18));
    }

    /** Paints a wheel that has turned by {@code roll} digits. A digit that would make a forbidden number is struck out. */
    public void paintWheel(Graphics2D board, Position position, int wheel, double roll, boolean isSelected) {
        Rectangle2D bounds = wheel(wheel);
        RoundRectangle2D face = new RoundRectangle2D.Double(
                bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight(), 16, 16);
        Color shade = Palette.darker(Palette.LARGE, 0.2);
        board.setPaint(new LinearGradientPaint(
                0,
                (float) bounds.getMinY(),
                0,
                (float) bounds.getMaxY(),
                new float[] {0, 0.3f, 0.5f, 0.7f, 1},
                new Color[] {shade, Palette.SMALL, Palette.CREAM, Palette.SMALL, shade}));
        board.fill(face);
        Graphics2D g = (Graphics2D) board.create();
        g.clip(bounds);
        for (int above = -2; above <= 2; above++) {
            double away = above + roll;
            double y = bounds.getCenterY() - away * DIGIT_PITCH;
            int digit = Math.floorMod(position.placeOf(wheel) + above, Lock.DIGITS);
            g.setColor(Painting.alpha(Palette.TEXT, 0.2));
            g.fill(new Rectangle2D.Double(bounds.getX(), y - DIGIT_PITCH * 0.56, WHEEL_WIDTH, 1.2));
            double nearness = Math.max(0, 1 - Math.abs(away));
            g.setColor(Painting.alpha(Palette.TEXT, 0.62 + 0.38 * nearness));
            Painting.centre(
                    g,
                    Integer.toString(digit),
                    Painting.serif(30 + 24 * nearness),
                    bounds.getCenterX(),
                    y,
                    WHEEL_WIDTH);
            if (above != 0 && lock.forbids(Lock.numberOf(position.with(wheel, digit)))) {
                g.setColor(Palette.MAIDEN);
                g.setStroke(Painting.pen(3));
                g.draw(new Ellipse2D.Double(bounds.getCenterX() - 20, y - 20, 40, 40));
                g.draw(new Line2D.Double(bounds.getCenterX() - 14, y + 14, bounds.getCenterX() + 14, y - 14));
            }
        }
        g.dispose();
        if (isSelected) {
            board.setColor(Color.WHITE);
            board.setStroke(Painting.pen(4));
            board.draw(new RoundRectangle2D.Double(
                    bounds.getX() - 3, bounds.getY() - 3, WHEEL_WIDTH + 6, bounds.getHeight() + 6, 20, 20));
        }
    }

    /** Lists the forbidden numbers nearest to a position, and highlights the one that the player just tried to enter. */
    public void paintForbidden(Graphics2D g, Position position, Optional<Position> refused, PaintStyle style) {
        forbidden.paint(g, position, refused, style);
    }

    /** Paints an arrow above or below the wheel that a move turns. */
    public static void paintArrow(Graphics2D g, Move move) {
        Rectangle2D wheel = LockPainter.wheel(move.piece());
        Direction direction = move.path().get(0);
        double y = wheel.getCenterY() + direction.rows() * (wheel.getHeight() / 2 + 4);
        g.setColor(Color.WHITE);
        g.fill(new Ellipse2D.Double(wheel.getCenterX() - 19, y - 19, 38, 38));
        g.setColor(Palette.HIGHLIGHT);
        g.fill(new Ellipse2D.Double(wheel.getCenterX() - 16, y - 16, 32, 32));
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(4));
        g.draw(Painting.chevron(wheel.getCenterX(), y, direction, 8));
    }

    @Override
    public Dimension thumbnailSize() {
        return new Dimension(100, 56);
    }

    @Override
    public void paintThumbnail(Graphics2D graphics, Dimension area, Position position, @Nullable Move arrival) {
        int highlighted = arrival == null ? -1 : arrival.piece();
        Graphics2D g = Painting.fitted(graphics, thumbnailSize(), area);
        g.setColor(Palette.FRAME);
        g.fill(new RoundRectangle2D.Double(0, 0, 100, 56, 10, 10));
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            g.setColor(wheel == highlighted ? Palette.HIGHLIGHT : Palette.SMALL);
            g.fill(new RoundRectangle2D.Double(4 + wheel * 23.5, 7, 21.5, 42, 5, 5));
            g.setColor(wheel == highlighted ? Color.WHITE : Palette.TEXT);
            Painting.centre(g, Integer.toString(position.placeOf(wheel)), THUMBNAIL_FONT, 14.75 + wheel * 23.5, 28, 20);
        }
        g.dispose();
    }
}
