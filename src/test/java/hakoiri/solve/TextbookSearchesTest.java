package hakoiri.solve;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.exact.LayeredSearch;
import hakoiri.engine.exact.PackedDeepening;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.Heuristic;
import hakoiri.search.Node;
import hakoiri.search.SearchListener;
import hakoiri.search.StateSpace;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.SlowSolver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TextbookSearchesTest {
    /** From S, the way through A looks better to the heuristic, but the way through B is shorter. */
    private static final Map<Character, String> ROADS =
            Map.of('S', "BA", 'A', "SC", 'B', "SE", 'C', "AD", 'D', "CE", 'E', "BDG", 'G', "E");

    private static final Map<Character, Integer> ESTIMATES = Map.of('S', 1, 'B', 2, 'E', 1);

    private record Roads(char goal) implements StateSpace<Character>, Heuristic<Character> {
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
        public int estimate(Character town) {
            return ESTIMATES.getOrDefault(town, 0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BFS, SBAE, SBEG",
        "DFS, SBE, SBEG",
        "IDDFS, SSBASBE, SBEG",
        "GREEDY, SACDE, SACDEG",
        "ASTAR, SACDBEG, SBEG",
        "IDASTAR, SASACSBEG, SBEG"
    })
    void eachAlgorithmTakesNodesInItsOwnOrder(Algorithm algorithm, String order, String path) {
        StringBuilder taken = new StringBuilder();
        SearchListener<Character> listener = new SearchListener<>() {
            @Override
            public void taken(Node<Character> node) {
                taken.append(node.state());
            }
        };
        Node<Character> goal = algorithm
                .on(new Roads('G'), new Roads('G'), true, listener)
                .run()
                .orElseThrow();
        assertThat(taken).hasToString(order);
        assertThat(goal.path().stream().map(String::valueOf).collect(Collectors.joining()))
                .isEqualTo(path);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "QUICK")
    void aGoalThatCannotBeReachedIsProvedSoWithOrWithoutMemory(Algorithm algorithm) {
        assertThat(algorithm
                        .on(new Roads('X'), new Roads('X'), true, new SearchListener<>() {})
                        .run())
                .isEmpty();
        assertThat(algorithm
                        .on(new Roads('X'), new Roads('X'), false, new SearchListener<>() {})
                        .run())
                .isEmpty();
    }

    @Property(seed = "21", tries = 200)
    void theTextbookAgreesWithTheSlowSolver(
            @ForAll long seed,
            @ForAll Metric metric,
            @ForAll("textbook") Algorithm algorithm,
            @ForAll boolean remembers) {
        String text = RandomBoard.any(seed);
        BoardSpace space = new BoardSpace(
                Boards.level("metric: " + metric.id() + "\n" + text).problem());
        Optional<Integer> optimum = new SlowSolver(text, metric).optimum();
        // Without a visited set the work can be astronomical, so such a search is stopped, and must then claim no more
        // than is true.
        Solver solver =
                new Solver(Plan.of(space.problem(), algorithm, remembers).in(Plan.Mode.TEXTBOOK), new SearchControl());
        solver.monitor().tracedBy(step -> {
            if (!remembers && step.step() > 600) {
                throw StopSearch.at(Limit.BOARDS);
            }
        });
        SearchResult outcome = solver.solve();
        if (outcome instanceof SearchResult.Limited limited) {
            assertThat(limited.atLeast()).as(text).isLessThanOrEqualTo(optimum.orElse(Integer.MAX_VALUE));
        } else if (outcome instanceof SearchResult.Solved solved) {
            int length = solved.solution().length();
            assertThat(space.problem().puzzle().isWon(solved.solution().after(length)))
                    .as(text)
                    .isTrue();
            assertThat(solved.optimal()).isEqualTo(algorithm.isOptimal());
            assertThat(length)
                    .as(text)
                    .isBetween(optimum.orElseThrow(), solved.optimal() ? optimum.get() : Integer.MAX_VALUE);
        } else {
            assertThat(optimum).as(text).isEmpty();
        }
    }

    @Property(seed = "23", tries = 150)
    void theTunedSearchesFindWhatTheTextbookFinds(@ForAll long seed, @ForAll Metric metric) {
        Problem problem = Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed))
                .problem();
        PackedPuzzle packed = Domain.of(problem).packInOrder();
        SearchControl textbook = new SearchControl();
        SearchControl tuned = new SearchControl();
        Optional<Integer> boards = Solver.solve(
                        Plan.of(problem, Algorithm.IDDFS, true).in(Plan.Mode.TEXTBOOK), textbook)
                .found()
                .map(line -> line.length() + 1);
        assertThat(tuned.run(() -> PackedDeepening.solve(packed, tuned).map(List::size))
                        .result())
                .contains(boards);
        assertThat(tuned.progress().expanded()).isEqualTo(textbook.progress().expanded());
        assertThat(tuned.progress().stored()).isEqualTo(textbook.progress().stored());
        assertThat(LayeredSearch.solve(Domain.of(problem).pack(), 2, new SearchControl())
                        .map(List::size))
                .isEqualTo(boards);
    }

    @Provide
    Arbitrary<Algorithm> textbook() {
        return Arbitraries.of(Algorithm.class).filter(Algorithm::isTextbook);
    }
}
