package hakoiri.draw.export;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeCamera;
import hakoiri.draw.tree.TreeColors;
import hakoiri.draw.tree.TreeFrame;
import hakoiri.draw.tree.TreePainter;
import hakoiri.draw.tree.TreeScene;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Phrase;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Optional;

/** A whole search tree under its title. Its nodes are boards at full size if that fits, and else smaller, or dots. */
public final class TreePicture implements Picture {
    private static final Dimension LARGEST = new Dimension(6000, 4000);

    /** A tree that cannot show its boards even in the largest picture gains nothing from being that large. */
    private static final Dimension FOR_DOTS = new Dimension(1800, 1100);

    private static final int LEAST_WIDTH = 640;
    private static final int TITLE_HEIGHT = 44;
    private static final int MARGINS = 80;

    private final String title;
    private final TreeScene scene;
    private final NodePainter nodes;
    private final PaintStyle style;
    private final Dimension view;
    private final boolean isReduced;

    private TreePicture(String title, TreeScene scene, NodePainter nodes, PaintStyle style) {
        this.title = title;
        this.scene = scene;
        this.nodes = nodes;
        this.style = style;
        double width = Math.max(LEAST_WIDTH, scene.columns() * nodes.size().column() + MARGINS);
        double height = scene.rows() * nodes.size().row() + MARGINS / 2.0;
        double scale = Math.min(1, Math.min(LARGEST.width / width, (LARGEST.height - TITLE_HEIGHT) / height));
        isReduced = scale < 1;
        view = scale < 1.1 * TreePainter.BOARD_ZOOM
                ? FOR_DOTS
                : new Dimension((int) Math.max(LEAST_WIDTH, width * scale), (int) (height * scale));
    }

    /** The picture may be painted on another thread than the one that uses {@code tree}. */
    public static TreePicture of(
            String title,
            BoardTree tree,
            SearchSnapshot<PackedBoard> snapshot,
            Algorithm algorithm,
            PuzzlePainter painter,
            PaintStyle style,
            boolean showsAllRepeats) {
        BoardTree own = new BoardTree(tree.space(), tree.nodes());
        TreeScene scene =
                new TreeScene(own, snapshot, algorithm, SearchTree.NONE, snapshot.goalNode(), showsAllRepeats);
        return new TreePicture(title, scene, new NodePainter(tree.problem().puzzle(), painter), style);
    }

    @Override
    public Dimension size() {
        return new Dimension(view.width, view.height + TITLE_HEIGHT);
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        g.setColor(TreeColors.LIGHT.background());
        g.fillRect(0, 0, view.width, TITLE_HEIGHT);
        g.setColor(TreeColors.LIGHT.text());
        g.setFont(style.font(Font.BOLD, 18));
        g.drawString(Painting.clip(g, title, view.width - 16), 8, 28);
        g.translate(0, TITLE_HEIGHT);
        g.clipRect(0, 0, view.width, view.height);
        TreeFrame frame = new TreeFrame(scene, TreeCamera.fit(scene, nodes.size(), view), view);
        new TreePainter(g, frame, nodes, TreeColors.LIGHT, style).paint();
        g.dispose();
    }

    @Override
    public Optional<Phrase> note() {
        return isReduced
                ? Optional.of(Phrase.of("tree.reduced", scene.tree().size(), size().width, size().height))
                : Optional.empty();
    }
}
