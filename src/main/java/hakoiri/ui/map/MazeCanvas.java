package hakoiri.ui.map;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Maze;
import hakoiri.draw.map.MapViewport;
import hakoiri.draw.maze.MazeLegend;
import hakoiri.draw.maze.MazePainter;
import hakoiri.draw.maze.MazeScene;
import hakoiri.draw.maze.MazeTracker;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.text.Text;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.PanZoom;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.kit.Zoom;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.search.TreeSelection;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows a maze with the search on its cells. It pans and zooms, a click makes or removes a wall, and its piece can be dragged. */
public final class MazeCanvas extends PaintedComponent implements PanZoom.Target {
    private static final long serialVersionUID = 1;

    /** In a lower view, the maze needs the room of its legend. */
    private static final int LEAST_HEIGHT_FOR_LEGEND = 340;

    /** All that a scene is made from, so that it is made again only when one of them has changed. */
    private record Moment(Plan plan, Optional<SearchSnapshot<PackedBoard>> snapshot, int goal, int inHand) {}

    private final transient Text text;
    private final transient ShownSearch search;
    private final transient Maze maze;
    private final transient MazePainter painter;
    private final transient MapCamera camera;
    private final transient Consumer<Puzzle> onChange;
    private boolean hasLegend;
    private transient MazeTracker tracker;
    private transient @Nullable Moment moment;
    private transient @Nullable MazeScene scene;

    /** While the piece is dragged: from its anchor to the cell by which it is held, and where the pointer is. */
    private transient @Nullable Cell grip;

    private transient Point pointer = new Point();

    /** It shows one maze only. A touch hands the changed copy to {@code onChange}, which must make a canvas for it. */
    public MazeCanvas(Text text, ShownSearch search, Maze maze, MapCamera camera, Consumer<Puzzle> onChange) {
        this.text = text;
        this.search = search;
        this.maze = maze;
        this.camera = camera;
        this.onChange = onChange;
        painter = new MazePainter(maze);
        tracker = new MazeTracker(maze);
        Widgets.named("maze", text.get("maze.name"), this);
        setOpaque(true);
        PanZoom.install(this, "", this);
    }

    void showLegend() {
        hasLegend = true;
    }

    public MazeScene scene() {
        int inHand = search.selection()
                .map(chosen -> chosen.itemIn(search.tree().orElseThrow()).number())
                .or(() -> Optional.of(search.goal()).filter(goal -> goal != SearchTree.NONE))
                .or(() -> search.snapshot().map(SearchSnapshot::expanding))
                .orElse(SearchTree.NONE);
        Moment now = new Moment(search.plan(), search.snapshot(), search.goal(), inHand);
        if (scene == null || !now.equals(moment)) {
            moment = now;
            scene = now.snapshot()
                    .map(shown -> tracker.sceneOf(now.plan(), search.tree().orElseThrow(), shown, now.goal(), inHand))
                    .orElseGet(() -> MazeScene.before(maze, now.plan()));
        }
        return scene;
    }

    /** A hidden maze is not painted, and would keep a discarded search's tree in memory beside the next one. */
    void releaseOldSearch() {
        if (search.tree().isEmpty()) {
            tracker = new MazeTracker(maze);
            moment = null;
        }
    }

    /** The part of the maze that is in view. */
    public MapViewport viewport() {
        return camera.viewport(whole());
    }

    private MapViewport whole() {
        // Whether a cell has room for its numbers depends on its pixels alone. Enlarging must not take them away.
        return painter.fit(
                getWidth(), Math.max(1, getHeight() - (showsLegend() ? legend().height() : 0)), Zoom.desktopScale());
    }

    private boolean showsLegend() {
        return hasLegend && unscaled(getHeight()) >= LEAST_HEIGHT_FOR_LEGEND;
    }

    private MazeLegend legend() {
        return new MazeLegend(scene(), Themes.paintStyle(text), Math.max(1, getWidth()), scale());
    }

    @Override
    protected void draw(Graphics2D g) {
        MapViewport view = viewport();
        g.setColor(hasLegend ? ThemeColor.BOARD_BACKGROUND.color() : getParent().getBackground());
        g.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D above = (Graphics2D) g.create(0, 0, view.width(), view.height());
        painter.paint(above, scene(), view, Themes.paintStyle(text));
        if (grip != null) {
            Point2D anchor = new Point2D.Double(
                    view.mapX(pointer.x) - grip.column() - 0.5, view.mapY(pointer.y) - grip.row() - 0.5);
            painter.paintDragged(above, view, anchor, Themes.paintStyle(text));
        }
        above.dispose();
        drawFocusRing(g);
        if (showsLegend()) {
            g.translate(0, view.height());
            legend().paint(g, MazePainter.showsNumbers(view));
        }
    }

    @Override
    public void fit() {
        camera.fit();
        repaint();
    }

    @Override
    public void pan(double right, double down) {
        camera.pan(whole(), -right, -down);
        repaint();
    }

    @Override
    public void zoom(double factor, Optional<Point> about) {
        MapViewport view = viewport();
        Cell cell = cellInHand();
        Point inHand = new Point((int) view.screenX(cell.column() + 0.5), (int) view.screenY(cell.row() + 0.5));
        camera.zoom(
                whole(),
                factor,
                about.orElse(contains(inHand) ? inHand : new Point(view.width() / 2, view.height() / 2)));
        repaint();
    }

    @Override
    public void click(Point point) {
        if (point.y < viewport().height()) {
            maze.withWallToggled(scene().root(), MazePainter.cellAt(viewport(), point))
                    .ifPresent(onChange);
        }
    }

    /** It is only a second click, made quickly. */
    @Override
    public void doubleClick(Point point) {
        click(point);
    }

    @Override
    public Optional<Consumer<Point>> controlAt(Point pressed) {
        Cell cell = MazePainter.cellAt(viewport(), pressed);
        if (pressed.y >= viewport().height() || maze.puzzle().pieceAt(scene().root(), cell) != maze.piece()) {
            return Optional.empty();
        }
        grip = cell.minus(maze.cellOf(scene().root()));
        return Optional.of(point -> {
            pointer = point;
            repaint();
        });
    }

    @Override
    public void drop(Point point) {
        if (grip != null) {
            Cell anchor = MazePainter.cellAt(viewport(), point).minus(grip);
            grip = null;
            repaint();
            if (!anchor.equals(maze.cellOf(scene().root()))) {
                maze.startingAt(anchor).ifPresent(onChange);
            }
        }
    }

    /** Selects the board on the next cell that way, and returns whether the search has reached one there. */
    boolean selectTowards(Direction direction) {
        Cell next = cellInHand().next(direction);
        MazeScene.CellNode mark = scene().marks().get(next);
        if (mark == null || mark.node() == SearchTree.NONE) {
            return false;
        }
        search.select(TreeSelection.of(mark.node()));
        camera.reveal(whole(), next.column() + 0.5, next.row() + 0.5);
        return true;
    }

    private Cell cellInHand() {
        List<Cell> path = scene().path();
        return path.isEmpty() ? maze.cellOf(scene().root()) : path.get(path.size() - 1);
    }
}
