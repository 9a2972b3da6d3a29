package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.LockPainter;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.ui.model.AnimatedStep;
import hakoiri.ui.model.BoardModel;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Shows a lock, and turns the arrow keys and the mouse into presses. */
public final class LockView implements PuzzleView {
    private final BoardModel model;
    private final Animator animator;
    private final LockPainter painter;
    private Optional<Step> refusedStep = Optional.empty();

    public LockView(Lock lock, BoardModel model, Animator animator) {
        this.model = model;
        this.animator = animator;
        painter = new LockPainter(lock);
    }

    @Override
    public void arrow(Direction direction, boolean withShift) {
        if (direction.rows() == 0) {
            model.select(Math.floorMod(model.selected() + direction.columns(), Lock.WHEELS));
        } else {
            model.push(direction);
        }
    }

    /** A click on a neighbouring digit turns the wheel to it. */
    @Override
    public void press(Dimension area, Point point) {
        Point2D at = locate(area, point);
        wheelAt(at).ifPresent(wheel -> {
            model.select(wheel);
            double below = (at.getY() - LockPainter.wheel(wheel).getCenterY())
                    / LockPainter.wheel(wheel).getHeight();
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
        return steps;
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
                    g, position, wheel, isLive ? animator.offset(wheel).getY() : 0, isSelected);
        }
        model.hint().filter(hint -> isLive).ifPresent(hint -> LockPainter.paintArrow(g, hint));
        painter.paintForbidden(g, model.position(), refusedStep.map(step -> Lock.turn(model.position(), step)), style);
    }
}
