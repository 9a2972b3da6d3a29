package hakoiri.draw.map;

import hakoiri.draw.Painting;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.map.SearchMarks;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints a map's boards and steps: as dots and lines where there are few enough in view, and else as a density. */
public final class MapPainter {
    private static final int MOST_SHAPES = 60_000;
    private static final int BATCH = 16;

    /** A board this many steps outside the picture may still have a line that reaches into it. */
    private static final double MARGIN = 3;

    /** How much of the background covers the boards that a search has not reached. */
    private static final double DIMMING = 0.72;

    private final BoardMap map;
    private final MapViewport view;
    private final BitSet inView;
    private final int count;
    private final boolean joinsShapes;

    /** For a screen. */
    public MapPainter(BoardMap map, MapViewport view) {
        this(map, view, false);
    }

    /** Joining shapes into paths keeps a vector file small, but makes painting pixels several times slower. */
    public MapPainter(BoardMap map, MapViewport view, boolean joinsShapes) {
        this.joinsShapes = joinsShapes;
        this.map = map;
        this.view = view;
        inView = new BitSet(map.size());
        for (int board = 0; board < map.size(); board++) {
            if (view.shows(map, board, MARGIN)) {
                inView.set(board);
            }
        }
        count = inView.cardinality();
    }

    /** The background and every board. */
    public void paintBoards(Graphics2D g) {
        g.setColor(MapColors.BACKGROUND);
        g.fillRect(0, 0, view.width(), view.height());
        BitSet all = new BitSet(map.size());
        all.set(0, map.size());
        paint(g, all, 0);
    }

    /** Dims what {@link #paintBoards} painted, and lights up the boards of a search. */
    public void paintSearch(Graphics2D g, SearchMarks marks) {
        g.setColor(Painting.alpha(MapColors.BACKGROUND, DIMMING));
        g.fillRect(0, 0, view.width(), view.height());
        BitSet reached = (BitSet) marks.expanded().clone();
        reached.or(marks.frontier());
        paint(g, reached, 0.8 * view.scale());
        paintMarked(g, marks.frontier(), MapColors.FRONTIER, 3);
        paintMarked(g, marks.expanded(), MapColors.EXPANDED, 5.5);
    }

    /** The fewer the boards, the larger their dots, so that a small search shows on a big map and under the shortest way. */
    private void paintMarked(Graphics2D g, BitSet boards, Color color, double largest) {
        BitSet visible = (BitSet) boards.clone();
        visible.and(inView);
        int marked = visible.cardinality();
        double radius = Math.max(
                1.4 * dotRadius(),
                view.scale() * Math.max(1, Math.min(largest, 12 * largest / Math.sqrt(marked + 100.0))));
        if (marked > MOST_SHAPES / 4) {
            new MapDensity(map, view, g).paintFlat(visible, color);
        } else {
            g.setColor(color);
            paintAll(visible.stream().mapToObj(board -> dotOf(board, radius)), g::fill);
        }
    }

    private void paint(Graphics2D g, BitSet boards, double leastRadius) {
        BitSet visible = (BitSet) boards.clone();
        visible.and(inView);
        if (count > MOST_SHAPES) {
            new MapDensity(map, view, g).paint(visible, count);
        } else {
            paintShapes(g, batchesOf(visible), boards, Math.max(leastRadius, dotRadius()));
        }
    }

    /** How much room the boards in view have, from 0 in a crowd to 1 where each can be told from the next. */
    private double room() {
        double pixelsEach = Math.sqrt((double) view.width() * view.height() / Math.max(1, count));
        return Math.min(1, Math.min(view.zoom(), 1.5 * pixelsEach) / view.scale() / 60);
    }

    private double dotRadius() {
        return 5.5 * room() * view.scale();
    }

    /** The boards nearest a win lie on top. */
    private void paintShapes(Graphics2D g, List<List<Integer>> batches, BitSet boards, double radius) {
        g.setStroke(new BasicStroke(
                (float) (view.scale() * (0.5 + 1.3 * room())), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        // Where the lines would cover much of the picture, they are fainter, so that the dots still show.
        double stepsEach = map.graph().firstLink(map.size()) / 2.0 / map.size();
        double cover = count * stepsEach * view.zoom() * view.scale() / view.width() / view.height();
        double opacity = Math.max(0.16, 0.9 / (1 + 2.5 * cover * cover));
        for (List<Integer> batch : batches) {
            g.setColor(Painting.alpha(colorOf(batch), opacity));
            paintAll(batch.stream().flatMap(board -> stepsOf(board, boards)), g::draw);
        }
        if (radius >= 0.75 * view.scale()) {
            for (List<Integer> batch : batches) {
                g.setColor(colorOf(batch));
                paintAll(batch.stream().map(board -> dotOf(board, radius)), g::fill);
            }
        }
    }

    private void paintAll(Stream<Shape> shapes, Consumer<Shape> painting) {
        if (joinsShapes) {
            Path2D path = new Path2D.Float();
            shapes.forEach(shape -> path.append(shape, false));
            painting.accept(path);
        } else {
            shapes.forEach(painting);
        }
    }

    /** A batch has one colour. A path does not darken where it crosses itself, so crowds show only if batches are small. */
    private List<List<Integer>> batchesOf(BitSet boards) {
        Map<Integer, List<Integer>> byShade = new TreeMap<>(Comparator.reverseOrder());
        boards.stream()
                .forEach(board -> byShade.computeIfAbsent(MapColors.shadeOf(map, board), shade -> new ArrayList<>())
                        .add(board));
        List<List<Integer>> batches = new ArrayList<>();
        for (List<Integer> alike : byShade.values()) {
            for (int first = 0; first < alike.size(); first += BATCH) {
                batches.add(alike.subList(first, Math.min(alike.size(), first + BATCH)));
            }
        }
        return batches;
    }

    private Color colorOf(List<Integer> batch) {
        return MapColors.of(MapColors.shadeOf(map, batch.get(0)));
    }

    /** A step is drawn once, from its earlier board unless that is out of view. */
    private Stream<Shape> stepsOf(int board, BitSet boards) {
        BoardGraph graph = map.graph();
        return IntStream.range(graph.firstLink(board), graph.firstLink(board + 1))
                .map(graph::neighbour)
                .filter(next -> boards.get(next) && (next > board || !inView.get(next)))
                .mapToObj(next -> new Line2D.Double(view.pointOf(map, board), view.pointOf(map, next)));
    }

    private Shape dotOf(int board, double radius) {
        double left = view.screenX(map.x(board)) - radius;
        double top = view.screenY(map.y(board)) - radius;
        // A dot of two pixels looks the same as a square, which is far quicker to fill.
        return radius < 1.2
                ? new Rectangle2D.Double(left, top, 2 * radius, 2 * radius)
                : new Ellipse2D.Double(left, top, 2 * radius, 2 * radius);
    }
}
