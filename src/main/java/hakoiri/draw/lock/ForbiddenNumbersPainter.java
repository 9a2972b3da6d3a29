package hakoiri.draw.lock;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.puzzle.Position;
import hakoiri.text.Text;
import hakoiri.wheels.Lock;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Paints a lock's forbidden numbers in rows under its body. */
final class ForbiddenNumbersPainter {
    private static final int COLUMNS = 8;
    private static final int MAX_ROWS = 4;
    private static final int LABEL_WIDTH = 64;
    private static final int LABEL_HEIGHT = 31;
    private static final int TOP = LockPainter.BODY_HEIGHT + 54;

    private final List<Integer> forbidden;

    ForbiddenNumbersPainter(Lock lock) {
        forbidden = lock.forbidden();
    }

    /** The y coordinate of the lower edge of the last row. */
    int bottom() {
        int rows = Math.min(MAX_ROWS, (forbidden.size() + COLUMNS - 1) / COLUMNS);
        return TOP + rows * LABEL_HEIGHT;
    }

    /** Highlights the refused number, if there is one. */
    void paint(Graphics2D g, Position position, Optional<Position> refused, PaintStyle style) {
        List<Integer> shown = nearestTo(position);
        Text text = style.text();
        double middle = LockPainter.BODY_WIDTH / 2.0;
        g.setColor(style.textColor());
        String heading = shown.size() < forbidden.size()
                ? text.get("lock.nearest", shown.size(), forbidden.size())
                : text.get("lock.forbidden.count", shown.size());
        Painting.centre(g, heading, style.font(Font.PLAIN, 17), middle, TOP - 18, LockPainter.BODY_WIDTH);
        for (int i = 0; i < shown.size(); i++) {
            int row = i / COLUMNS;
            int across = Math.min(COLUMNS, shown.size() - row * COLUMNS);
            double x = middle + (i % COLUMNS - across / 2.0) * LABEL_WIDTH;
            RoundRectangle2D label = new RoundRectangle2D.Double(
                    x + 3, TOP + row * LABEL_HEIGHT + 2, LABEL_WIDTH - 6, LABEL_HEIGHT - 5, 8, 8);
            boolean isRefused = refused.isPresent() && shown.get(i) == Lock.numberOf(refused.get());
            g.setColor(isRefused ? Palette.MAIDEN : Painting.alpha(style.textColor(), 0.12));
            g.fill(label);
            g.setColor(isRefused ? Color.WHITE : style.textColor());
            Painting.centre(
                    g,
                    Lock.digitsOf(shown.get(i)),
                    style.font(isRefused ? Font.BOLD : Font.PLAIN, 17),
                    label.getCenterX(),
                    label.getCenterY(),
                    LABEL_WIDTH - 10);
        }
    }

    /** The forbidden numbers that are fewest presses away, as many as fit, in ascending order. */
    private List<Integer> nearestTo(Position position) {
        int here = Lock.numberOf(position);
        return forbidden.stream()
                .sorted(Comparator.comparingInt(number -> Lock.pressesBetween(here, number)))
                .limit(COLUMNS * MAX_ROWS)
                .sorted()
                .toList();
    }
}
