package hakoiri.ui.lesson;

import hakoiri.draw.painters.Painters;
import hakoiri.draw.tree.GraphPainter;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeScene;
import hakoiri.map.BoardMap;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.watch.SearchTree;
import hakoiri.text.Text;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.tree.TreeView;
import java.awt.Dimension;
import java.awt.Graphics2D;

/** The graph of all boards of a small level. Those that a search has found have the numbers and the colours of its tree. */
final class GraphCanvas extends PaintedComponent {
    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient ShownSearch search;
    private final transient BoardMap map;
    private final transient NodePainter nodes;

    GraphCanvas(Text text, ShownSearch search, BoardMap map) {
        this.text = text;
        this.search = search;
        this.map = map;
        Puzzle puzzle = search.plan().problem().puzzle();
        nodes = new NodePainter(puzzle, Painters.of(puzzle));
        Widgets.named("graph", text.get("map.name"), this);
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(scale(), scale());
        new GraphPainter(
                        g,
                        map,
                        new Dimension(unscaled(getWidth()), unscaled(getHeight())),
                        nodes,
                        TreeView.colors(),
                        Themes.paintStyle(text))
                .paint(search.tree()
                        .map(tree -> new TreeScene(
                                tree,
                                search.snapshot().orElseThrow(),
                                search.plan().algorithm(),
                                SearchTree.NONE,
                                search.goal(),
                                false)));
    }
}
