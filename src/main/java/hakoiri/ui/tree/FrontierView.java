package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.tree.NodeLook;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeColors;
import hakoiri.search.watch.NodeSummary;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The boards that wait, in the order in which the search will take them. A click selects one in the tree. */
final class FrontierView extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double PICTURE_HEIGHT = 52;
    private static final double CAPTIONS_HEIGHT = 36;
    private static final double MARGIN = 10;

    /** Marking a board's move takes following its whole path, which is too slow in the depths of a depth-first search. */
    private static final int DEEPEST_WITH_MOVE = 1000;

    private final transient Text text;
    private final transient SearchModel search;
    private final transient NodePainter nodes;

    FrontierView(Text text, SearchModel search, NodePainter nodes) {
        this.text = text;
        this.search = search;
        this.nodes = nodes;
        Widgets.named("frontier", text.get("count.waiting"), this);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                choose((int) ((UIScale.unscale(event.getX()) - MARGIN) / pitch()));
            }
        });
    }

    /** "Queue: 8 waiting, next on the left". */
    String heading() {
        Algorithm algorithm = search.settings().algorithm();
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

    void refresh() {
        getAccessibleContext()
                .setAccessibleDescription(waiting().stream()
                        .limit(12)
                        .map(node -> StepText.label(node.number()))
                        .collect(Collectors.joining(" ")));
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(
                new Dimension(0, (int) (Math.min(PICTURE_HEIGHT, nodes.size().height()) + CAPTIONS_HEIGHT + 6)));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        TreeColors colors = TreeView.colors();
        List<NodeSummary<PackedBoard>> waiting = waiting();
        int total = search.snapshot().map(SearchSnapshot::waiting).orElse(0);
        int room = Math.max(1, (int) ((UIScale.unscale(getWidth()) - MARGIN) / pitch()));
        int shown = Math.min(waiting.size(), total > room ? room - 1 : room);
        double height = nodes.size().height() * scale();
        for (int i = 0; i < shown; i++) {
            NodeSummary<PackedBoard> node = waiting.get(i);
            double x = MARGIN + (i + 0.5) * pitch();
            Graphics2D at = (Graphics2D) g.create();
            at.translate(x, 6 + height / 2);
            at.scale(scale(), scale());
            int number = numberInTree(node);
            BoardTree tree = search.tree().orElseThrow();
            BoardTree.Item item =
                    number == SearchTree.NONE || node.depth() > DEEPEST_WITH_MOVE ? null : tree.item(number);
            nodes.paintBoard(
                    at,
                    item == null ? tree.space().positionOf(node.state()) : item.position(),
                    item == null ? null : item.move(),
                    NodeLook.WAITING,
                    colors,
                    Themes.paintStyle(text));
            at.dispose();
            g.setColor(colors.waiting());
            Painting.centre(
                    g,
                    StepText.label(node.number()),
                    Fonts.sans(i == 0 ? Font.BOLD : Font.PLAIN, 11.5),
                    x,
                    height + 17,
                    pitch() - 4);
            g.setColor(ThemeColor.QUIET.color());
            Painting.centre(g, detailOf(node), Fonts.sans(Font.PLAIN, 11), x, height + 31, pitch() - 6);
        }
        if (total > shown) {
            g.setColor(colors.waiting());
            Painting.centre(
                    g,
                    text.get("frontier.more", total - shown),
                    Fonts.sans(Font.BOLD, 13),
                    MARGIN + (shown + 0.5) * pitch(),
                    6 + height / 2,
                    pitch());
        }
    }

    private String detailOf(NodeSummary<PackedBoard> node) {
        return usesHeuristic()
                ? "g" + node.depth() + " h" + node.heuristic() + " f" + (node.depth() + node.heuristic())
                : text.get("tree.depth", node.depth());
    }

    private boolean usesHeuristic() {
        return search.settings().algorithm().usesHeuristic();
    }

    private void choose(int index) {
        if (index >= 0 && index < waiting().size() && numberInTree(waiting().get(index)) != SearchTree.NONE) {
            int number = numberInTree(waiting().get(index));
            search.select(TreeSelection.of(number));
            search.found.send(number);
        }
    }

    private int numberInTree(NodeSummary<PackedBoard> node) {
        return search.snapshot().orElseThrow().numberInTree(Optional.of(node));
    }

    private List<NodeSummary<PackedBoard>> waiting() {
        return search.snapshot().map(SearchSnapshot::frontier).orElse(List.of());
    }

    private double scale() {
        return Math.max(
                0.1,
                Math.min(
                        1,
                        (UIScale.unscale(getHeight()) - CAPTIONS_HEIGHT - 6)
                                / nodes.size().height()));
    }

    private double pitch() {
        return Math.max(usesHeuristic() ? 80 : 62, nodes.size().width() * scale() + 14);
    }
}
