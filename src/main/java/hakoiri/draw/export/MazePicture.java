package hakoiri.draw.export;

import hakoiri.blocks.Box;
import hakoiri.blocks.Maze;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.map.MapViewport;
import hakoiri.draw.maze.MazeLegend;
import hakoiri.draw.maze.MazePainter;
import hakoiri.draw.maze.MazeScene;
import hakoiri.draw.maze.MazeTracker;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.PartialSearch;
import hakoiri.text.Phrase;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.util.Optional;

/** A maze with a search painted on it, under its title and the search's name. */
public final class MazePicture implements Picture {
    private static final int CELL = 84;
    private static final int LEAST_WIDTH = 900;
    private static final int LONGEST_SIDE = 1600;
    private static final double SCALE = 1.2;

    private final String title;
    private final Phrase subtitle;
    private final MazeScene scene;
    private final PaintStyle style;
    private final Dimension box;
    private final MazeLegend legend;

    private MazePicture(String title, Phrase subtitle, MazeScene scene, PaintStyle style) {
        this.title = title;
        this.subtitle = subtitle;
        this.scene = scene;
        this.style = style;
        Box cells = scene.maze().puzzle().box();
        Dimension scaled = Page.scaled(new Dimension(cells.columns() + 2, cells.rows() + 1), CELL, LONGEST_SIDE);
        box = new Dimension(Math.max(LEAST_WIDTH, scaled.width), scaled.height + CELL / 4);
        legend = new MazeLegend(scene, style, box.width, SCALE);
    }

    /** A maze as the window shows it. There is no snapshot before a search has begun. */
    public static MazePicture of(
            String title, MazeScene scene, Optional<SearchSnapshot<PackedBoard>> snapshot, PaintStyle style) {
        return new MazePicture(
                title,
                snapshot.map(shown -> MapPicture.describe(scene.plan(), shown))
                        .orElse(scene.plan().phrase()),
                scene,
                style);
    }

    /** A maze where a search came to rest. */
    public static MazePicture of(String title, Maze maze, Plan plan, PartialSearch.Stop stop, PaintStyle style) {
        SearchSnapshot<PackedBoard> snapshot = stop.snapshot();
        int goal = snapshot.goalNode();
        MazeScene scene = new MazeTracker(maze)
                .sceneOf(plan, stop.tree(), snapshot, goal, goal == SearchTree.NONE ? snapshot.expanding() : goal);
        return of(title, scene, Optional.of(snapshot), style);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Dimension size() {
        return new Dimension(box.width, Page.TOP + box.height + legend.height() + Page.MARGIN / 2);
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        Page.paint(g, size(), title, style.text().get(subtitle), style);
        MazePainter painter = new MazePainter(scene.maze());
        MapViewport view = painter.fit(box.width, box.height, SCALE);
        g.translate(0, Page.TOP - 4);
        painter.paint(g, scene, view, style);
        g.translate(0, box.height + 8);
        legend.paint(g, MazePainter.showsNumbers(view));
        g.dispose();
    }
}
