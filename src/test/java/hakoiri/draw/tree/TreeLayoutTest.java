package hakoiri.draw.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.painters.Painters;
import hakoiri.level.Level;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Solver;
import hakoiri.solve.tree.BoardTree;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TreeLayoutTest {
    private static final Dimension VIEW = new Dimension(900, 500);

    /** A search stopped after so many steps, or ended before. */
    private static TreeScene sceneOf(Level level, Algorithm algorithm, int steps, boolean showsAllRepeats) {
        Solver solver = Boards.recording(level.problem(), algorithm, true);
        solver.searchUntil(step -> step.step() == steps);
        BoardSpace space = solver.space();
        SearchSnapshot<PackedBoard> snapshot = solver.monitor().snapshot().orElseThrow();
        return new TreeScene(
                new BoardTree(space, snapshot.tree()),
                snapshot,
                algorithm,
                SearchTree.NONE,
                snapshot.goalNode(),
                showsAllRepeats);
    }

    @Property(seed = "31", tries = 200)
    void noTwoNodesOverlapAndChildrenLieUnderTheirParent(
            @ForAll long seed, @ForAll("textbook") Algorithm algorithm, @ForAll boolean showsAllRepeats) {
        TreeScene scene = sceneOf(Boards.level(RandomBoard.any(seed)), algorithm, 60, showsAllRepeats);
        SearchTree<PackedBoard> tree = scene.tree();
        TreeLayout layout = scene.layout();
        Map<Integer, List<Double>> byDepth = new HashMap<>(Map.of(0, List.of(layout.x(0))));
        for (int node = 0; node < tree.size(); node++) {
            List<Double> below = new ArrayList<>();
            for (int leaf = 0; leaf < scene.leafCount(node); leaf++) {
                below.add(layout.leafX(node, leaf));
            }
            IntStream.range(tree.firstChild(node), tree.endOfChildren(node))
                    .forEach(child -> below.add(layout.x(child)));
            if (!below.isEmpty()) {
                assertThat(below).isSorted();
                assertThat(layout.x(node)).isBetween(below.get(0), below.get(below.size() - 1));
                byDepth.computeIfAbsent(tree.depth(node) + 1, depth -> new ArrayList<>())
                        .addAll(below);
            }
        }
        for (List<Double> row : byDepth.values()) {
            List<Double> sorted = row.stream().sorted().toList();
            assertThat(IntStream.range(1, sorted.size())).allMatch(i -> sorted.get(i) - sorted.get(i - 1) >= 1);
        }
    }

    @Property(seed = "32", tries = 100)
    void nodesKeepTheirOrderAsTheTreeGrows(@ForAll long seed, @ForAll("textbook") Algorithm algorithm) {
        Level level = Boards.level(RandomBoard.any(seed));
        TreeScene early = sceneOf(level, algorithm, 10, false);
        TreeLayout late = sceneOf(level, algorithm, 40, false).layout();
        Comparator<Integer> byDepth = Comparator.comparingInt(early.tree()::depth);
        List<Integer> nodes = IntStream.range(0, early.tree().size()).boxed().toList();
        assertThat(nodes.stream().sorted(byDepth.thenComparingDouble(late::x)))
                .containsExactlyElementsOf(nodes.stream()
                        .sorted(byDepth.thenComparingDouble(early.layout()::x))
                        .toList());
    }

    @Test
    void aLockShowsItsForbiddenNeighbours() {
        TreeScene scene = sceneOf(Boards.shipped("rodas"), Algorithm.BFS, 1, false);
        assertThat(IntStream.range(0, scene.leafCount(0)).mapToObj(leaf -> scene.leaf(0, leaf)))
                .allMatch(leaf -> leaf.original() == SearchTree.NONE)
                .extracting(leaf -> Lock.numberOf(leaf.position()))
                .containsExactly(1000, 100, 10);
    }

    @Test
    void paintingTouchesOnlyWhatIsInView() {
        Level level = Boards.shipped("hakoiri_musume");
        TreeScene scene = sceneOf(level, Algorithm.BFS, 0, false);
        NodePainter nodes = new NodePainter(level.puzzle(), Painters.of(level.puzzle()));
        int goal = scene.solution()[81];
        TreeCamera close = new TreeCamera(
                scene.layout().x(goal), 80, nodes.size().column(), nodes.size().row());
        assertThat(scene.tree().size()).isGreaterThan(20_000);
        assertThat(paint(scene, close, nodes)).hasSizeBetween(3, 80).anyMatch(spot -> spot.node() == goal);
        assertThat(paint(scene, TreeCamera.fit(scene, nodes.size(), VIEW), nodes))
                .hasSizeBetween(20, 2000)
                .allMatch(spot -> new Rectangle(VIEW).contains(spot.x(), spot.y()));
    }

    @Test
    void anEdgeIsPaintedFromTheRootToEachChild() {
        TreeScene scene = sceneOf(Boards.shipped("nivel_4"), Algorithm.BFS, 1, false);
        // At this size the nodes are dots, and the edges are straight.
        TreeFrame frame = new TreeFrame(scene, new TreeCamera(scene.columns() / 2.0, 1, 8, 200), VIEW);
        Level level = Boards.shipped("nivel_4");
        NodeSize size = new NodePainter(level.puzzle(), Painters.of(level.puzzle())).size();
        BufferedImage image = new BufferedImage(VIEW.width, VIEW.height, BufferedImage.TYPE_INT_ARGB);
        List<Spot> spots =
                new EdgePainter(Painting.smooth(image.getGraphics()), frame, size, TreeColors.LIGHT).paintEdges();
        assertThat(spots).hasSize(scene.tree().size()).hasSizeGreaterThan(1);
        Spot root = spots.get(0);
        assertThat(spots)
                .allMatch(spot -> image.getRGB((int) (root.x() + spot.x()) / 2, (int) (root.y() + spot.y()) / 2) != 0);
    }

    private static List<Spot> paint(TreeScene scene, TreeCamera camera, NodePainter nodes) {
        Graphics2D g = new BufferedImage(VIEW.width, VIEW.height, BufferedImage.TYPE_INT_RGB).createGraphics();
        return new TreePainter(
                        g,
                        new TreeFrame(scene, camera, VIEW),
                        nodes,
                        TreeColors.LIGHT,
                        PaintStyle.forExport(Boards.ENGLISH))
                .paint();
    }

    @Provide
    Arbitrary<Algorithm> textbook() {
        return Arbitraries.of(Algorithm.class).filter(Algorithm::isTextbook);
    }
}
