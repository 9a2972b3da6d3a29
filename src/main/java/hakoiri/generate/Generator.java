package hakoiri.generate;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.engine.graph.DistanceMap;
import hakoiri.engine.quick.FeatureSpace;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a level with a chosen optimum. It maps all the boards that a set of pieces can reach from a win, and picks one at
 * that distance. While none is so far, it varies the set and keeps each change that makes the hardest board no easier.
 */
public final class Generator {
    public static final int LEAST_SIDE = 3;
    public static final int GREATEST_SIDE = 8;

    /**
     * How hard the generator tries.
     *
     * @param mostBoards a looser set of pieces takes long to map, and seldom makes a good puzzle
     * @param restartAfter so many changes without a gain, and it starts over with a new box
     * @param budget after mapping so many boards in all, it begins to settle for a shorter level
     */
    private record Budget(int mostBoards, int restartAfter, long budget) {}

    private static final Budget EXACT = new Budget(60_000, 400, Long.MAX_VALUE);
    private static final Budget QUICK = new Budget(4_000, 80, 4_500_000);

    /** Laying out and packing a set of pieces takes about as long as mapping so many boards. */
    private static final int COST_OF_A_LAYOUT = 150;

    /** The same request always gives the same level. Its moves are counted in its metric. */
    public record LevelRequest(int columns, int rows, int moves, Metric metric, long seed) {
        Random random() {
            return Seeds.random(seed);
        }
    }

    private record Survey(Layout layout, PackedPuzzle packed, DistanceMap map, int hardest) {
        Layout at(int board) {
            return layout.at(packed.unpack(map.board(board), 0));
        }

        List<Integer> boardsAt(int distance) {
            return IntStream.range(0, map.size())
                    .filter(board -> map.distance(board) == distance)
                    .boxed()
                    .toList();
        }
    }

    private final LevelRequest request;
    private final LayoutSource layouts;
    private final Budget effort;
    private final Random random;
    private long work;

    /** The hardest set so far. Unlike {@link #best}, it is kept when the generator starts over. */
    private @Nullable Survey hardestEver;

    private @Nullable Survey best;
    private int fruitless;

    private Generator(LevelRequest request, LayoutSource layouts, Budget effort) {
        this.layouts = layouts;
        this.effort = effort;
        this.request = request;
        random = request.random();
    }

    /** Goes on until it succeeds, or the control's time is up or it is cancelled. */
    public static Outcome<Level> generate(LevelRequest request, String title, SearchControl control) {
        return new Generator(request, new BlockLayouts(), EXACT).run(title, control);
    }

    /** Like {@link #generate}, but every piece slides only along its length. */
    public static Outcome<Level> generateTraffic(LevelRequest request, String title, SearchControl control) {
        return new Generator(request, new TrafficLayouts(), EXACT).run(title, control);
    }

    /**
     * For a player who is waiting: it looks only at tight sets of pieces, and takes a somewhat shorter level rather than
     * search for long. It counts boards and not seconds, so the level is the same on every machine.
     */
    static Outcome<Level> generateQuickly(
            LevelRequest request, LayoutSource layouts, String title, SearchControl control) {
        return new Generator(request, layouts, QUICK).run(title, control);
    }

    private Outcome<Level> run(String title, SearchControl control) {
        while (true) {
            Outcome<Survey> outcome = control.run(() -> survey(nextLayout(), control));
            if (outcome.result().isEmpty() && !outcome.ranOutOf(Limit.BOARDS)) {
                return outcome.map(survey -> levelOf(survey, title));
            }
            outcome.result().ifPresent(this::consider);
            work += COST_OF_A_LAYOUT
                    + outcome.result().map(survey -> survey.map().size()).orElse(effort.mostBoards());
            if (hardestEver != null && hardestEver.hardest() >= acceptableMoves()) {
                return new Outcome.Done<>(levelOf(hardestEver, title));
            }
        }
    }

    /** Past the budget, the demand falls as the work grows: twice the budget halves it. */
    private double acceptableMoves() {
        return request.moves() * Math.min(1, (double) effort.budget() / work);
    }

    private Level levelOf(Survey survey, String title) {
        int moves = Math.min(request.moves(), survey.hardest());
        return new Level(title, "", request.metric(), OptionalInt.of(moves), choose(survey, moves));
    }

    private Survey survey(Layout layout, SearchControl control) {

        PackedPuzzle packed = domainOf(layout).pack();
        DistanceMap map = DistanceMap.whole(packed, Capacity.of(effort.mostBoards()), control);
        return new Survey(layout, packed, map, map.distance(map.hardest()));
    }

    private Domain domainOf(Layout layout) {
        BlocksPuzzle puzzle = layout.puzzle();
        return Domain.of(new Problem(puzzle, puzzle.start(), request.metric()));
    }

    private Layout nextLayout() {
        if (++fruitless > effort.restartAfter()) {
            best = null;
            fruitless = 0;
        }
        if (best == null) {
            return layouts.random(request.rows(), request.columns(), random);
        }
        return layouts.varied(best.at(anyOf(best.boardsAt(0))), random);
    }

    private void consider(Survey survey) {
        if (hardestEver == null || survey.hardest() > hardestEver.hardest()) {
            hardestEver = survey;
        }
        if (best == null || survey.hardest() >= best.hardest()) {
            fruitless = best == null || survey.hardest() > best.hardest() ? 0 : fruitless;
            best = survey;
        }
    }

    /** Of the boards at the right distance, one in which the maiden has farthest to go. */
    private Puzzle choose(Survey survey, int moves) {
        FeatureSpace guide = domainOf(survey.layout()).features(survey.packed());
        TreeMap<Integer, List<Integer>> byWalk = new TreeMap<>();
        for (int board : survey.boardsAt(moves)) {
            byWalk.computeIfAbsent(guide.estimate(survey.map().board(board), 0), walk -> new ArrayList<>())
                    .add(board);
        }
        return survey.at(anyOf(byWalk.lastEntry().getValue())).named().puzzle();
    }

    private int anyOf(List<Integer> boards) {
        return boards.get(random.nextInt(boards.size()));
    }
}
