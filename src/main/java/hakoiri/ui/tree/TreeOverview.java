package hakoiri.ui.tree;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeCamera;
import hakoiri.draw.tree.TreeColors;
import hakoiri.draw.tree.TreeFrame;
import hakoiri.draw.tree.TreePainter;
import hakoiri.draw.tree.TreeScene;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** A small picture of the whole tree with a frame round the part in view, shown in a corner while the view is close. */
final class TreeOverview {
    private static final Dimension SIZE = new Dimension(150, 84);

    private final NodePainter nodes;
    private @Nullable TreeScene pictured;
    private @Nullable TreeColors picturedIn;
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);

    TreeOverview(NodePainter nodes) {
        this.nodes = nodes;
    }

    static Rectangle boundsIn(Dimension view) {
        return new Rectangle(view.width - SIZE.width - 8, 8, SIZE.width, SIZE.height);
    }

    /** The column and the row of the tree at a point of the view. */
    static Point2D locate(TreeScene scene, Dimension view, Point2D point) {
        Rectangle bounds = boundsIn(view);
        TreeCamera whole = cameraOf(scene);
        TreeCamera there = whole.panned(point.getX() - bounds.getCenterX(), point.getY() - bounds.getCenterY());
        return new Point2D.Double(there.column(), there.row());
    }

    void paint(
            Graphics2D graphics,
            TreeScene scene,
            TreeCamera camera,
            Dimension view,
            TreeColors colors,
            PaintStyle style) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.translate(boundsIn(view).x, boundsIn(view).y);
        if (!scene.equals(pictured) || !colors.equals(picturedIn)) {
            render(scene, g.getTransform().getScaleX(), colors, style);
        }
        g.setColor(Painting.alpha(colors.background(), 0.93));
        g.fillRect(0, 0, SIZE.width, SIZE.height);
        g.drawImage(image, 0, 0, SIZE.width, SIZE.height, null);
        g.setColor(colors.edge());
        g.setStroke(Painting.pen(1));
        g.drawRect(0, 0, SIZE.width, SIZE.height);
        g.clipRect(0, 0, SIZE.width + 1, SIZE.height + 1);
        TreeCamera whole = cameraOf(scene);
        double width = Math.max(5, view.width / camera.columnWidth() * whole.columnWidth());
        double height = Math.max(5, view.height / camera.rowHeight() * whole.rowHeight());
        Rectangle2D inView = new Rectangle2D.Double(
                whole.x(camera.column(), SIZE) - width / 2,
                whole.y(camera.row() - 0.5, SIZE) - height / 2,
                width,
                height);
        g.setColor(Painting.alpha(colors.text(), 0.08));
        g.fill(inView);
        g.setColor(colors.text());
        g.draw(inView);
        g.dispose();
    }

    private void render(TreeScene scene, double scale, TreeColors colors, PaintStyle style) {
        clear();
        image = new BufferedImage(
                (int) (SIZE.width * scale), (int) (SIZE.height * scale), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = Painting.smooth(image.getGraphics());
        g.scale(scale, scale);
        new TreePainter(g, new TreeFrame(scene, cameraOf(scene), SIZE), nodes, colors, style).paintOutline();
        g.dispose();
        pictured = scene;
        picturedIn = colors;
    }

    /** Lets go of the scene that it last pictured. */
    void clear() {
        pictured = null;
    }

    private static TreeCamera cameraOf(TreeScene scene) {
        return new TreeCamera(
                scene.columns() / 2.0,
                scene.rows() / 2.0,
                Math.min(12, (SIZE.width - 10.0) / scene.columns()),
                (SIZE.height - 8.0) / scene.rows());
    }
}
