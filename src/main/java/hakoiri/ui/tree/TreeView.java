package hakoiri.ui.tree;

import com.formdev.flatlaf.FlatLaf;
import hakoiri.draw.Painting;
import hakoiri.draw.painters.Painters;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.Spot;
import hakoiri.draw.tree.TreeColors;
import hakoiri.draw.tree.TreePainter;
import hakoiri.draw.tree.TreeScene;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.tree.BoardTree;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Text;
import hakoiri.ui.kit.DigitKeys;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.PanZoom;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchRun;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.search.TreeSelection;
import hakoiri.ui.settings.Preferences;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The search's tree as a diagram, to watch as it grows and to explore by mouse and keyboard. */
public final class TreeView extends PaintedComponent {
    private static final long serialVersionUID = 1;
    private static final int FRAME_MILLIS = 15;

    /** Farther out than this, the pointer is on a shape that stands for many boards. */
    private static final double LEAST_COLUMN_FOR_AIMING = 0.05;

    /** While a search runs, laying its tree out may take at most one part in so many of the time. */
    private static final int LAYOUT_SHARE = 6;

    /** What a scene is made of. It is laid out again only when one of these changes. */
    private record SceneInputs(BoardTree tree, int selected, int goal, boolean showsAllRepeats) {}

    private final transient Text text;
    private final transient BooleanSupplier isFast;
    private final transient TreeViewState state;
    private final transient ShownSearch search;
    private final transient Preferences preferences;
    private final transient NodePainter nodes;
    private final transient TreeOverview overview;
    private final Timer animation = new Timer(FRAME_MILLIS, event -> repaint());

    private transient @Nullable SceneInputs source;
    private transient List<Spot> spots = List.of();
    private transient @Nullable BufferedImage buffer;

    /** It is set only when it changes, because a step's announcement may have taken its place and must not be cut short. */
    private String description = "";

    private long nextLayoutAt = System.nanoTime();

    /** While the steps come too fast for an eye to follow, it shows the whole tree and does not animate. */
    public TreeView(
            Text text, ShownSearch search, BooleanSupplier isFast, TreeViewState state, Preferences preferences) {
        this.text = text;
        this.isFast = isFast;
        this.state = state;
        this.preferences = preferences;
        this.search = search;
        Puzzle puzzle = search.plan().problem().puzzle();
        nodes = new NodePainter(puzzle, Painters.of(puzzle));
        overview = new TreeOverview(nodes);
        viewport().ifPresent(port -> port.animateWhen(this::isAnimated));
        animation.setRepeats(false);
        Widgets.named("diagram", text.get("pane.tree"), this);
        setOpaque(true);
        setFocusable(true);
        setToolTipText("");
        bindKeys();
        PanZoom.install(this, "shift ", new TreeGestures(this));
    }

    public static TreeColors colors() {
        return FlatLaf.isLafDark() ? TreeColors.DARK : TreeColors.LIGHT;
    }

    Optional<TreeViewport> viewport() {
        return Optional.ofNullable(state.viewport);
    }

    private boolean isAnimated() {
        return isShowing() && preferences.isAnimated() && !isFast.getAsBoolean();
    }

    TreeViewport.CameraMode mode() {
        return viewport().map(TreeViewport::mode).orElse(state.firstMode);
    }

    void setMode(TreeViewport.CameraMode mode) {
        state.firstMode = mode;
        move(port -> port.setMode(mode));
    }

    /** Catches up with the search. */
    public void refresh() {
        int selected = search.selection().map(TreeSelection::node).orElse(SearchTree.NONE);
        SceneInputs next = search.tree()
                .map(tree -> new SceneInputs(tree, selected, search.goal(), preferences.showsAllRepeats()))
                .orElse(null);
        if (next == null) {
            dropScene();
            source = null;
        } else if (!next.equals(source) && !(isFast.getAsBoolean() && System.nanoTime() - nextLayoutAt < 0)) {
            long start = System.nanoTime();
            try {
                layOut(next);
            } catch (OutOfMemoryError noRoom) {
                // The old scene lacks nodes that may be selected. The next change tries again, with its memory free.
                dropScene();
            }
            source = next;
            nextLayoutAt = start + LAYOUT_SHARE * (System.nanoTime() - start);
        }
        String current = search.selection().map(this::describe).orElse(text.get("tree.help"));
        if (!current.equals(description)) {
            description = current;
            getAccessibleContext().setAccessibleDescription(current);
        }
        repaint();
    }

    private void layOut(SceneInputs next) {
        TreeScene scene = new TreeScene(
                next.tree(),
                search.snapshot().orElseThrow(),
                search.run().map(SearchRun::algorithm).orElseThrow(),
                next.selected(),
                next.goal(),
                next.showsAllRepeats());
        TreeViewport port = viewport().orElse(null);
        if (port == null) {
            port = new TreeViewport(scene, nodes.size(), viewSize(), state.firstMode);
            port.animateWhen(this::isAnimated);
            port.aim(wantsOverview());
            state.viewport = port;
        } else {
            port.show(scene);
            // Neither selecting a board nor building this view anew may pull it away from where the user has put it.
            boolean wantsAim = source == null
                    ? port.isAimed()
                    : !source.tree().equals(next.tree()) || source.goal() != next.goal();
            if (wantsAim || mode() == TreeViewport.CameraMode.FIT) {
                port.aim(wantsOverview());
            }
        }
    }

    private void dropScene() {
        state.clear();
        overview.clear();
        spots = List.of();
    }

    /** A search that has ended, or that is too fast to follow, is best seen whole. */
    private boolean wantsOverview() {
        return !search.canBePaced() || isFast.getAsBoolean();
    }

    /** Brings a node into view, close enough to be read. */
    void reveal(int node) {
        refresh();
        move(port -> port.reveal(node, true));
    }

    /** Changes the camera, if there is a tree. */
    void move(Consumer<TreeViewport> change) {
        viewport().ifPresent(port -> {
            port.resize(viewSize(), wantsOverview());
            change.accept(port);
        });
        repaint();
    }

    /** Its size before the user's scaling. */
    Dimension viewSize() {
        return new Dimension(Math.max(1, unscaled(getWidth())), Math.max(1, unscaled(getHeight())));
    }

    boolean showsOverview() {
        return viewport().filter(port -> !port.showsWholeTree()).isPresent()
                && viewSize().width > 480
                && viewSize().height > 240;
    }

    /** The board that is painted at a point of the view, or close to it. */
    Optional<TreeSelection> at(Point2D point) {
        double reach = viewport()
                .map(port -> Math.max(
                        12, 0.62 * nodes.size().column() * port.camera().zoom(nodes.size())))
                .orElse(0.0);
        return spots.stream()
                .filter(spot -> point.distance(spot.x(), spot.y()) <= reach)
                .min(Comparator.comparingDouble(spot -> point.distance(spot.x(), spot.y())))
                .map(spot -> new TreeSelection(spot.node(), spot.leaf()))
                // The last frame may be of a tree that has since been replaced, and a forbidden move cannot be
                // selected.
                .filter(chosen -> search.tree()
                        .filter(tree -> tree.nodes()
                                        .sharesNumbersWith(
                                                viewport().orElseThrow().scene().tree())
                                && chosen.node() < tree.nodes().size()
                                && chosen.repeat() < tree.nodes().repeatCount(chosen.node()))
                        .isPresent());
    }

    /** The place of the nearest board in view, or the pointer's own if single boards cannot be told apart. */
    Point2D snapToBoard(Point2D pointer) {
        return spots.stream()
                .<Point2D>map(spot -> new Point2D.Double(spot.x(), spot.y()))
                .filter(new Rectangle(viewSize())::contains)
                .min(Comparator.comparingDouble(pointer::distance))
                .filter(nearest -> viewport()
                        .filter(port -> port.camera().columnWidth() > LEAST_COLUMN_FOR_AIMING)
                        .isPresent())
                .orElse(pointer);
    }

    void select(TreeSelection chosen) {
        search.select(chosen);
    }

    /** From a repeat it goes to the board that is repeated, and from any other board it comes closer. */
    void activate() {
        search.inHand().ifPresent(item -> {
            search.select(TreeSelection.of(item.number()));
            reveal(item.number());
        });
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return at(unscaled(event.getPoint())).map(this::describe).orElse(null);
    }

    private String describe(TreeSelection chosen) {
        BoardTree tree = search.tree().orElseThrow();
        BoardTree.Item item = chosen.itemIn(tree);
        return text.get("tree.row", StepText.label(item.number()), tree.describe(item), item.depth());
    }

    Point2D unscaled(Point point) {
        return new Point2D.Double(point.x / scale(), point.y / scale());
    }

    private void bindKeys() {
        Keys.bindArrows(this, "", this::walk);
        Keys.bind(this, "ENTER", this::activate);
        DigitKeys.onTyped(this, this::type);
    }

    private boolean type(char key) {
        switch (Character.toLowerCase(key)) {
            case 'f' -> setMode(TreeViewport.CameraMode.FOLLOW);
            case 'r' -> toggleRepeats();
            default -> {
                return false;
            }
        }
        return true;
    }

    void toggleRepeats() {
        preferences.setShowsAllRepeats(!preferences.showsAllRepeats());
        refresh();
    }

    private void walk(Direction way) {
        nextLayoutAt = System.nanoTime();
        refresh();
        if (viewport().isPresent()) {
            TreeScene scene = viewport().get().scene();
            TreeSelection next = search.selection()
                    .map(from -> new TreeWalker(scene).next(from, way))
                    .orElse(TreeSelection.of(Math.max(SearchTree.ROOT, scene.inHand())));
            search.select(next);
            nextLayoutAt = System.nanoTime();
            refresh();
            move(port -> port.reveal(next.node(), false));
        }
    }

    /** Java2D fills smooth shapes far faster in an image than in an X11 window. */
    @Override
    protected void draw(Graphics2D screen) {
        double deviceScale = screen.getTransform().getScaleX();
        int width = (int) Math.ceil(getWidth() * deviceScale);
        int height = (int) Math.ceil(getHeight() * deviceScale);
        if (buffer == null || buffer.getWidth() != width || buffer.getHeight() != height) {
            buffer = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_RGB);
        }
        Graphics2D g = Painting.smooth(buffer.getGraphics());
        g.setColor(colors().background());
        g.fillRect(0, 0, width, height);
        g.scale(deviceScale * scale(), deviceScale * scale());
        if (state.viewport != null) {
            drawTree(g, state.viewport);
        } else if (source != null) {
            TreePlaceholder.paintNoMemory(g, viewSize(), text, colors());
        } else {
            TreePlaceholder.paintInvitation(g, viewSize(), search.plan().algorithm(), text, colors());
        }
        g.dispose();
        screen.scale(1 / deviceScale, 1 / deviceScale);
        screen.drawImage(buffer, 0, 0, null);
    }

    private void drawTree(Graphics2D g, TreeViewport port) {
        port.resize(viewSize(), wantsOverview());
        boolean isMoving = port.isMoving();
        TreePainter painter = new TreePainter(g, port.frame(), nodes, colors(), Themes.paintStyle(text));
        spots = painter.paint();
        search.selection()
                .filter(chosen -> chosen.node() == port.scene().inHand())
                .ifPresent(chosen -> painter.paintSelection(chosen.node(), chosen.repeat()));
        if (showsOverview()) {
            overview.paint(g, port.scene(), port.camera(), viewSize(), colors(), Themes.paintStyle(text));
        }
        if (isMoving) {
            animation.restart();
            SwingUtilities.invokeLater(getToolkit()::sync);
        }
    }
}
