package hakoiri.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.tree.NodeSize;
import hakoiri.draw.tree.TreeCamera;
import hakoiri.draw.tree.TreeFrame;
import hakoiri.draw.tree.TreeLayout;
import hakoiri.draw.tree.TreeScene;
import hakoiri.search.watch.SearchTree;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Decides what the tree's view looks at, and moves the camera and the nodes there smoothly. */
public final class TreeViewport {
    /** Who chooses the camera. */
    public enum CameraMode {
        /** The whole tree while its boards can be read, and then the board in hand. */
        FOLLOW,
        /** Always the whole tree. */
        FIT,
        /** The user. */
        FREE
    }

    private static final double LEAST_READABLE_ZOOM = 0.5;
    private static final double CLOSE_ZOOM = 0.75;
    private static final double GLIDE_NANOS = 280e6;
    private static final int MOST_GLIDING_NODES = 50_000;

    private final NodeSize node;
    private BooleanSupplier isAnimated = () -> false;
    private TreeScene scene;
    private Dimension view;
    private CameraMode mode;
    private TreeCamera from;
    private TreeCamera to;
    private double[] oldColumns = new double[0];
    private long startedAt;

    /** Whether the user has zoomed while following, which then keeps that zoom. */
    private boolean keepsZoom;

    /** Whether the camera is where the mode has put it, and not where the user has. */
    private boolean isAimed;

    public TreeViewport(TreeScene scene, NodeSize node, Dimension view, CameraMode mode) {
        this.scene = scene;
        this.node = node;
        this.view = view;
        this.mode = mode;

        to = whole();
        from = to;
    }

    /** Tells when moves should be smooth. That is for the view to say which now shows the tree. */
    public void animateWhen(BooleanSupplier condition) {
        isAnimated = condition;
    }

    public boolean isAimed() {
        return isAimed;
    }

    public TreeScene scene() {
        return scene;
    }

    public CameraMode mode() {
        return mode;
    }

    /** The camera once it has come to rest. */
    public TreeCamera camera() {
        return to;
    }

    public boolean isMoving() {
        return progress() < 1;
    }

    public TreeFrame frame() {
        return new TreeFrame(scene, from.toward(to, progress()), view, oldColumns, progress());
    }

    public boolean showsWholeTree() {
        return to.x(0, view) > -1
                && to.x(scene.columns(), view) < view.width + 1
                && to.y(0, view) > 0
                && to.y(scene.rows() - 1, view) < view.height;
    }

    /** Shows another moment. The board that the user is looking at keeps its place on the screen. */
    public void show(TreeScene next) {
        TreeScene last = scene;
        int common = Math.min(last.tree().size(), next.tree().size()) - 1;
        boolean isSameTree = last.tree().state(common).equals(next.tree().state(common))
                && last.tree().depth(common) == next.tree().depth(common);
        startGlide(isSameTree ? common + 1 : 0);
        scene = next;
        int anchor = isSameTree ? Math.max(SearchTree.ROOT, next.inHand()) : SearchTree.ROOT;
        while (anchor > common) {
            anchor = next.tree().parent(anchor);
        }
        to = to.panned((next.layout().x(anchor) - last.layout().x(anchor)) * to.columnWidth(), 0)
                .within(scene, view);
        // Without the old places the nodes cannot glide, so the camera must not either.
        from = oldColumns.length == 0 ? to : from;
    }

    /** Points the camera as the mode asks. */
    public void aim(boolean wantsOverview) {
        isAimed = mode != CameraMode.FREE;
        double unenlarged = unenlargedZoom();
        boolean isReadable =
                unenlarged >= LEAST_READABLE_ZOOM && whole().zoom(node) >= Math.min(unenlarged, zoomForFamily());
        if (mode == CameraMode.FIT || (mode == CameraMode.FOLLOW && !keepsZoom && (wantsOverview || isReadable))) {
            to = whole();
        } else if (mode == CameraMode.FOLLOW) {
            int inHand = Math.max(SearchTree.ROOT, scene.inHand());
            to = showingFamily(keepsZoom ? to : closeTo(inHand), inHand).within(scene, view);
        }
    }

    /**
     * The zoom of the whole tree if the window were not enlarged. Fitting the tree to what is left of an enlarged window would
     * make its boards smaller.
     */
    private double unenlargedZoom() {
        double factor = UIScale.getZoomFactor();
        return TreeCamera.fit(scene, node, new Dimension((int) (view.width * factor), (int) (view.height * factor)))
                .zoom(node);
    }

    /** The greatest at which a board and most of its children's row are in view. */
    private double zoomForFamily() {
        return view.height / (1.9 * node.row());
    }

    /** A camera that the user has placed stays, and moves only so that the board in hand does not leave the view. */
    public void resize(Dimension size, boolean wantsOverview) {
        if (size.equals(view)) {
            return;
        }
        int inHand = Math.max(SearchTree.ROOT, scene.inHand());
        boolean wasInView = isInView(inHand);
        view = size;
        if (isAimed) {
            aim(wantsOverview);
        } else if (wasInView) {
            to = showing(to, inHand);
        }
        from = to;
    }

    public void setMode(CameraMode next) {
        startGlide(scene.tree().size());
        mode = next;
        keepsZoom = false;
        aim(false);
    }

    /** Brings a node into view, coming close enough to read it if asked to. */
    public void reveal(int target, boolean comesClose) {
        startGlide(scene.tree().size());
        TreeCamera camera = comesClose && to.zoom(node) < LEAST_READABLE_ZOOM ? closeTo(target) : to;
        camera = showing(camera, target);
        if (!camera.equals(to)) {
            mode = mode == CameraMode.FIT ? CameraMode.FREE : mode;
            to = camera;
            isAimed = false;
        }
    }

    private TreeCamera showing(TreeCamera camera, int target) {
        double x = scene.layout().x(target);
        int depth = scene.tree().depth(target);
        return camera.showing(x - 1, x + 1, depth, depth, view).within(scene, view);
    }

    public void pan(double right, double down) {
        mode = CameraMode.FREE;
        jumpTo(to.panned(right, down));
    }

    public void centreOn(double column, double row) {
        mode = CameraMode.FREE;
        jumpTo(new TreeCamera(column, row, to.columnWidth(), to.rowHeight()));
    }

    /** Zooming about the pointer takes the camera over. Zooming by key goes on following, at the new size. */
    public void zoom(double factor, Optional<Point2D> pointer) {
        Point2D about = pointer.orElseGet(this::pointOfInterest);
        keepsZoom = pointer.isEmpty() && mode == CameraMode.FOLLOW;
        mode = keepsZoom ? CameraMode.FOLLOW : CameraMode.FREE;
        // A huge tree is a million times wider than a board, so far out each notch goes further.
        jumpTo(to.zoomed(to.columnWidth() < 1 ? factor * factor * factor : factor, about, whole(), node, view));
    }

    private Point2D pointOfInterest() {
        int inHand = Math.max(SearchTree.ROOT, scene.inHand());
        return isInView(inHand) ? pointOf(inHand) : new Point2D.Double(view.width / 2.0, view.height / 2.0);
    }

    private Point2D pointOf(int target) {
        return new Point2D.Double(
                to.x(scene.layout().x(target), view), to.y(scene.tree().depth(target), view));
    }

    private boolean isInView(int target) {
        return new Rectangle(view).contains(pointOf(target));
    }

    private void jumpTo(TreeCamera camera) {
        isAimed = false;
        to = camera.within(scene, view);
        from = to;
    }

    /** A camera at which boards can be read. If this one is not such a camera, it is centred on the node. */
    private TreeCamera closeTo(int target) {
        double zoom = Math.max(LEAST_READABLE_ZOOM, Math.min(Math.max(CLOSE_ZOOM, unenlargedZoom()), zoomForFamily()));
        boolean isClose = to.zoom(node) >= LEAST_READABLE_ZOOM;
        return new TreeCamera(
                isClose ? to.column() : scene.layout().x(target),
                isClose ? to.row() : scene.tree().depth(target) + 0.5,
                zoom * node.column(),
                zoom * node.row());
    }

    /** Moves so that a node is in view with its children, and if there is room, with the rows above it. */
    private TreeCamera showingFamily(TreeCamera camera, int target) {
        TreeLayout layout = scene.layout();
        double x = layout.x(target);
        int depth = scene.tree().depth(target);
        double columns = 0.42 * view.width / camera.columnWidth();
        int rows = (int) ((view.height - 30) / camera.rowHeight());
        int lastDepth = rows > 1 ? depth + 1 : depth;
        return camera.showing(
                Math.max(x - columns, layout.left(target) - 1),
                Math.min(x + columns, layout.left(target) + layout.width(target) + 1),
                Math.max(0, Math.min(depth, lastDepth + 1 - rows)),
                lastDepth,
                view);
    }

    /** The next motion begins from where things are at this moment. */
    private void startGlide(int nodes) {
        TreeFrame now = frame();
        from = from.toward(to, progress());
        double[] columns = new double[nodes > MOST_GLIDING_NODES ? 0 : nodes];
        Arrays.setAll(columns, now::column);
        oldColumns = columns;
        startedAt = System.nanoTime();
    }

    private TreeCamera whole() {
        return TreeCamera.fit(scene, node, view);
    }

    private double progress() {
        double time = isAnimated.getAsBoolean() ? Math.min(1, (System.nanoTime() - startedAt) / GLIDE_NANOS) : 1;
        return 1 - (1 - time) * (1 - time);
    }
}
