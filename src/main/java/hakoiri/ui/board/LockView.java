package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.text.Text;
import hakoiri.ui.kit.Painting;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.model.AnimatedStep;
import hakoiri.ui.model.BoardModel;
import hakoiri.wheels.Lock;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The lock on the screen, with its forbidden numbers under it. */
final class LockView implements PuzzleView {
    private static final int SIDE = 60;
    private static final int TOP = 150;
    private static final int CHIPS_ACROSS = 8;
    private static final int CHIP_ROWS = 4;
    private static final int CHIP_WIDTH = 64;
    private static final int CHIP_HEIGHT = 31;
    private static final int CHIPS_TOP = LockPainter.BODY_HEIGHT + 54;
    private static final int NONE = -1;

    private final BoardModel session;
    private final Animator animator;
    private final Text text;
    private final LockPainter painter;
    private final List<Integer> forbidden;
    private int refusedNumber = NONE;

    LockView(Lock lock, BoardModel session, Animator animator, Text text) {

        this.session = session;
        this.animator = animator;
        this.text = text;
        painter = new LockPainter(lock);
        forbidden = lock.forbidden();
    }

    private AffineTransform fit(Dimension area) {
        int rows = Math.min(CHIP_ROWS, (forbidden.size() + CHIPS_ACROSS - 1) / CHIPS_ACROSS);
        AffineTransform fit = Painting.fit(
                LockPainter.BODY_WIDTH + 2 * SIDE,
                TOP + CHIPS_TOP + rows * CHIP_HEIGHT + 16,
                area,
                UIScale.scale(1.8f));
        fit.translate(SIDE, TOP);
        return fit;
    }

    @Override
    public void arrow(Direction direction, boolean withShift) {
        if (direction.rows() == 0) {
            session.select(Math.floorMod(session.selected() + direction.columns(), Lock.WHEELS));
        } else {
            session.push(direction);
        }
    }

    /** A click on a neighbouring digit turns the wheel to it. */
    @Override
    public void press(Dimension area, Point point) {
        Point2D at = Painting.unfit(fit(area), point);
        wheelAt(at).ifPresent(wheel -> {
            session.select(wheel);
            double below = (at.getY() - LockPainter.wheel(wheel).getCenterY())
                    / LockPainter.wheel(wheel).getHeight();
            if (Math.abs(below) > 0.18) {
                session.push(below > 0 ? Direction.DOWN : Direction.UP);
            }
        });
    }

    @Override
    public void scroll(Dimension area, Point point, int clicks) {
        wheelAt(Painting.unfit(fit(area), point)).ifPresent(session::select);
        for (int click = 0; click < Math.abs(clicks); click++) {
            session.push(clicks > 0 ? Direction.DOWN : Direction.UP);
        }
    }

    private static OptionalInt wheelAt(Point2D at) {
        return IntStream.range(0, Lock.WHEELS)
                .filter(wheel -> LockPainter.wheel(wheel).contains(at))
                .findFirst();
    }

    @Override
    public List<AnimatedStep> moved(List<AnimatedStep> hops) {
        refusedNumber = NONE;
        return hops;
    }

    @Override
    public void refused(Step step) {
        refusedNumber = Lock.numberOf(Lock.turn(session.position(), step));
    }

    @Override
    public void paint(Graphics2D g, Dimension area) {
        g.transform(fit(area));
        boolean isLive = session.preview().isEmpty();
        Position position =
                session.preview().map(BoardModel.Preview::position).orElse(animator.shown(session.position()));
        painter.paintBody(g, text.get("lock.target"), isLive ? animator.finale() : 0);
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            boolean isSelected =
                    isLive && wheel == session.selected() && !session.game().isWon();
            painter.paintWheel(
                    g, position, wheel, isLive ? animator.offset(wheel).getY() : 0, isSelected);
        }
        session.hint().filter(hint -> isLive).ifPresent(hint -> paintHint(g, hint));
        paintForbidden(g);
    }

    private static void paintHint(Graphics2D g, Move hint) {
        Rectangle2D wheel = LockPainter.wheel(hint.piece());
        Direction way = hint.path().get(0);
        double y = wheel.getCenterY() + way.rows() * (wheel.getHeight() / 2 + 4);
        g.setColor(Color.WHITE);
        g.fill(new Ellipse2D.Double(wheel.getCenterX() - 19, y - 19, 38, 38));
        g.setColor(Palette.ADVICE);
        g.fill(new Ellipse2D.Double(wheel.getCenterX() - 16, y - 16, 32, 32));
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(4));
        g.draw(Painting.chevron(wheel.getCenterX(), y, way, 8));
    }

    private void paintForbidden(Graphics2D g) {
        List<Integer> shown = nearestForbidden();
        double middle = LockPainter.BODY_WIDTH / 2.0;
        g.setColor(ThemeColor.DESK_INK.color());
        String heading = shown.size() < forbidden.size()
                ? text.get("lock.nearest", shown.size(), forbidden.size())
                : text.get("lock.forbidden.count", shown.size());
        Painting.centre(g, heading, Painting.sans(Font.PLAIN, 17), middle, CHIPS_TOP - 18, LockPainter.BODY_WIDTH);
        for (int i = 0; i < shown.size(); i++) {
            int row = i / CHIPS_ACROSS;
            int across = Math.min(CHIPS_ACROSS, shown.size() - row * CHIPS_ACROSS);
            double x = middle + (i % CHIPS_ACROSS - across / 2.0) * CHIP_WIDTH;
            RoundRectangle2D chip = new RoundRectangle2D.Double(
                    x + 3, CHIPS_TOP + row * CHIP_HEIGHT + 2, CHIP_WIDTH - 6, CHIP_HEIGHT - 5, 8, 8);
            boolean isRefused = shown.get(i) == refusedNumber;
            g.setColor(isRefused ? Palette.MAIDEN : Painting.alpha(ThemeColor.DESK_INK.color(), 0.12));
            g.fill(chip);
            g.setColor(isRefused ? Color.WHITE : ThemeColor.DESK_INK.color());
            Painting.centre(
                    g,
                    Lock.digitsOf(shown.get(i)),
                    Painting.sans(isRefused ? Font.BOLD : Font.PLAIN, 17),
                    chip.getCenterX(),
                    chip.getCenterY(),
                    CHIP_WIDTH - 10);
        }
    }

    /** As many as there is room for, in their own order. */
    private List<Integer> nearestForbidden() {
        int here = Lock.numberOf(session.position());
        return forbidden.stream()
                .sorted(Comparator.comparingInt(number -> Lock.pressesBetween(here, number)))
                .limit(CHIPS_ACROSS * CHIP_ROWS)
                .sorted()
                .toList();
    }
}
