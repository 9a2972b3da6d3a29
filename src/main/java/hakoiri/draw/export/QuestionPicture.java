package hakoiri.draw.export;

import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.WrappedText;
import hakoiri.puzzle.Metric;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * An exam question on one printed page: the start, the task in full, a line for a name, and room to draw a search's tree. It knows
 * nothing of the tree itself, so it cannot give the answer away.
 */
public final class QuestionPicture implements Picture {
    /** Nobody could draw a larger tree on one page. */
    public static final int MAX_BOARDS = 100;

    private static final Dimension PUZZLE = new Dimension(300, 300);
    private static final double MAX_PUZZLE_SCALE = 0.55;
    private static final int GAP = 26;
    private static final int NAME_LINE = Page.TOP + 28;

    private final String title;
    private final Plan plan;
    private final Phrase extent;
    private final Diagram diagram;
    private final PaintStyle style;

    /** The extent is the sentence that says how far to search. */
    public QuestionPicture(String title, Plan plan, Phrase extent, Diagram diagram, PaintStyle style) {
        this.title = title;
        this.plan = plan;
        this.extent = extent;
        this.diagram = diagram;
        this.style = style;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Dimension size() {
        return Page.printedPixels();
    }

    @Override
    public boolean isPrintedPage() {
        return true;
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        g.scale(Page.PIXELS_PER_UNIT, Page.PIXELS_PER_UNIT);
        Text text = style.text();
        Page.paint(g, Page.PRINTED, title, text.get(plan.description(text)), style);
        int right = Page.PRINTED.width - Page.MARGIN;

        g.setColor(Diagram.INK);
        g.setFont(style.font(Font.PLAIN, 18));
        g.drawString(text.get("sheet.name"), Page.MARGIN, NAME_LINE);
        g.setStroke(Painting.pen(1));
        g.drawLine(
                Page.MARGIN + g.getFontMetrics().stringWidth(text.get("sheet.name")) + 8,
                NAME_LINE + 2,
                right,
                NAME_LINE + 2);

        int top = NAME_LINE + GAP;
        Graphics2D corner = (Graphics2D) g.create();
        corner.translate(Page.MARGIN, top);
        corner.transform(Painting.fit(diagram.size(), PUZZLE, MAX_PUZZLE_SCALE));
        diagram.paint(corner, style);
        corner.dispose();

        int left = Page.MARGIN + PUZZLE.width + GAP;
        double y = top;
        for (Phrase sentence : task()) {
            Font font = style.font(y == top ? Font.BOLD : Font.PLAIN, 16);
            y += 3 + WrappedText.of(text.get(sentence), font, right - left).paint(g, left, y);
        }

        double room = Math.max(y, top + PUZZLE.height) + GAP / 2.0;
        g.setColor(Diagram.MEDIUM);
        g.draw(new Rectangle2D.Double(
                Page.MARGIN, room, right - Page.MARGIN, Page.PRINTED.height - Page.MARGIN / 2.0 - room));
        g.dispose();
    }

    private List<Phrase> task() {
        Algorithm algorithm = plan.algorithm();
        List<Phrase> rules = SearchRules.of(plan);
        List<Phrase> task = new ArrayList<>();
        task.add(Phrase.of("sheet.task", rules.get(0), extent));
        task.addAll(rules.subList(1, rules.size()));
        if (algorithm.usesHeuristic()) {
            task.add(Phrase.of("sheet.h." + plan.heuristicName().id()));
            if (plan.problem().metric() != Metric.STEPS) {
                task.add(Phrase.of("sheet.h.capped." + plan.problem().metric().id()));
            }
            if (plan.weight() != 1) {
                task.add(Phrase.of("sheet.h.weight", plan.weight()));
            }
        }
        if (algorithm.hasRounds()) {
            task.add(Phrase.of("sheet.rounds." + algorithm.id()));
        }
        String values = !algorithm.usesHeuristic() ? "g" : algorithm == Algorithm.GREEDY ? "g, h" : "g, h, f";
        task.add(Phrase.of("sheet.write", values));
        return task;
    }
}
