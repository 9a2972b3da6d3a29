package hakoiri.ui.review;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.play.Review;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.swing.UIManager;

/** The distance from a win after each move, with the costliest detours marked. A click goes to a move, or to a detour. */
final class MovesLeftChart extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double LEFT = 30;
    private static final double MARGIN = 10;
    private static final double BADGE_WIDTH = 40;
    private static final double BADGE_HEIGHT = 16;

    /** The plot begins under the row of badges. */
    private static final double TOP = BADGE_HEIGHT + 12;

    private final transient ReviewModel model;

    MovesLeftChart(Text text, ReviewModel model) {
        this.model = model;
        Widgets.named("movesLeftChart", text.get("review.chart"), this);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                goTo(UIScale.unscale(event.getX()), UIScale.unscale(event.getY()));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    private void goTo(int x, int y) {
        Review review = model.review();
        if (!review.isJudged()) {
            return;
        }
        List<RoundRectangle2D> badges = badges(review);
        long move = (long) Math.floor((x - LEFT) / pitch(review));
        model.goTo(IntStream.range(0, badges.size())
                .filter(badge -> badges.get(badge).contains(x, y))
                .map(badge -> review.costliest().get(badge).first())
                .findFirst()
                .orElse((int) Math.max(0, Math.min(review.moves().length(), move))));
    }

    /** An unfinished game leaves room for the moves that it still needs. */
    private double pitch(Review review) {
        int moves = review.moves().length();
        return (UIScale.unscale(getWidth()) - LEFT - MARGIN) / Math.max(1, moves + review.leftAfter(moves));
    }

    private List<RoundRectangle2D> badges(Review review) {
        return badgesOver(
                review.costliest().stream()
                        .map(detour -> LEFT + detour.first() * pitch(review))
                        .toList(),
                UIScale.unscale(getWidth()));
    }

    /** A badge for each of these rising positions, as near above it as the chart's edges and the other badges allow. */
    static List<RoundRectangle2D> badgesOver(List<Double> positions, double width) {
        List<RoundRectangle2D> badges = new ArrayList<>();
        double gap = 3;
        double earliest = gap;
        for (double position : positions) {
            double latest = width - (positions.size() - badges.size()) * (BADGE_WIDTH + gap);
            double x = Math.max(earliest, Math.min(latest, position - BADGE_WIDTH / 2));
            badges.add(new RoundRectangle2D.Double(x, 4, BADGE_WIDTH, BADGE_HEIGHT, BADGE_HEIGHT, BADGE_HEIGHT));
            earliest = x + BADGE_WIDTH + gap;
        }
        return badges;
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(UIManager.getColor("List.background"));
        g.fillRect(0, 0, getWidth(), getHeight());
        Review review = model.review();
        if (!review.isJudged()) {
            return;
        }
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        int moves = review.moves().length();
        int most = Math.max(
                1, IntStream.rangeClosed(0, moves).map(review::leftAfter).max().orElse(1));
        double floor = UIScale.unscale(getHeight()) - MARGIN;
        IntToDoubleFunction x = move -> LEFT + move * pitch(review);
        IntToDoubleFunction y = left -> floor - left * (floor - TOP) / most;
        for (int left : new int[] {0, most}) {
            g.setColor(ThemeColor.QUIET.color());
            Painting.centre(
                    g, Integer.toString(left), Fonts.sans(Font.PLAIN, 10), LEFT / 2, y.applyAsDouble(left), LEFT - 6);
        }
        g.setColor(Painting.alpha(ThemeColor.QUIET.color(), 0.45));
        g.setStroke(Painting.pen(1));
        g.draw(new Line2D.Double(LEFT, floor, UIScale.unscale(getWidth()) - MARGIN, floor));
        g.setStroke(Painting.dashes(1.2f));
        g.draw(new Line2D.Double(
                LEFT, y.applyAsDouble(review.leftAfter(0)), x.applyAsDouble(review.leftAfter(0)), floor));
        model.cursor().ifPresent(move -> {
            g.setColor(Painting.alpha(ThemeColor.PATH.color(), 0.45));
            g.fill(new Rectangle2D.Double(
                    x.applyAsDouble(move) - 1,
                    TOP - 4,
                    Math.max(3, move < moves ? pitch(review) + 2 : 0),
                    floor - TOP + 4));
        });
        IntFunction<Point2D> after =
                done -> new Point2D.Double(x.applyAsDouble(done), y.applyAsDouble(review.leftAfter(done)));
        g.setColor(ThemeColor.LINK.color());
        g.setStroke(Painting.pen(pitch(review) < 3 ? 1.3 : 2));
        g.draw(line(after, 0, moves));
        drawDetours(g, review, after);
    }

    /** Each is tinted between its line and the distance at which it began, and has a badge with its cost. */
    private void drawDetours(Graphics2D g, Review review, IntFunction<Point2D> after) {
        List<RoundRectangle2D> badges = badges(review);
        Color color = ThemeColor.BAD.color();
        g.setStroke(Painting.pen(1));
        for (int i = 0; i < badges.size(); i++) {
            Review.Detour detour = review.costliest().get(i);
            RoundRectangle2D badge = badges.get(i);
            Point2D start = after.apply(detour.first());
            Path2D area = line(after, detour.first(), detour.last() + 1);
            area.lineTo(area.getCurrentPoint().getX(), start.getY() + 2);
            area.lineTo(start.getX(), start.getY() + 2);
            g.setColor(Painting.alpha(color, 0.25));
            g.fill(area);
            g.setColor(Painting.alpha(color, 0.6));
            g.draw(new Line2D.Double(badge.getCenterX(), badge.getMaxY(), start.getX(), start.getY()));
            g.setColor(color);
            g.fill(new Ellipse2D.Double(start.getX() - 3, start.getY() - 3, 6, 6));
            g.fill(badge);
            g.setColor(UIManager.getColor("List.background"));
            Painting.centre(
                    g,
                    "+" + detour.cost(),
                    Fonts.sans(Font.BOLD, 11),
                    badge.getCenterX(),
                    badge.getCenterY(),
                    BADGE_WIDTH - 6);
        }
    }

    private static Path2D line(IntFunction<Point2D> after, int from, int to) {
        Path2D line = new Path2D.Double();
        line.moveTo(after.apply(from).getX(), after.apply(from).getY());
        IntStream.rangeClosed(from + 1, to).mapToObj(after).forEach(point -> line.lineTo(point.getX(), point.getY()));
        return line;
    }
}
