package hakoiri.draw.maze;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.text.Phrase;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The key under a maze. It depends on the plan and not on the moment, so the maze stays in place from step to step. */
public final class MazeLegend {
    private static final double LINE = 22;
    private static final double SWATCH = 15;
    private static final double GAP = 18;
    private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

    private record LegendItem(CellLook look, String words) {}

    private final MazeScene scene;
    private final PaintStyle style;
    private final Font font;
    private final double width;
    private final double scale;

    public MazeLegend(MazeScene scene, PaintStyle style, int width, double scale) {
        this.scene = scene;
        this.style = style;
        this.width = width / scale;
        this.scale = scale;
        font = style.font(Font.PLAIN, 13);
    }

    public int height() {
        return (int) Math.ceil(scale * (LINE * (lines().size() + 1) + 4));
    }

    /** Paints it below the origin. */
    public void paint(Graphics2D graphics, boolean showsNumbers) {
        Graphics2D g = Painting.smooth(graphics);
        g.scale(scale, scale);
        double y = LINE / 2;
        for (List<LegendItem> line : lines()) {
            double x = (width - widthOf(line) + GAP) / 2;
            for (LegendItem entry : line) {
                paintSwatch(
                        g,
                        entry.look(),
                        new RoundRectangle2D.Double(x, y - SWATCH / 2, SWATCH, SWATCH, 5, 5),
                        showsNumbers);
                g.setColor(style.textColor());
                g.setFont(font);
                g.drawString(entry.words(), (float) (x + SWATCH + 6), (float) (y + 4.7));
                x += widthOf(List.of(entry));
            }
            y += LINE;
        }
        g.setColor(Painting.alpha(style.textColor(), 0.8));
        Painting.centre(g, style.text().get(explanation(showsNumbers)), font, width / 2, y, width - GAP);
        g.dispose();
    }

    private Phrase explanation(boolean showsNumbers) {
        List<Phrase> parts = new ArrayList<>();
        if (showsNumbers) {
            parts.add(Phrase.of(
                    scene.showsSum() ? "maze.f" : scene.plan().algorithm().usesHeuristic() ? "maze.h" : "maze.g"));
            parts.add(Phrase.of("maze.arrows"));
            if (!scene.plan().remembersVisited()) {
                parts.add(Phrase.of("maze.copies"));
            }
        } else if (scene.values().getCount() == 0) {
            parts.add(Phrase.of("maze.shade", scene.letter()));
        } else {
            parts.add(Phrase.of(
                    "maze.shades",
                    scene.letter(),
                    scene.values().getMin(),
                    scene.values().getMax()));
        }
        if (scene.maze().shape().size() > 1) {
            parts.add(Phrase.of("maze.firstCell"));
        }
        return Phrase.joined(parts);
    }

    private static void paintSwatch(Graphics2D g, CellLook look, RoundRectangle2D swatch, boolean showsNumbers) {
        if (showsNumbers) {
            g.setColor(look.fill());
            g.fill(swatch);
            g.setColor(look.edge());
            g.setStroke(Painting.pen(look == CellLook.PATH ? 1.2 : 2));
            g.draw(swatch);
        } else if (look == CellLook.PATH || look == CellLook.SOLUTION) {
            g.setColor((look == CellLook.PATH ? CellLook.EXPANDING : look).edge());
            g.setStroke(Painting.pen(3));
            g.draw(new Line2D.Double(swatch.getX(), swatch.getCenterY(), swatch.getMaxX(), swatch.getCenterY()));
        } else {
            g.setPaint(
                    look == CellLook.EXPANDED
                            ? new GradientPaint(
                                    (float) swatch.getX(),
                                    0,
                                    MazePainter.shade(0),
                                    (float) swatch.getMaxX(),
                                    0,
                                    MazePainter.shade(1))
                            : look.solid());
            g.fill(swatch);
        }
    }

    private List<List<LegendItem>> lines() {
        List<CellLook> looks =
                new ArrayList<>(List.of(CellLook.START, CellLook.EXPANDING, CellLook.WAITING, CellLook.EXPANDED));
        if (scene.plan().algorithm().hasRounds()) {
            looks.add(CellLook.CUT_OFF);
            if (scene.plan().remembersVisited()) {
                looks.add(CellLook.KEPT);
            }
        }
        looks.addAll(List.of(CellLook.PATH, CellLook.SOLUTION));
        List<List<LegendItem>> lines = new ArrayList<>();
        for (CellLook look : looks) {
            LegendItem entry = new LegendItem(look, style.text().get(look.phrase()));
            if (lines.isEmpty() || widthOf(lines.get(lines.size() - 1)) + widthOf(List.of(entry)) > width) {
                lines.add(new ArrayList<>());
            }
            lines.get(lines.size() - 1).add(entry);
        }
        return lines;
    }

    private double widthOf(List<LegendItem> entries) {
        return entries.stream()
                .mapToDouble(entry -> SWATCH
                        + 6
                        + font.getStringBounds(entry.words(), METRICS).getWidth()
                        + GAP)
                .sum();
    }
}
