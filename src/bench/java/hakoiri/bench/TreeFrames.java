package hakoiri.bench;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.painters.Painters;
import hakoiri.draw.tree.NodePainter;
import hakoiri.draw.tree.TreeCamera;
import hakoiri.draw.tree.TreeColors;
import hakoiri.draw.tree.TreeFrame;
import hakoiri.draw.tree.TreePainter;
import hakoiri.draw.tree.TreeScene;
import hakoiri.formats.LevelArgument;
import hakoiri.level.Level;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.Locale;

/** How long one frame of a huge tree takes while it is panned, from the whole tree down to boards at their natural size. */
final class TreeFrames {
    private static final Dimension VIEW = new Dimension(1280, 720);
    private static final int FRAMES = 100;
    private static final int PIXELS_A_FRAME = 12;

    private TreeFrames() {}

    static void run() throws InputError {
        Level level = LevelArgument.resolve("familia", System.in).get(0).read().level();
        Solver solver = new Solver(Plan.usual(level.problem()).in(Plan.Mode.EVERY_BOARD), new SearchControl());
        solver.monitor().recording(Capacity.unlimited());
        MoveSequence solution = solver.solve().found().orElseThrow();
        BoardSpace space = solver.space();
        SearchSnapshot<PackedBoard> snapshot = solver.monitor().snapshot().orElseThrow();
        int goal = snapshot.tree().find(space.boardOf(solution.after(solution.length())));
        long start = System.nanoTime();
        TreeScene scene = new TreeScene(
                new BoardTree(space, snapshot.tree()), snapshot, Algorithm.BFS, SearchTree.NONE, goal, false);
        System.out.printf(
                Locale.ROOT,
                "familia's tree of %,d boards, laid out in %.0f ms; frames of 1280x720 while panning%n",
                scene.tree().size(),
                (System.nanoTime() - start) / 1e6);

        NodePainter nodes = new NodePainter(level.puzzle(), Painters.of(level.puzzle()));
        TreeCamera whole = TreeCamera.fit(scene, nodes.size(), VIEW);
        // The lower part of the tree is the most crowded, so the camera closes in on a late board.
        int target = scene.tree().size() * 2 / 3;
        for (double width : new double[] {
            whole.columnWidth(), 0.05, 1, 4, 20, 32, nodes.size().column()
        }) {
            TreeCamera sized = whole.zoomed(width / whole.columnWidth(), new Point(), whole, nodes.size(), VIEW);
            TreeCamera camera = new TreeCamera(
                            scene.layout().x(target), scene.tree().depth(target), width, sized.rowHeight())
                    .within(scene, VIEW);
            System.out.printf(
                    Locale.ROOT, "  %7.3f px a column %s%n", width, pan(scene, width < 0.01 ? whole : camera, nodes));
        }
    }

    private static Sample pan(TreeScene scene, TreeCamera middle, NodePainter nodes) {
        PaintStyle style = new PaintStyle(
                new Text(Language.ENGLISH), new Font(Font.SANS_SERIF, Font.PLAIN, 12), Color.BLACK, 1, true, false);
        BufferedImage image = new BufferedImage(VIEW.width, VIEW.height, BufferedImage.TYPE_INT_RGB);
        Sample sample = new Sample();
        // The first pass only warms the code up.
        for (int frame = -FRAMES; frame < FRAMES; frame++) {
            TreeCamera camera = middle.panned((Math.floorMod(frame, FRAMES) - FRAMES / 2.0) * PIXELS_A_FRAME, 0);
            long start = System.nanoTime();
            Graphics2D g = Painting.smooth(image.getGraphics());
            new TreePainter(g, new TreeFrame(scene, camera, VIEW), nodes, TreeColors.LIGHT, style).paint();
            g.dispose();
            if (frame >= 0) {
                sample.add(
                        (System.nanoTime() - start) / 1e6,
                        (Runtime.getRuntime().totalMemory()
                                        - Runtime.getRuntime().freeMemory())
                                / 1024);
            }
        }
        return sample;
    }
}
