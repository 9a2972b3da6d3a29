package hakoiri.search;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.exact.LayeredSearch;
import hakoiri.engine.exact.PackedDeepening;
import hakoiri.engine.graph.DistanceMap;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import hakoiri.search.watch.SearchMonitor;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.SlowSolver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StrategyTest {
    /** From S, the way through A looks better to the heuristic, but the way through B is shorter. */
    private static final Map<Character, String> ROADS =
            Map.of('S', "BA", 'A', "SC", 'B', "SE", 'C', "AD", 'D', "CE", 'E', "BDG", 'G', "E");

    private static final Map<Character, Integer> ESTIMATES = Map.of('S', 1, 'B', 2, 'E', 1);

    private record Roads(char goal) implements StateSpace<Character> {
        @Override
        public Character start() {
            return 'S';
        }

        @Override
        public List<Character> successors(Character town) {
            return ROADS.get(town).chars().mapToObj(next -> (char) next).toList();
        }

        @Override
        public boolean isGoal(Character town) {
            return town == goal;
        }

        @Override
        public int heuristic(Character town) {
            return ESTIMATES.getOrDefault(town, 0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BREADTH_FIRST, SBAE, SBEG",
        "DEPTH_FIRST, SACDE, SACDEG",
        "ITERATIVE_DEEPENING, SSBASBE, SBEG",
        "GREEDY_BEST_FIRST, SACDE, SACDEG",
        "A_STAR, SACDBE, SBEG",
        "IDA_STAR, SASACSBE, SBEG"
    })
    void eachAlgorithmExpandsInItsOwnOrder(Strategy strategy, String order, String path) {
        StringBuilder expanded = new StringBuilder();
        SearchListener<Character> listener = new SearchListener<>() {
            @Override
            public void expanding(Node<Character> node) {
                expanded.append(node.state());
            }
        };
        Node<Character> goal = strategy.search(new Roads('G'), true, listener).orElseThrow();
        assertThat(expanded).hasToString(order);
        assertThat(goal.path().stream().map(String::valueOf).collect(Collectors.joining()))
                .isEqualTo(path);
    }

    @ParameterizedTest
    @EnumSource(Strategy.class)
    void aGoalThatCannotBeReachedIsProvedSoWithOrWithoutMemory(Strategy strategy) {
        assertThat(strategy.search(new Roads('X'), true, new SearchListener<>() {}))
                .isEmpty();
        assertThat(strategy.search(new Roads('X'), false, new SearchListener<>() {}))
                .isEmpty();
    }

    @Property(seed = "21", tries = 200)
    void theTextbookAgreesWithTheSlowSolver(
            @ForAll long seed, @ForAll Metric metric, @ForAll Strategy strategy, @ForAll boolean remembers) {
        String text = RandomBoard.any(seed);
        BoardSpace space = new BoardSpace(
                Boards.level("metric: " + metric.id() + "\n" + text).problem());
        Optional<Integer> optimum = new SlowSolver(text, metric).optimum();
        // Without a visited set the work can be astronomical, so such a search is stopped, and must then claim no more
        // than is true.
        Outcome<MoveSequence> outcome = new SearchMonitor<PackedBoard>(strategy, remembers, new SearchControl())
                .tracedBy(step -> {
                    if (!remembers && step.step() > 600) {
                        throw new StopSearch(StopSearch.Reason.TIME);
                    }
                })
                .run(space)
                .map(space::follow);
        if (outcome instanceof Outcome.Limited<MoveSequence> limited) {
            assertThat(limited.atLeast()).as(text).isLessThanOrEqualTo(optimum.orElse(Integer.MAX_VALUE));
        } else if (outcome instanceof Outcome.Solved<MoveSequence> solved) {
            int length = solved.solution().length();
            assertThat(space.problem().puzzle().isWon(solved.solution().after(length)))
                    .as(text)
                    .isTrue();
            assertThat(solved.optimal()).isEqualTo(strategy.isOptimal());
            assertThat(length)
                    .as(text)
                    .isBetween(optimum.orElseThrow(), solved.optimal() ? optimum.get() : Integer.MAX_VALUE);
        } else {
            assertThat(optimum).as(text).isEmpty();
        }
    }

    @Property(seed = "22", tries = 300)
    void theHeuristicNeverOverestimates(@ForAll long seed, @ForAll Metric metric) {
        String text = RandomBoard.any(seed);
        Problem problem = Boards.level("metric: " + metric.id() + "\n" + text).problem();
        PackedPuzzle packed = problem.pack(false);
        DistanceMap map = DistanceMap.of(packed, Integer.MAX_VALUE, new SearchControl())
                .found()
                .orElseThrow();
        ToIntFunction<Position> heuristic = problem.puzzle().heuristic(metric);
        assertThat(IntStream.range(0, map.size()).filter(board -> map.distance(board) != DistanceMap.NO_WIN))
                .as(text)
                .allMatch(board -> heuristic.applyAsInt(packed.unpack(map.board(board), 0)) <= map.distance(board));
    }

    @Property(seed = "23", tries = 150)
    void theTunedSearchesFindWhatTheTextbookFinds(@ForAll long seed, @ForAll Metric metric) {
        Problem problem = Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed))
                .problem();
        BoardSpace space = new BoardSpace(problem);
        PackedPuzzle packed = problem.pack(false);
        SearchControl textbook = new SearchControl();
        SearchControl tuned = new SearchControl();
        Optional<Integer> boards = new SearchMonitor<PackedBoard>(Strategy.ITERATIVE_DEEPENING, true, textbook)
                .run(space)
                .found()
                .map(List::size);
        assertThat(PackedDeepening.solve(packed, tuned).found().map(List::size)).isEqualTo(boards);
        assertThat(tuned.progress().expanded()).isEqualTo(textbook.progress().expanded());
        assertThat(tuned.progress().stored()).isEqualTo(textbook.progress().stored());
        assertThat(LayeredSearch.solve(packed, 2, new SearchControl()).found().map(List::size))
                .isEqualTo(boards);
    }
}
