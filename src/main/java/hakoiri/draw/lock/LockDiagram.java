package hakoiri.draw.lock;

import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.puzzle.Position;
import hakoiri.wheels.Lock;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** A padlock that shows its start and its target, above a table of all its forbidden numbers. */
final class LockDiagram implements Diagram {
    private static final int WIDTH = 460;
    private static final int SHACKLE = 170;
    private static final int BODY = 220;
    private static final int TABLE_TOP = SHACKLE + BODY + 76;
    private static final int COLUMN = 132;
    private static final int ROW = 52;
    private static final int LEAST_COLUMNS = 4;

    private final Lock lock;
    private final List<Integer> forbidden;
    private final int columns;

    LockDiagram(Lock lock) {
        this.lock = lock;
        forbidden = lock.forbidden();
        // A long table is about square.
        columns = Math.max(LEAST_COLUMNS, (int) Math.ceil(Math.sqrt((double) forbidden.size() * ROW / COLUMN)));
    }

    @Override
    public Dimension size() {
        return new Dimension(columns * COLUMN, TABLE_TOP + (forbidden.size() + columns - 1) / columns * ROW);
    }

    @Override
    public void paint(Graphics2D g, PaintStyle style) {
        g.translate(size().width / 2.0, 0);
        paintPadlock(g, style);
        String heading = style.text().get("lock.forbidden.count", forbidden.size());
        Painting.centre(g, heading, style.font(Font.ITALIC, 36), 0, TABLE_TOP - 30, WIDTH);
        for (int i = 0; i < forbidden.size(); i++) {
            int row = i / columns;
            int across = Math.min(columns, forbidden.size() - row * columns);
            double x = (i % columns - (across - 1) / 2.0) * COLUMN;
            String digits = Lock.digitsOf(forbidden.get(i));
            Painting.centre(g, digits, style.font(Font.PLAIN, 40), x, TABLE_TOP + (row + 0.5) * ROW, COLUMN - 16);
        }
    }

    @Override
    public Dimension positionSize() {
        return new Dimension(Lock.WHEELS * 90, 120);
    }

    @Override
    public void paintPosition(Graphics2D g, Position position, PaintStyle style) {
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            paintPanel(g, new RoundRectangle2D.Double(wheel * 90 + 4, 5, 82, 110, 20, 20), Color.WHITE, 4);
            Painting.centre(
                    g, Integer.toString(position.placeOf(wheel)), style.font(Font.BOLD, 72), wheel * 90 + 45, 60, 70);
        }
    }

    /** The origin is the middle of the top edge. */
    private void paintPadlock(Graphics2D g, PaintStyle style) {
        g.setColor(DARK);
        g.setStroke(Painting.pen(40));
        g.draw(new RoundRectangle2D.Double(-120, 22, 240, 2 * SHACKLE, 240, 240));
        paintPanel(g, new RoundRectangle2D.Double(-WIDTH / 2.0, SHACKLE, WIDTH, BODY, 44, 44), LIGHT, 8);
        String start = Lock.digitsOf(Lock.numberOf(lock.start()));
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            double x = (wheel - (Lock.WHEELS - 1) / 2.0) * 102;
            paintPanel(g, new RoundRectangle2D.Double(x - 43, SHACKLE + 30, 86, 110, 20, 20), Color.WHITE, 3.5);
            Painting.centre(g, start.substring(wheel, wheel + 1), style.font(Font.BOLD, 72), x, SHACKLE + 85, 70);
        }
        String target = style.text().get("lock.target") + " " + Lock.digitsOf(lock.target());
        Painting.centre(g, target, style.font(Font.BOLD, 44), 0, SHACKLE + 179, WIDTH - 40);
    }

    private static void paintPanel(Graphics2D g, RoundRectangle2D panel, Color fill, double lineWidth) {
        g.setColor(fill);
        g.fill(panel);
        g.setColor(INK);
        g.setStroke(Painting.pen(lineWidth));
        g.draw(panel);
    }
}
