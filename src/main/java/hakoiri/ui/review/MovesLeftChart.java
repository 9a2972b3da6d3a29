package hakoiri.ui.review;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.play.Review;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.swing.UIManager;

/** The distance from a win after each move, over the line of a perfect game. A click goes to that move. */
final class MovesLeftChart extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double LEFT = 30;
    private static final double MARGIN = 10;

    private final transient ReviewModel model;

    MovesLeftChart(Text text, ReviewModel model) {
        this.model = model;
        Widgets.named("movesLeftChart", text.get("review.chart"), this);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Review review = model.review();
                if (review.isJudged()) {
                    long move = (long) Math.floor((UIScale.unscale(event.getX()) - LEFT) / pitch(review));
                    model.goTo((int) Math.max(0, Math.min(review.moves().length(), move)));
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    /** An unfinished game leaves room for the moves that it still needs. */
    private double pitch(Review review) {
        int moves = review.moves().length();
        return (UIScale.unscale(getWidth()) - LEFT - MARGIN) / Math.max(1, moves + review.leftAfter(moves));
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
        IntToDoubleFunction y = left -> floor - left * (floor - MARGIN) / most;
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
                    x.applyAsDouble(move) - 1, 0, Math.max(3, move < moves ? pitch(review) + 2 : 0), floor + MARGIN));
        });
        Path2D line = new Path2D.Double();
        line.moveTo(LEFT, y.applyAsDouble(review.leftAfter(0)));
        IntStream.rangeClosed(1, moves)
                .forEach(done -> line.lineTo(x.applyAsDouble(done), y.applyAsDouble(review.leftAfter(done))));
        g.setColor(ThemeColor.LINK.color());
        g.setStroke(Painting.pen(2));
        g.draw(line);
        g.setColor(ThemeColor.BAD.color());
        for (int move : review.mistakes()) {
            g.fill(new Ellipse2D.Double(
                    x.applyAsDouble(move + 1) - 3.5, y.applyAsDouble(review.leftAfter(move + 1)) - 3.5, 7, 7));
        }
    }
}
