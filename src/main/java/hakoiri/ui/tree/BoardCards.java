package hakoiri.ui.tree;

import hakoiri.draw.Painting;
import hakoiri.draw.tree.NodeLook;
import hakoiri.draw.tree.NodePainter;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.search.watch.NodeSummary;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The strip under the tree: small boards of the frontier or, once there is a solution, of the positions along it. */
final class BoardCards implements StripContent {
    private static final double PICTURE_HEIGHT = 52;
    private static final double CAPTIONS_HEIGHT = 36;
    private static final double TOP = 6;
    private static final int MOST_DESCRIBED = 12;
    /** Marking a board's move takes following its whole path, which is too slow for the deep nodes of a depth-first search. */
    private static final int DEEPEST_WITH_MOVE = 1000;

    private final Text text;
    private final SearchModel search;
    private final NodePainter nodes;

    BoardCards(Text text, SearchModel search, NodePainter nodes) {
        this.text = text;
        this.search = search;
        this.nodes = nodes;
    }

    String heading() {
        return search.solution().isPresent() ? text.get("frontier.solution") : FrontierStrip.heading(text, search);
    }

    @Override
    public int total() {
        return search.solution()
                .map(line -> line.length() + 1)
                .orElse(search.snapshot().map(SearchSnapshot::waiting).orElse(0));
    }

    /** A long solution is shown around the depth of the selected board. */
    @Override
    public int skipped(int room) {
        int depth = search.selection()
                .map(chosen -> search.tree().orElseThrow().nodes().depth(chosen.node()))
                .orElse(0);
        return search.solution().isEmpty() ? 0 : Math.max(0, Math.min(depth - room / 2, total() - room));
    }

    @Override
    public List<? extends StripCard> cards(int room) {
        return cards(skipped(room), room);
    }

    @Override
    public String describe(int room) {
        return cards(skipped(room), MOST_DESCRIBED).stream()
                .map(card -> card.label)
                .collect(Collectors.joining(" "));
    }

    @Override
    public double preferredHeight() {
        return Math.min(PICTURE_HEIGHT, nodes.size().height()) + CAPTIONS_HEIGHT + TOP;
    }

    @Override
    public double pitch(double height) {
        return Math.max(usesHeuristic() ? 80 : 62, nodes.size().width() * scale(height) + 14);
    }

    @Override
    public double centreY(double height) {
        return TOP + nodes.size().height() * scale(height) / 2;
    }

    @Override
    public Color countColor() {
        return search.solution().isPresent()
                ? TreeView.colors().solution()
                : TreeView.colors().waiting();
    }

    private List<BoardCard> cards(int first, int most) {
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
        return IntStream.range(first, total())
                .limit(most)
                .mapToObj(depth -> {
                    Move move = depth == 0 ? null : solution.get().move(depth - 1);
                    return new BoardCard(
                            solution.get().after(depth),
                            move,
                            depth < path.length ? path[depth] : SearchTree.NONE,
                            move == null ? text.get("tree.start") : nodes.labelOf(move),
                            text.get("tree.cardDepth", depth));
                })
                .toList();
    }

    private BoardCard cardOf(NodeSummary<PackedBoard> node) {
        BoardTree tree = search.tree().orElseThrow();
        int number = search.snapshot().orElseThrow().numberInTree(Optional.of(node));
        String label = StepText.label(node.number());
        String detail = usesHeuristic()
                ? "g" + node.depth() + " h" + node.heuristic() + " f" + (node.depth() + node.heuristic())
                : text.get("tree.cardDepth", node.depth());
        if (number == SearchTree.NONE || node.depth() > DEEPEST_WITH_MOVE) {
            return new BoardCard(tree.space().positionOf(node.state()), null, number, label, detail);
        }
        BoardTree.Item item = tree.item(number);
        return new BoardCard(item.position(), item.move(), number, label, detail);
    }

    private boolean usesHeuristic() {
        return search.strategy().algorithm().usesHeuristic();
    }

    private double scale(double height) {
        return Math.max(
                0.1, Math.min(1, (height - CAPTIONS_HEIGHT - TOP) / nodes.size().height()));
    }

    private final class BoardCard implements StripCard {
        private final Position position;
        private final @Nullable Move move;
        /** It is {@link SearchTree#NONE} for a board that the tree lacks. */
        private final int node;

        private final String label;
        private final String detail;

        BoardCard(Position position, @Nullable Move move, int node, String label, String detail) {
            this.position = position;
            this.move = move;
            this.node = node;
            this.label = label;
            this.detail = detail;
        }

        @Override
        public void paint(Graphics2D g, double height, boolean isLeftmost) {
            NodeLook look = search.solution().isPresent() ? NodeLook.SOLUTION : NodeLook.WAITING;
            double pitch = pitch(height);
            double scale = scale(height);
            double pictureHeight = nodes.size().height() * scale;
            Graphics2D picture = (Graphics2D) g.create();
            picture.translate(pitch / 2, centreY(height));
            picture.scale(scale, scale);
            nodes.paintBoard(picture, position, move, look, TreeView.colors(), Themes.paintStyle(text));
            picture.dispose();
            Font font = Fonts.sans(isLeftmost || look == NodeLook.SOLUTION ? Font.BOLD : Font.PLAIN, 11.5);
            g.setColor(countColor());
            Painting.centre(g, label, font, pitch / 2, pictureHeight + 17, pitch - 4);
            g.setColor(ThemeColor.QUIET.color());
            Painting.centre(g, detail, Fonts.sans(Font.PLAIN, 11), pitch / 2, pictureHeight + 31, pitch - 6);
        }

        @Override
        public void select() {
            if (node != SearchTree.NONE) {
                search.select(TreeSelection.of(node));
                search.found.send(node);
            }
        }
    }
}
