package hakoiri.generate;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.PackedPuzzle;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import hakoiri.search.fast.DistanceMap;
import hakoiri.search.fast.Guide;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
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

    /** A looser set of pieces takes long to map, and seldom makes a good puzzle. */
    private static final int MOST_BOARDS = 60_000;
    /** So many changes without a gain, and it starts over with a new box. */
    private static final int PATIENCE = 400;

    /** The same request always gives the same level. */
    public record Request(int columns, int rows, int moves, long seed) {}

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

    private final Request request;
    private final Random random;
    private @Nullable Survey best;
    private int fruitless;

    private Generator(Request request) {
        this.request = request;
        // Spread out, or neighbouring seeds would begin with the same choices.
        random = new Random(new SplittableRandom(request.seed()).nextLong());
    }

    /** Goes on until it succeeds, or the control's time is up or it is cancelled. */
    public static Outcome<Level> generate(Request request, String title, SearchControl control) {
        Generator generator = new Generator(request);
        while (true) {
            Outcome<Survey> outcome = survey(generator.nextLayout(), control);
            Optional<Survey> survey = outcome.found();
            if (survey.isPresent() && survey.get().hardest() < request.moves()) {
                generator.consider(survey.get());
            } else if (!(outcome instanceof Outcome.Limited<Survey> limited
                    && limited.limit() == Outcome.Limit.MEMORY)) {
                return outcome.map(found ->
                        new Level(title, "", Metric.MOVES, OptionalInt.of(request.moves()), generator.choose(found)));
            }
        }
    }

    private static Outcome<Survey> survey(Layout layout, SearchControl control) {
        BlocksPuzzle puzzle = layout.puzzle();
        PackedPuzzle packed = puzzle.pack(puzzle.start(), Metric.MOVES, false);
        return DistanceMap.of(packed, MOST_BOARDS, control)
                .map(map -> new Survey(layout, packed, map, map.distance(map.hardest())));
    }

    private Layout nextLayout() {
        if (++fruitless > PATIENCE) {
            best = null;
            fruitless = 0;
        }
        if (best == null) {
            return Layout.random(request.rows(), request.columns(), random);
        }
        return best.at(anyOf(best.boardsAt(0))).varied(random);
    }

    private void consider(Survey survey) {
        if (best == null || survey.hardest() >= best.hardest()) {
            fruitless = best == null || survey.hardest() > best.hardest() ? 0 : fruitless;
            best = survey;
        }
    }

    /** Of the boards at the right distance, one in which the maiden has farthest to go. */
    private Puzzle choose(Survey survey) {
        Guide guide = survey.layout().puzzle().guide(survey.packed());
        TreeMap<Integer, List<Integer>> byWalk = new TreeMap<>();
        for (int board : survey.boardsAt(request.moves())) {
            byWalk.computeIfAbsent(guide.estimate(survey.map().board(board), 0), walk -> new ArrayList<>())
                    .add(board);
        }
        return survey.at(anyOf(byWalk.lastEntry().getValue())).named().puzzle();
    }

    private int anyOf(List<Integer> boards) {
        return boards.get(random.nextInt(boards.size()));
    }
}
