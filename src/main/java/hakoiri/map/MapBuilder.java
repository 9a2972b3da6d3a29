package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.text.Phrase;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the map of a problem, counted in steps. While it works, any thread may ask for its progress and its latest map. */
public final class MapBuilder {
    /** The part of a level that is too big has at least so many boards. */
    private static final int PART_BOARDS = 2_000;

    /** A graph with more boards than this is laid out for its bulk, and not for its extremes. */
    private static final int HUGE = 400_000;

    /** A huge graph gets only a few rounds of refining, so its pivots must pull harder. */
    private static final float HUGE_EMPHASIS = 25;

    /** What a board costs at the peak, besides its own words: its slots, links, distances and points. */
    private static final int BYTES_PER_BOARD = 130;

    private static final int LEAST_PIVOTS = 24;
    private static final int MOST_PIVOTS = 100;

    /** The budgets are counts and not times, so that a level gives the same map on every machine. */
    private static final int PIVOT_DISTANCES = 10_000_000;

    private static final int BOARD_MOVES = 20_000_000;
    private static final int MOST_ROUNDS = 80;
    private static final int PICTURES = 8;

    private final Problem problem;
    private final PackedPuzzle packed;
    private final int mostBoards;
    private final SearchControl control;
    private volatile @Nullable BoardMap latest;
    private volatile @Nullable Phrase stage;

    /** A level with more boards than so many, or than the shared budget has room for, is mapped only round its start. */
    public MapBuilder(Problem problem, int mostBoards, SearchControl control) {
        this.problem = new Problem(problem.puzzle(), problem.from(), Metric.STEPS);
        this.control = control;
        packed = Domain.of(this.problem).pack();
        this.mostBoards = mostBoards;
    }

    public MapBuilder(Problem problem, SearchControl control) {
        this(problem, Integer.MAX_VALUE, control);
    }

    /** Runs on the calling thread, until the map is finished or the control stops it. */
    public Outcome<BoardMap> build() {
        long bytesEach = BYTES_PER_BOARD + (long) Long.BYTES * packed.width();
        Capacity capacity = Capacity.shared(mostBoards, bytesEach, control.claim());
        Outcome<BoardMap> whole = control.run(() -> layOut(BoardGraph.whole(packed, capacity, control)));
        if (!whole.ranOutOf(Limit.MEMORY) && !whole.ranOutOf(Limit.BOARDS)) {
            return whole;
        }
        // A map that only lacked the room to be refined is still a map of every board.
        BoardMap rough = latest;
        if (rough != null) {
            return new Outcome.Done<>(rough);
        }
        capacity.shrinkTo(0);
        return control.run(() -> layOut(BoardGraph.nearStart(packed, Math.min(mostBoards, PART_BOARDS), control)));
    }

    /** The best map so far. */
    public Optional<BoardMap> latest() {
        return Optional.ofNullable(latest);
    }

    /** What it is doing, and how far it has come. */
    public Phrase progress() {
        Phrase now = stage;
        return now != null ? now : Phrase.of("map.finding", control.progress().stored());
    }

    private BoardMap layOut(BoardGraph graph) {
        int size = graph.size();
        int count = Math.min(size, Math.max(LEAST_PIVOTS, Math.min(MOST_PIVOTS, PIVOT_DISTANCES / size)));
        Pivots pivots = new Pivots(graph, count, size > HUGE, done -> report("map.placing", size, done, count));
        Points points = PivotMds.layOut(size, pivots);
        BoardMap map = new BoardMap(problem, packed, graph, new Shades(graph), toShow(points));
        latest = map;
        SparseStress stress = new SparseStress(graph, pivots, points, size > HUGE ? HUGE_EMPHASIS : 1);
        int rounds = Math.min(MOST_ROUNDS, BOARD_MOVES / size);
        for (int round = 1; round <= rounds; round++) {
            report("map.refining", size, round - 1, rounds);
            stress.runRound(control);
            if (round == rounds || round % Math.max(PICTURES / 2, rounds / PICTURES) == 0) {
                map = map.with(toShow(points));
                latest = map;
            }
        }
        return map;
    }

    private static Points toShow(Points points) {
        return points.size() > HUGE ? points.withOutliersDrawnIn() : points.copy();
    }

    private void report(String key, int boards, int done, int all) {
        control.checkLimits();
        stage = Phrase.of(key, boards, 100 * done / all);
    }
}
