package hakoiri.ui.map;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.maze.CellLook;
import hakoiri.search.watch.NodeSummary;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The frontier under a maze, as cards of numbers in the order in which the search will take them. A click selects one. */
final class MazeStrip extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double MARGIN = 10;
    private static final double HEIGHT = 38;
    private static final double GAP = 5;

    private final transient Text text;
    private final transient SearchModel search;

    MazeStrip(Text text, SearchModel search) {
        this.text = text;
        this.search = search;
        Widgets.named("mazeFrontier", text.get("count.waiting"), this);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                choose((int) ((UIScale.unscale(event.getX()) - MARGIN) / pitch()));
            }
        });
    }

    void refresh() {
        getAccessibleContext()
                .setAccessibleDescription(cards().stream().map(this::numbersOf).collect(Collectors.joining(", ")));
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(0, (int) HEIGHT + 8));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        List<NodeSummary<PackedBoard>> cards = cards();
        double pitch = pitch();
        double x = MARGIN;
        for (NodeSummary<PackedBoard> node : cards) {
            RoundRectangle2D card = new RoundRectangle2D.Double(x, 3, pitch - GAP, HEIGHT, 10, 10);
            boolean isSelected = search.selection()
                    .filter(chosen -> chosen.node() == node.number())
                    .isPresent();
            g.setColor(CellLook.WAITING.fill());
            g.fill(card);
            g.setColor(CellLook.WAITING.edge());
            g.setStroke(Painting.pen(isSelected ? 4 : 1.6));
            g.draw(card);
            g.setColor(CellLook.WAITING.ink());
            Painting.centre(
                    g,
                    numbersOf(node),
                    Fonts.sans(x == MARGIN ? Font.BOLD : Font.PLAIN, 13),
                    card.getCenterX(),
                    16,
                    pitch - 14);
            g.setColor(Painting.alpha(CellLook.WAITING.ink(), 0.65));
            Painting.centre(
                    g, StepText.label(node.number()), Fonts.sans(Font.PLAIN, 11), card.getCenterX(), 31, pitch - 14);
            x += pitch;
        }
        if (waiting() > cards.size()) {
            g.setColor(ThemeColor.LINK.color());
            Painting.centre(
                    g,
                    text.get("frontier.more", waiting() - cards.size()),
                    Fonts.sans(Font.BOLD, 13),
                    x + pitch / 2,
                    3 + HEIGHT / 2,
                    pitch);
        }
    }

    private String numbersOf(NodeSummary<PackedBoard> node) {
        Algorithm algorithm = search.plan().algorithm();
        if (algorithm == Algorithm.GREEDY) {
            return "h = " + node.heuristic();
        }
        return algorithm.usesHeuristic()
                ? node.depth() + "+" + node.heuristic() + " = " + (node.depth() + node.heuristic())
                : "g = " + node.depth();
    }

    private int waiting() {
        return search.snapshot().map(SearchSnapshot::waiting).orElse(0);
    }

    /** As many as fit, beside the count of the others if there are more. */
    private List<NodeSummary<PackedBoard>> cards() {
        int places = Math.max(1, (int) ((UIScale.unscale(getWidth()) - MARGIN) / pitch()));
        return search.snapshot().map(SearchSnapshot::frontier).orElse(List.of()).stream()
                .limit(waiting() > places ? places - 1 : places)
                .toList();
    }

    private double pitch() {
        Algorithm algorithm = search.plan().algorithm();
        return algorithm.usesHeuristic() && algorithm != Algorithm.GREEDY ? 96 : 68;
    }

    private void choose(int index) {
        List<NodeSummary<PackedBoard>> cards = cards();
        int node = index < 0 || index >= cards.size()
                ? SearchTree.NONE
                : search.snapshot().orElseThrow().numberInTree(Optional.of(cards.get(index)));
        if (node != SearchTree.NONE) {
            search.select(TreeSelection.of(node));
        }
    }
}
