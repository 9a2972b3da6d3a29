package hakoiri.ui.map;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.blocks.Cell;
import hakoiri.draw.map.MapViewport;
import hakoiri.draw.maze.Maze;
import hakoiri.draw.maze.MazeLegend;
import hakoiri.draw.maze.MazePainter;
import hakoiri.draw.maze.MazeScene;
import hakoiri.draw.maze.MazeTracker;
import hakoiri.puzzle.Direction;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.PanZoom;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.TreeSelection;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows a maze with the search on its cells, over its legend. It pans and zooms, and a click selects a cell's board. */
public final class MazeCanvas extends PaintedComponent implements PanZoom.Target {
    private static final long serialVersionUID = 1;

    /** All that a scene is made from, so that it is made again only when one of them has changed. */
    private record Moment(Plan plan, Optional<SearchSnapshot<PackedBoard>> snapshot, int goal, int inHand) {}

    private final transient Text text;
    private final transient BoardModel game;
    private final transient SearchModel search;
    private final transient Maze maze;
    private final transient MazePainter painter;
    private final transient MapCamera camera = new MapCamera();
    private transient MazeTracker tracker;
    private transient @Nullable Moment moment;
    private transient @Nullable MazeScene scene;

    MazeCanvas(Text text, BoardModel game, SearchModel search, Maze maze) {
        this.text = text;
        this.game = game;
        this.search = search;
        this.maze = maze;
        painter = new MazePainter(maze);
        tracker = new MazeTracker(maze);
        setOpaque(true);
        setFocusable(true);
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
        return painter.fit(getWidth(), Math.max(1, getHeight() - legend().height()), UIScale.getUserScaleFactor());
    }

    private MazeLegend legend() {
        return new MazeLegend(scene(), Themes.paintStyle(text), Math.max(1, getWidth()), UIScale.getUserScaleFactor());
    }

    @Override
    protected void draw(Graphics2D g) {
        MapViewport view = viewport();
        g.setColor(ThemeColor.BOARD_BACKGROUND.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D above = (Graphics2D) g.create(0, 0, view.width(), view.height());
        painter.paint(above, scene(), view, Themes.paintStyle(text));
        above.dispose();
        drawFocusRing(g);
        g.translate(0, view.height());
        legend().paint(g, MazePainter.showsNumbers(view));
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
    public void zoom(double factor, Optional<Point> pointer) {
        MapViewport view = viewport();
        Cell cell = cellInHand();
        Point inHand = new Point((int) view.screenX(cell.column() + 0.5), (int) view.screenY(cell.row() + 0.5));
        camera.zoom(
                whole(),
                factor,
                pointer.orElse(contains(inHand) ? inHand : new Point(view.width() / 2, view.height() / 2)));
        repaint();
    }

    @Override
    public void click(Point point) {
        if (point.y < viewport().height()) {
            select(MazePainter.cellAt(viewport(), point));
        }
    }

    @Override
    public void doubleClick() {
        if (search.selection().isPresent()) {
            search.playFromHere();
        }
    }

    void selectTowards(Direction direction) {
        Cell next = cellInHand().next(direction);
        select(next);
        camera.reveal(whole(), next.column() + 0.5, next.row() + 0.5);
    }

    private Cell cellInHand() {
        List<Cell> path = scene().path();
        return path.isEmpty() ? maze.cellOf(scene().root()) : path.get(path.size() - 1);
    }

    private void select(Cell cell) {
        MazeScene.CellNode mark = scene().marks().get(cell);
        if (mark != null && mark.node() != SearchTree.NONE) {
            search.select(TreeSelection.of(mark.node()));
        } else if (maze.puzzle().box().at(cell).isOpen()) {
            game.say(Phrase.of("maze.notReached"));
        }
    }
}
