package hakoiri.draw.export;

import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeCamera;
import hakoiri.draw.tree.TreeColors;
import hakoiri.draw.tree.TreeDiagram;
import hakoiri.draw.tree.TreeFrame;
import hakoiri.draw.tree.TreePainter;
import hakoiri.draw.tree.TreeScene;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Phrase;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A search's tree on a page that can be the key to a {@link QuestionPicture}: under the puzzle, and the rules that the search follows.
 * A tree that is too big to show its boards is drawn as the window draws it from afar.
 */
public final class TreePicture implements Picture {

    private static final int LARGEST_WIDTH = 6000;
    private static final int LARGEST_HEIGHT = 4000;
    private static final double LEAST_SCALE = 0.35;
    private static final Dimension FOR_DOTS = new Dimension(1800, 1100);
    private static final double PUZZLE_SCALE = 0.34;
    private static final int MAX_PUZZLE_SIDE = 900;
    private static final int RULES_WIDTH = 800;
    private static final int LINE = 24;
    private static final int GAP = 28;

    private final String title;
    private final Plan plan;
    private final SearchSnapshot<PackedBoard> snapshot;
    private final PuzzlePainter painter;
    private final PaintStyle style;
    private final TreeScene scene;
    private final TreeDiagram diagram;
    private final Dimension puzzleSize;
    private final int treeTop;
    private final double scale;

    /** The picture may be painted on another thread than the one that uses {@code tree}. */
    public TreePicture(
            String title,
            BoardTree tree,
            SearchSnapshot<PackedBoard> snapshot,
            Plan plan,
            PuzzlePainter painter,
            PaintStyle style,
            boolean showsRepeats) {
        this.title = title;
        this.snapshot = snapshot;
        this.plan = plan;
        this.painter = painter;
        this.style = style;
        // The start has no repeats. With it in hand, the board that was expanded last is drawn like all others.
        scene = new TreeScene(
                new BoardTree(tree.space(), tree.nodes()),
                snapshot,
                plan.algorithm(),
                SearchTree.ROOT,
                snapshot.goalNode(),
                showsRepeats);
        diagram = new TreeDiagram(scene, painter, style);
        puzzleSize = Page.scaled(painter.diagram().size(), PUZZLE_SCALE, MAX_PUZZLE_SIDE);
        treeTop = Page.TOP + Math.max(puzzleSize.height, rules().size() * LINE) + GAP;
        scale = Math.min(
                1,
                Math.min(
                        (LARGEST_WIDTH - 2 * Page.MARGIN) / diagram.width(),
                        (LARGEST_HEIGHT - treeTop - Page.MARGIN) / diagram.height()));
    }

    /** Whether the tree is small enough for each of its boards to be drawn. */
    private boolean showsBoards() {
        return scale >= LEAST_SCALE;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Dimension size() {
        if (!showsBoards()) {
            return new Dimension(FOR_DOTS.width, Page.TOP + FOR_DOTS.height);
        }
        return new Dimension(
                2 * Page.MARGIN + Math.max(puzzleSize.width + GAP + RULES_WIDTH, (int) (scale * diagram.width())),
                treeTop + (int) (scale * diagram.height()) + Page.MARGIN);
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        Page.paint(g, size(), title, style.text().get(subtitle()), style);
        if (showsBoards()) {
            paintPuzzleAndRules(g);
            g.translate((size().width - scale * diagram.width()) / 2, treeTop);
            g.scale(scale, scale);
            diagram.paint(g);
        } else {
            g.translate(0, Page.TOP);
            g.clipRect(0, 0, FOR_DOTS.width, FOR_DOTS.height);
            NodePainter nodes = new NodePainter(plan.problem().puzzle(), painter);
            TreeFrame frame = new TreeFrame(scene, TreeCamera.fit(scene, nodes.size(), FOR_DOTS), FOR_DOTS);
            new TreePainter(g, frame, nodes, TreeColors.LIGHT, style).paint();
        }
        g.dispose();
    }

    private Phrase subtitle() {
        Phrase search = plan.description(style.text());
        return snapshot.limit().isPresent()
                ? Phrase.of("sheet.round", search, snapshot.limit().getAsInt())
                : search;
    }

    private List<Phrase> rules() {
        List<Phrase> rules = new ArrayList<>(SearchRules.of(plan));
        rules.add(Phrase.of("sheet.orders"));
        if (!plan.remembersVisited()) {
            rules.add(Phrase.of("sheet.duplicates"));
        }
        return rules;
    }

    private void paintPuzzleAndRules(Graphics2D g) {
        Graphics2D corner = (Graphics2D) g.create();
        corner.translate(Page.MARGIN, Page.TOP);
        corner.transform(Painting.fit(painter.diagram().size(), puzzleSize, PUZZLE_SCALE));
        painter.diagram().paint(corner, style);
        corner.dispose();
        g.setColor(Diagram.INK);
        int y = Page.TOP - 6;
        for (Phrase rule : rules()) {
            y += LINE;
            g.setFont(style.font(y < Page.TOP + LINE ? Font.BOLD : Font.PLAIN, 15));
            g.drawString(
                    Painting.clip(g, style.text().get(rule), RULES_WIDTH), Page.MARGIN + puzzleSize.width + GAP, y);
        }
    }

    @Override
    public Optional<Phrase> note() {
        return scale < 1
                ? Optional.of(Phrase.of("tree.reduced", scene.tree().size(), size().width, size().height))
                : Optional.empty();
    }
}
