package hakoiri.draw.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paints one node about the origin: as a small board in a frame that tells its state, or as a dot. */
public final class NodePainter {
    private static final int MOST_ARROWS = 4;
    private static final int MOST_CACHED = 1500;

    private record Thumbnail(Position position, @Nullable Move move) {}

    private final Puzzle puzzle;
    private final PuzzlePainter painter;
    private final NodeSize size;
    private final Map<Thumbnail, BufferedImage> images = new HashMap<>();
    private double imageScale;

    public NodePainter(Puzzle puzzle, PuzzlePainter painter) {
        this.puzzle = puzzle;
        this.painter = painter;
        size = NodeSize.of(painter);
    }

    public NodeSize size() {
        return size;
    }

    /** A move in a few characters, such as "D →↓". */
    public String labelOf(Move move) {
        List<Move> slides =
                Move.group(move.steps(), move.path().size() <= MOST_ARROWS - 1 ? Metric.STEPS : Metric.SLIDES);
        StringBuilder label = new StringBuilder(puzzle.wording().labelOf(move.piece())).append(' ');
        slides.stream()
                .limit(MOST_ARROWS)
                .forEach(slide -> label.append(slide.path().get(0).arrow()));
        return label + (slides.size() > MOST_ARROWS ? "…" : "");
    }

    public void paintBoard(
            Graphics2D g, Position position, @Nullable Move move, NodeLook look, TreeColors colors, PaintStyle style) {
        Composite solid = g.getComposite();
        if (look.isDimmed()) {
            g.setComposite(AlphaComposite.SrcOver.derive(look == NodeLook.FORBIDDEN ? 0.6f : 0.4f));
        }
        paintThumbnail(g, new Thumbnail(position, move), style);
        g.setComposite(solid);
        paintFrame(g, size.width(), size.height(), look, colors);
    }

    private void paintThumbnail(Graphics2D board, Thumbnail thumbnail, PaintStyle style) {
        Graphics2D g = (Graphics2D) board.create();
        g.translate(-size.width() / 2, -size.height() / 2);
        AffineTransform toScreen = g.getTransform();
        if (style.cacheImages()) {
            if (toScreen.getScaleX() != imageScale || images.size() > MOST_CACHED) {
                imageScale = toScreen.getScaleX();
                images.clear();
            }
            g.setTransform(new AffineTransform());
            g.drawImage(
                    images.computeIfAbsent(thumbnail, this::render),
                    (int) Math.round(toScreen.getTranslateX()),
                    (int) Math.round(toScreen.getTranslateY()),
                    null);
        } else {
            paintPlain(g, thumbnail);
        }
        g.dispose();
    }

    private BufferedImage render(Thumbnail thumbnail) {
        BufferedImage image = new BufferedImage(
                (int) (size.width() * imageScale) + 1,
                (int) (size.height() * imageScale) + 1,
                BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.scale(imageScale, imageScale);
        paintPlain(g, thumbnail);
        g.dispose();
        return image;
    }

    private void paintPlain(Graphics2D g, Thumbnail thumbnail) {
        Dimension area = new Dimension((int) Math.round(size.width()), (int) Math.round(size.height()));
        painter.paintThumbnail(g, area, thumbnail.position(), thumbnail.move());
    }

    /** The marks round a picture of this size. */
    static void paintFrame(Graphics2D g, double width, double height, NodeLook look, TreeColors colors) {
        g.setColor(colors.of(look));
        switch (look) {
            case EXPANDING -> {
                g.setStroke(Painting.pen(3.5));
                g.draw(around(width, height, 1));
                g.setStroke(Painting.pen(1.5));
                g.draw(around(width, height, 5.5));
            }
            case WAITING, SOLUTION -> {
                g.setStroke(Painting.pen(3.5));
                g.draw(around(width, height, 1));
                paintDot(g, width / 2, -height / 2, look == NodeLook.SOLUTION ? 8 : 5.5, look, colors);
            }
            case CUT_OFF, REPEAT -> {
                g.setStroke(look == NodeLook.REPEAT ? Painting.dashes(1.6f) : Painting.pen(1.6));
                g.draw(around(width, height, 2));
                if (look == NodeLook.CUT_OFF) {
                    g.fill(new Rectangle2D.Double(-width / 2 - 6, height / 2, width + 12, 4));
                }
            }
            case FORBIDDEN, REPLACED -> {
                g.setColor(look == NodeLook.REPLACED ? colors.quiet() : colors.limit());
                g.setStroke(Painting.pen(3));
                g.draw(new Line2D.Double(-width / 2, height / 2, width / 2, -height / 2));
                if (look == NodeLook.FORBIDDEN) {
                    g.draw(around(width, height, 1));
                }
            }
            case DUPLICATE -> {
                g.fill(new Ellipse2D.Double(-width / 2 - 10, -height / 2 - 10, 20, 20));
                g.setColor(colors.background());
                g.fill(new Rectangle2D.Double(-width / 2 - 5.5, -height / 2 - 4.5, 11, 3));
                g.fill(new Rectangle2D.Double(-width / 2 - 5.5, -height / 2 + 1.5, 11, 3));
            }
            case EXPANDED, KEPT -> {}
        }
    }

    static RoundRectangle2D around(double width, double height, double gap) {
        return new RoundRectangle2D.Double(
                -width / 2 - gap, -height / 2 - gap, width + 2 * gap, height + 2 * gap, 6 + 2 * gap, 6 + 2 * gap);
    }

    /** A node seen from far away. Each state has a shape of its own. */
    static void paintDot(Graphics2D g, double x, double y, double radius, NodeLook look, TreeColors colors) {
        Ellipse2D disc = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        g.setStroke(Painting.pen(Math.max(1, radius * 0.45)));
        if (look == NodeLook.WAITING || look == NodeLook.SOLUTION) {
            g.setColor(colors.background());
            g.fill(disc);
        }
        g.setColor(colors.of(look));
        switch (look) {
            case EXPANDED -> g.fill(disc);
            case KEPT -> g.fill(new Ellipse2D.Double(x - radius * 0.6, y - radius * 0.6, radius * 1.2, radius * 1.2));
            case WAITING -> g.draw(disc);
            case DUPLICATE ->
                g.draw(new Rectangle2D.Double(x - 1.5 * radius, y - 1.5 * radius, 3 * radius, 3 * radius));
            case EXPANDING -> g.fill(Painting.star(x, y, radius * 1.7, 2, 1));
            case SOLUTION -> g.fill(Painting.star(x, y, radius * 1.45, 5, 0.48));
            case CUT_OFF -> g.fill(new Rectangle2D.Double(x - radius, y - radius * 0.45, 2 * radius, radius * 0.9));
            case REPEAT, REPLACED, FORBIDDEN -> {
                g.draw(new Line2D.Double(x - radius * 0.7, y + radius * 0.7, x + radius * 0.7, y - radius * 0.7));
                if (look == NodeLook.REPEAT) {
                    g.draw(new Line2D.Double(x - radius * 0.7, y - radius * 0.7, x + radius * 0.7, y + radius * 0.7));
                } else {
                    g.draw(disc);
                }
            }
        }
    }
}
