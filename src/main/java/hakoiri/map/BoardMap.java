package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.solve.Domain;
import hakoiri.solve.PackedBoard;
import hakoiri.text.Phrase;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The boards of a level, each with a point and a distance. It never changes, so any thread may read it. */
public final class BoardMap {
    /** The smallest rectangle that holds every board. */
    public record Bounds(double left, double top, double right, double bottom) {}

    private final Problem problem;
    private final PackedPuzzle packed;

    /** The form in which the textbook's searches hold their boards. */
    private final PackedPuzzle searched;

    private final BoardGraph graph;
    private final Shades shades;
    private final Points points;
    private final Bounds bounds;

    BoardMap(Problem problem, PackedPuzzle packed, BoardGraph graph, Shades shades, Points points) {
        this.problem = problem;
        this.packed = packed;
        searched = Domain.of(problem).packInOrder();
        this.graph = graph;
        this.shades = shades;
        this.points = points;
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        DoubleSummaryStatistics down = new DoubleSummaryStatistics();
        for (int board = 0; board < graph.size(); board++) {
            across.accept(points.xs[board]);
            down.accept(points.ys[board]);
        }
        bounds = new Bounds(across.getMin(), down.getMin(), across.getMax(), down.getMax());
    }

    BoardMap with(Points moved) {
        return new BoardMap(problem, packed, graph, shades, moved);
    }

    public BoardGraph graph() {
        return graph;
    }

    public int size() {
        return graph.size();
    }

    /** The number of a search's board, or {@link BoardGraph#ABSENT}. */
    public int find(PackedBoard board) {
        return find(searched.unpack(board.copyTo(new long[searched.width()]), 0));
    }

    public int find(Position board) {
        return graph.find(packed.pack(board));
    }

    public float x(int board) {
        return points.xs[board];
    }

    public float y(int board) {
        return points.ys[board];
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Whether distances count from a win. In a part of a level, or one that cannot be won, they count from the start. */
    public boolean measuresFromWin() {
        return shades.areFromWin;
    }

    /** In steps. It is {@link BoardGraph#UNREACHED} for a board from which no win can be reached. */
    public int distance(int board) {
        return shades.distances[board];
    }

    public int greatestDistance() {
        return shades.greatest;
    }

    /** The distance within which nearly all boards lie. It is at least 1. */
    public int usualDistance() {
        return shades.usual;
    }

    /** A number of steps with its unit, which for a lock is presses. */
    public Phrase steps(int count) {
        return problem.puzzle().wording().amount(count, Metric.STEPS);
    }

    /** How far a board is, in words. */
    public Phrase describe(int board) {
        int distance = distance(board);
        if (distance == BoardGraph.UNREACHED) {
            return Phrase.of("map.noWin");
        }
        return Phrase.of(measuresFromWin() ? "map.fromWin" : "map.fromStart", steps(distance));
    }

    /** The boards from the start to the nearest win, or none if the map holds no win. */
    public int[] shortestWay() {
        return graph.nearestWin() == BoardGraph.ABSENT ? new int[0] : graph.pathTo(graph.nearestWin());
    }

    /** A shortest way from the start to a board, as steps of named pieces. */
    public MoveSequence stepsTo(int board) {
        return PackedMoves.follow(
                problem,
                packed,
                Arrays.stream(graph.pathTo(board)).mapToObj(graph::board).toList());
    }

    /** The start and the board after each of these legal steps. One that is off the map is {@link BoardGraph#ABSENT}. */
    public int[] boardsAlong(List<Step> steps) {
        int[] boards = new int[steps.size() + 1];
        Position position = problem.from();
        for (int i = 0; i < steps.size(); i++) {
            position = problem.puzzle().step(position, steps.get(i)).orElseThrow();
            boards[i + 1] = find(position);
        }
        return boards;
    }

    /** The board that is nearest to a point and within reach of it, or {@link BoardGraph#ABSENT}. */
    public int nearest(double x, double y, double reach) {
        int nearest = BoardGraph.ABSENT;
        double least = reach * reach;
        for (int board = 0; board < points.size(); board++) {
            double dx = x(board) - x;
            double dy = y(board) - y;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                nearest = board;
            }
        }
        return nearest;
    }

    /** The neighbour that lies most nearly in a direction, or the board itself if none lies on that side. */
    public int neighbourTowards(int board, Direction direction) {
        int best = board;
        double bestCosine = 0;
        for (int link = graph.firstLink(board); link < graph.firstLink(board + 1); link++) {
            int next = graph.neighbour(link);
            double dx = x(next) - x(board);
            double dy = y(next) - y(board);
            double cosine = (dx * direction.columns() + dy * direction.rows()) / Math.hypot(dx, dy);
            if (cosine > bestCosine) {
                bestCosine = cosine;
                best = next;
            }
        }
        return best;
    }
}
