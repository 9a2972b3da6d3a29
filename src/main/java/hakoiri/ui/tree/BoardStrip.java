package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.tree.NodeLook;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeColors;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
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
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The boards under the tree: those that wait, in the order in which the search will take them, and once there is a solution,
 * the boards along it. A click selects one in the tree.
 */
public final class BoardStrip extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final double PICTURE_HEIGHT = 52;
    private static final double CAPTIONS_HEIGHT = 36;
    private static final double MARGIN = 10;
    /** Marking a board's move takes following its whole path, which is too slow in the depths of a depth-first search. */
    private static final int DEEPEST_WITH_MOVE = 1000;

    /** The node is {@link SearchTree#NONE} for a board that the tree lacks. */
    private record StripCard(Position position, @Nullable Move move, int node, String label, String detail) {}

    private final transient Text text;
    private final transient SearchModel search;
    private final transient NodePainter nodes;

    BoardStrip(Text text, SearchModel search, NodePainter nodes) {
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

    String heading() {
        return search.solution().isPresent() ? text.get("frontier.solution") : frontierHeading(text, search);
    }

    /** "Queue: 8 waiting, next on the left". */
    public static String frontierHeading(Text text, SearchModel search) {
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

    void refresh() {
        getAccessibleContext()
                .setAccessibleDescription(
                        cards(12).stream().map(StripCard::label).collect(Collectors.joining(" ")));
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
        NodeLook look = search.solution().isPresent() ? NodeLook.SOLUTION : NodeLook.WAITING;
        Color color = look == NodeLook.SOLUTION ? colors.solution() : colors.waiting();
        List<StripCard> cards = cards(room());
        double height = nodes.size().height() * scale();
        for (int i = 0; i < cards.size(); i++) {
            StripCard card = cards.get(i);
            double x = MARGIN + (i + 0.5) * pitch();
            Graphics2D at = (Graphics2D) g.create();
            at.translate(x, 6 + height / 2);
            at.scale(scale(), scale());
            nodes.paintBoard(at, card.position(), card.move(), look, colors, Themes.paintStyle(text));
            at.dispose();
            g.setColor(color);
            Painting.centre(
                    g,
                    card.label(),
                    Fonts.sans(i == 0 || look == NodeLook.SOLUTION ? Font.BOLD : Font.PLAIN, 11.5),
                    x,
                    height + 17,
                    pitch() - 4);
            g.setColor(ThemeColor.QUIET.color());
            Painting.centre(g, card.detail(), Fonts.sans(Font.PLAIN, 11), x, height + 31, pitch() - 6);
        }
        int more = total() - first() - cards.size();
        if (more > 0) {
            g.setColor(color);
            Painting.centre(
                    g,
                    text.get("frontier.more", more),
                    Fonts.sans(Font.BOLD, 13),
                    MARGIN + (cards.size() + 0.5) * pitch(),
                    6 + height / 2,
                    pitch());
        }
    }

    private int total() {
        return search.solution()
                .map(line -> line.length() + 1)
                .orElse(search.snapshot().map(SearchSnapshot::waiting).orElse(0));
    }

    /** How many cards fit, beside the count of the others if there are more. */
    private int room() {
        int places = Math.max(1, (int) ((UIScale.unscale(getWidth()) - MARGIN) / pitch()));
        return total() > places ? places - 1 : places;
    }

    /** A long solution is shown around the depth of the selected board. */
    private int first() {
        int depth = search.selection()
                .map(chosen -> search.tree().orElseThrow().nodes().depth(chosen.node()))
                .orElse(0);
        return search.solution().isEmpty() ? 0 : Math.max(0, Math.min(depth - room() / 2, total() - room()));
    }

    private List<StripCard> cards(int most) {
        Optional<MoveSequence> solution = search.solution();
        if (solution.isEmpty()) {
            return search.snapshot().map(SearchSnapshot::frontier).orElse(List.of()).stream()
                    .limit(most)
                    .map(this::cardOf)
                    .toList();
        }
        int[] path = search.goal() == SearchTree.NONE
                ? new int[0]
                : search.tree().orElseThrow().nodes().pathTo(search.goal());
        return IntStream.range(first(), total())
                .limit(most)
                .mapToObj(depth -> {
                    Move move = depth == 0 ? null : solution.get().move(depth - 1);
                    return new StripCard(
                            solution.get().after(depth),
                            move,
                            depth < path.length ? path[depth] : SearchTree.NONE,
                            move == null ? text.get("tree.start") : nodes.labelOf(move),
                            text.get("tree.depth", depth));
                })
                .toList();
    }

    private StripCard cardOf(NodeSummary<PackedBoard> node) {
        BoardTree tree = search.tree().orElseThrow();
        int number = search.snapshot().orElseThrow().numberInTree(Optional.of(node));
        String label = StepText.label(node.number());
        String detail = usesHeuristic()
                ? "g" + node.depth() + " h" + node.heuristic() + " f" + (node.depth() + node.heuristic())
                : text.get("tree.depth", node.depth());
        if (number == SearchTree.NONE || node.depth() > DEEPEST_WITH_MOVE) {
            return new StripCard(tree.space().positionOf(node.state()), null, number, label, detail);
        }
        BoardTree.Item item = tree.item(number);
        return new StripCard(item.position(), item.move(), number, label, detail);
    }

    private boolean usesHeuristic() {
        return search.strategy().algorithm().usesHeuristic();
    }

    private void choose(int index) {
        List<StripCard> cards = cards(room());
        if (index >= 0 && index < cards.size() && cards.get(index).node() != SearchTree.NONE) {
            search.select(TreeSelection.of(cards.get(index).node()));
            search.found.send(cards.get(index).node());
        }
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
