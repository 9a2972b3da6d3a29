package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.lock.LockPainter;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Shows a lock, and turns the arrow keys and the mouse into presses. */
public final class LockView implements PuzzleView {
    /** A hand that moves a wheel by less than this part of a digit meant a click. */
    private static final double LEAST_DRAG = 0.15;

    private final BoardModel model;
    private final Animator animator;
    private final LockPainter painter;
    private Optional<Step> refusedStep = Optional.empty();

    /** While a wheel is held, the height at which the pointer would leave it at rest. */
    private OptionalDouble grip = OptionalDouble.empty();

    /** How many digits the held wheel has been pulled up from rest. */
    private double roll;

    private boolean wasDragged;

    public LockView(Lock lock, BoardModel model, Animator animator) {
        this.model = model;
        this.animator = animator;
        painter = new LockPainter(lock);
    }

    @Override
    public void arrow(Direction direction, boolean isRepeat) {
        if (direction.rows() == 0) {
            model.select(Math.floorMod(model.selected() + direction.columns(), Lock.WHEELS));
        } else {
            model.push(direction);
        }
    }

    @Override
    public void arrowWithShift(Direction direction) {
        arrow(direction, false);
    }

    @Override
    public void press(Dimension area, Point point) {
        Point2D at = locate(area, point);
        wheelAt(at).ifPresent(wheel -> {
            model.select(wheel);
            grip = OptionalDouble.of(at.getY());
            wasDragged = false;
        });
    }

    /** The wheel follows the pointer, and each digit that comes to the middle is one press. */
    @Override
    public void drag(Dimension area, Point point) {
        double y = locate(area, point).getY();
        while (grip.isPresent()) {
            roll = (grip.getAsDouble() - y) / LockPainter.DIGIT_PITCH;
            wasDragged |= Math.abs(roll) > LEAST_DRAG;
            if (Math.abs(roll) <= 0.6) {
                return;
            }
            Position before = model.position();
            model.push(roll > 0 ? Direction.DOWN : Direction.UP);
            // A forbidden number or a win makes the hand slip off.
            boolean goesOn = !model.position().equals(before) && !model.game().isWon();
            grip = goesOn
                    ? OptionalDouble.of(grip.getAsDouble() - Math.signum(roll) * LockPainter.DIGIT_PITCH)
                    : OptionalDouble.empty();
        }
        roll = 0;
    }

    /** A click on a neighbouring digit turns the wheel to it. */
    @Override
    public void release() {
        OptionalDouble clicked = wasDragged ? OptionalDouble.empty() : grip;
        grip = OptionalDouble.empty();
        roll = 0;
        clicked.ifPresent(y -> {
            Rectangle2D wheel = LockPainter.wheel(model.selected());
            double below = (y - wheel.getCenterY()) / wheel.getHeight();
            if (Math.abs(below) > 0.18) {
                model.push(below > 0 ? Direction.DOWN : Direction.UP);
            }
        });
    }

    @Override
    public void scroll(Dimension area, Point point, int clicks) {
        wheelAt(locate(area, point)).ifPresent(model::select);
        for (int click = 0; click < Math.abs(clicks); click++) {
            model.push(clicks > 0 ? Direction.DOWN : Direction.UP);
        }
    }

    private Point2D locate(Dimension area, Point point) {
        return Painting.unfit(painter.fit(area, UIScale.getUserScaleFactor()), point);
    }

    private static OptionalInt wheelAt(Point2D at) {
        return IntStream.range(0, Lock.WHEELS)
                .filter(wheel -> LockPainter.wheel(wheel).contains(at))
                .findFirst();
    }

    @Override
    public List<AnimatedStep> moved(List<AnimatedStep> steps) {
        refusedStep = Optional.empty();
        // A drag has already shown its press.
        return grip.isPresent() ? List.of() : steps;
    }

    @Override
    public void refused(Step step) {
        refusedStep = Optional.of(step);
    }

    @Override
    public void paint(Graphics2D g, Dimension area, PaintStyle style) {
        g.transform(painter.fit(area, style.uiScale()));
        boolean isLive = model.preview().isEmpty();
        Position position = model.preview().map(BoardModel.Preview::position).orElse(animator.shown(model.position()));
        painter.paintBody(g, isLive ? animator.winProgress() : 0, style);
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            boolean isSelected =
                    isLive && wheel == model.selected() && !model.game().isWon();
            painter.paintWheel(
                    g,
                    position,
                    wheel,
                    isLive ? animator.offset(wheel).getY() + (isSelected ? roll : 0) : 0,
                    isSelected);
        }
        (isLive ? model.hint() : model.preview().flatMap(BoardModel.Preview::arrow))
                .ifPresent(move -> LockPainter.paintArrow(g, move));
        painter.paintForbidden(g, model.position(), refusedStep.map(step -> Lock.turn(model.position(), step)), style);
    }

    @Override
    public Rectangle2D boundsOf(Dimension area, Position position, int piece) {
        return painter.fit(area, UIScale.getUserScaleFactor())
                .createTransformedShape(LockPainter.wheel(piece))
                .getBounds2D();
    }
}
