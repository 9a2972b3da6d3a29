package hakoiri.ui.tree;

import hakoiri.draw.Painting;
import hakoiri.solve.Algorithm;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.tree.StripContent.StripCard;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;

/**
 * The row of cards under a tree or a maze, which shows the frontier in the order in which the search will take it. It shows as
 * many cards as fit, and then the count of the others. A click selects a card's node.
 */
public final class FrontierStrip extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double MARGIN = 10;

    private final transient Text text;
    private final transient StripContent content;

    public FrontierStrip(Text text, String name, StripContent content) {
        this.text = text;
        this.content = content;
        Widgets.named(name, text.get("count.waiting"), this);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                select((int) ((unscaled(event.getX()) - MARGIN) / pitch()));
            }
        });
    }

    /** "Queue: 8 waiting, next on the left". */
    public static String heading(Text text, ShownSearch search) {
        Algorithm algorithm = search.plan().algorithm();
        if (!algorithm.isTextbook()) {
            return text.get("frontier.none");
        }
        String kind = text.get("frontier." + algorithm.frontier().name().toLowerCase(Locale.ROOT));
        return search.snapshot()
                .map(shown -> {
                    String waiting = text.get("frontier.heading", kind, shown.waiting());
                    return shown.limit().isEmpty()
                            ? waiting
                            : text.get(
                                    algorithm.usesHeuristic() ? "frontier.limit.f" : "frontier.limit.depth",
                                    waiting,
                                    shown.limit().getAsInt());
                })
                .orElse(kind);
    }

    public void refresh() {
        getAccessibleContext().setAccessibleDescription(content.describe(room()));
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, (int) (scale() * content.preferredHeight()));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(scale(), scale());
        double height = unscaled(getHeight());
        List<? extends StripCard> cards = content.cards(room());
        for (int i = 0; i < cards.size(); i++) {
            Graphics2D slot = (Graphics2D) g.create();
            slot.translate(MARGIN + i * pitch(), 0);
            cards.get(i).paint(slot, height, i == 0);
            slot.dispose();
        }
        int more = content.total() - content.skipped(room()) - cards.size();
        if (more > 0) {
            g.setColor(content.countColor());
            Painting.centre(
                    g,
                    text.get("frontier.more", more),
                    Fonts.sans(Font.BOLD, 13),
                    MARGIN + (cards.size() + 0.5) * pitch(),
                    content.centreY(height),
                    pitch());
        }
    }

    /** How many cards fit. If not all do, the last slot is kept for the count of the others. */
    private int room() {
        int slots = Math.max(1, (int) ((unscaled(getWidth()) - MARGIN) / pitch()));
        return content.total() > slots ? slots - 1 : slots;
    }

    private double pitch() {
        return content.pitch(unscaled(getHeight()));
    }

    private void select(int index) {
        List<? extends StripCard> cards = content.cards(room());
        if (index >= 0 && index < cards.size()) {
            cards.get(index).select();
        }
    }
}
