package hakoiri.ui.map;

import hakoiri.draw.Painting;
import hakoiri.draw.maze.CellLook;
import hakoiri.search.watch.NodeSummary;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.StepText;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.search.TreeSelection;
import hakoiri.ui.tree.StripContent;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The strip under a picture that already shows each node, so that a card has only its number and the values that rank it. */
public final class NumberCards implements StripContent {
    private static final double TOP = 3;
    private static final double HEIGHT = 38;
    private static final double GAP = 5;

    private final ShownSearch search;

    public NumberCards(ShownSearch search) {
        this.search = search;
    }

    @Override
    public int total() {
        return search.snapshot().map(SearchSnapshot::waiting).orElse(0);
    }

    @Override
    public List<? extends StripCard> cards(int room) {
        return frontier(room).map(NumberCard::new).toList();
    }

    @Override
    public String describe(int room) {
        return frontier(room).map(this::numbersOf).collect(Collectors.joining(", "));
    }

    @Override
    public double preferredHeight() {
        return HEIGHT + 8;
    }

    @Override
    public double pitch(double height) {
        Algorithm algorithm = search.plan().algorithm();
        return algorithm.usesHeuristic() && algorithm != Algorithm.GREEDY ? 96 : 68;
    }

    @Override
    public double centreY(double height) {
        return TOP + HEIGHT / 2;
    }

    @Override
    public Color countColor() {
        return ThemeColor.LINK.color();
    }

    private Stream<NodeSummary<PackedBoard>> frontier(int most) {
        return search.snapshot().map(SearchSnapshot::frontier).orElse(List.of()).stream()
                .limit(most);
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

    private final class NumberCard implements StripCard {
        private final NodeSummary<PackedBoard> node;

        NumberCard(NodeSummary<PackedBoard> node) {
            this.node = node;
        }

        @Override
        public void paint(Graphics2D g, double height, boolean isLeftmost) {
            double pitch = pitch(height);
            RoundRectangle2D card = new RoundRectangle2D.Double(0, TOP, pitch - GAP, HEIGHT, 10, 10);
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
                    g, StepText.label(node.number()), Fonts.sans(Font.BOLD, 14), card.getCenterX(), 14, pitch - 14);
            Painting.centre(g, numbersOf(node), Fonts.sans(Font.PLAIN, 12), card.getCenterX(), 31, pitch - 14);
        }

        @Override
        public void select() {
            int number = search.snapshot().orElseThrow().numberInTree(Optional.of(node));
            if (number != SearchTree.NONE) {
                search.select(TreeSelection.of(number));
            }
        }
    }
}
