package hakoiri.ui.stage;

import hakoiri.blocks.Maze;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.map.MapCamera;
import hakoiri.ui.map.MazeCanvas;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.settings.Preferences;
import hakoiri.ui.tree.TreeView;
import hakoiri.ui.tree.TreeViewState;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A picture of a search, and how it catches up with that search. */
public record StagePicture(PaintedComponent component, Runnable refresh) {
    public static StagePicture ofTree(Text text, ShownSearch search, BooleanSupplier isFast, Preferences preferences) {
        TreeView tree = new TreeView(text, search, isFast, TreeViewState.showingWhole(), preferences);
        tree.setFocusable(false);
        return new StagePicture(tree, tree::refresh);
    }

    /** Nothing, unless the search is of a maze. */
    public static Optional<StagePicture> ofMaze(Text text, ShownSearch search, Consumer<Puzzle> onChange) {
        return Maze.of(search.plan().problem().puzzle()).map(maze -> {
            MazeCanvas canvas = new MazeCanvas(text, search, maze, new MapCamera(), onChange);
            canvas.setFocusable(false);
            return new StagePicture(canvas, canvas::repaint);
        });
    }
}
