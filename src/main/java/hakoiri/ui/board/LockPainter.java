package hakoiri.ui.board;

import hakoiri.puzzle.Position;
import hakoiri.ui.kit.Painting;
import hakoiri.wheels.Lock;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Paints a padlock and its wheels, in a drawing whose origin is the corner of the lock's body. */
final class LockPainter implements Thumbnails {
    static final int BODY_WIDTH = 440;
    static final int BODY_HEIGHT = 300;

    private static final int WHEEL_WIDTH = 80;
    private static final int WHEEL_PITCH = 96;
    private static final int DIGIT_PITCH = 64;
    private static final Color STEEL = new Color(0xAEB4BB);

    private final SpriteCache sprites = new SpriteCache();
    private final Lock lock;

    LockPainter(Lock lock) {
        this.lock = lock;
    }

    static Rectangle2D wheel(int wheel) {
        return new Rectangle2D.Double(36 + wheel * WHEEL_PITCH, 84, WHEEL_WIDTH, 184);
    }

    /** The shackle rises as the lock opens, from 0 to 1. */
    void paintBody(Graphics2D g, String targetLabel, double opening) {
        double lift = 34 * opening;
        Path2D shackle = new Path2D.Double();
        shackle.moveTo(120, 20);
        shackle.append(new Arc2D.Double(120, -92 - lift, 200, 130, 180, -180, Arc2D.OPEN), true);
        shackle.lineTo(320, 6 - lift * 1.1);
        for (int layer = 0; layer < 4; layer++) {
            g.setColor(layer == 0 ? Palette.darker(STEEL, 0.35) : Palette.lighter(STEEL, 0.22 * (layer - 1)));
            g.setStroke(
                    new BasicStroke(layer == 0 ? 34 : 42 - 11 * layer, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
            g.draw(shackle);
        }
        RoundRectangle2D body = new RoundRectangle2D.Double(0, 0, BODY_WIDTH, BODY_HEIGHT, 36, 36);
        sprites.draw(
                g,
                body,
                SpriteCache.around(body.getBounds2D(), Palette.SHADOW),
                sprite -> Palette.paintSlab(sprite, body));
        RoundRectangle2D plate = new RoundRectangle2D.Double(100, 15, 240, 42, 12, 12);
        g.setPaint(Palette.lit(Palette.lighter(Palette.DOOR, 0.25 + 0.3 * opening), plate.getBounds2D()));
        g.fill(plate);
        g.setColor(Palette.INK);
        Painting.centre(g, targetLabel, Painting.sans(Font.PLAIN, 18), 155, 36, 86);
        Painting.centre(g, Lock.digitsOf(lock.target()), Painting.serif(30), 265, 36, 120);
        g.setColor(Palette.FLOOR);
        g.fill(new RoundRectangle2D.Double(22, 70, BODY_WIDTH - 44, 212, 18, 18));
    }

    /** A wheel that has rolled part of the way to its next digit. A neighbour that is forbidden is struck out. */
    void paintWheel(Graphics2D board, Position position, int wheel, double roll, boolean isSelected) {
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
            g.setColor(Painting.alpha(Palette.INK, 0.2));
            g.fill(new Rectangle2D.Double(bounds.getX(), y - DIGIT_PITCH * 0.56, WHEEL_WIDTH, 1.2));
            double nearness = Math.max(0, 1 - Math.abs(away));
            g.setColor(Painting.alpha(Palette.INK, 0.62 + 0.38 * nearness));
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

    @Override
    public void paint(Graphics2D graphics, Dimension area, Position position, int highlighted) {
        Graphics2D g = Painting.smooth(graphics);
        g.transform(Painting.fit(100, 56, area, Double.MAX_VALUE));
        g.setColor(Palette.FRAME);
        g.fill(new RoundRectangle2D.Double(0, 0, 100, 56, 10, 10));
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            g.setColor(wheel == highlighted ? Palette.ADVICE : Palette.SMALL);
            g.fill(new RoundRectangle2D.Double(4 + wheel * 23.5, 7, 21.5, 42, 5, 5));
            g.setColor(wheel == highlighted ? Color.WHITE : Palette.INK);
            Painting.centre(
                    g, Integer.toString(position.placeOf(wheel)), Painting.serif(26), 14.75 + wheel * 23.5, 28, 20);
        }
        g.dispose();
    }
}
