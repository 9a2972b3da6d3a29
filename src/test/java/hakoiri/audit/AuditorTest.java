package hakoiri.audit;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.input.HandIn;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditorTest {
    private static Plan planOf(Level level, Algorithm algorithm) {
        Plan plan = Plan.of(new Problem(level.puzzle(), level.puzzle().start(), Metric.STEPS), algorithm, true)
                .in(Plan.Mode.TEXTBOOK);
        return algorithm.usesHeuristic() ? plan.with(plan.heuristicName()) : plan;
    }

    private static String textOf(Puzzle puzzle, List<Position> boards) {
        return boards.stream().map(board -> LevelWriter.grid(puzzle, board)).collect(Collectors.joining("\n"));
    }

    private static Report audit(Plan plan, String text) {
        return new Auditor(plan, true, new SearchControl()).audit(HandIn.of("log", text));
    }

    @Property(seed = "2401", tries = 400)
    @Slow
    void theFirstFaultIsTheContractsAndASearchWithoutABugHasNone(@ForAll long seed, @ForAll StudentSearch.Bug bug) {
        Random random = new Random(seed);
        Level level = Boards.level(RandomBoard.any(seed));
        List<Algorithm> algorithms =
                Stream.of(Algorithm.values()).filter(Auditor::takes).toList();
        Plan plan = planOf(level, algorithms.get(random.nextInt(algorithms.size())));
        List<Position> boards = new StudentSearch(plan, bug, random).run();
        String text = textOf(level.puzzle(), boards);
        Report report = audit(plan, text);
        Optional<SlowAudit.FirstFault> expected = new SlowAudit(plan, boards).firstFault();
        int lines =
                (int) LevelWriter.grid(level.puzzle(), boards.get(0)).lines().count() + 1;
        String about = plan.algorithm() + " " + Boards.picture(level) + "\n" + Boards.ENGLISH.get(report.message());
        assertThat(report.fault().map(fault -> new SlowAudit.FirstFault(fault, report.line() / lines)))
                .as(about)
                .isEqualTo(expected);
        assertThat(report.boards()).as(about).isEqualTo(boards.size());
        assertThat(bug != StudentSearch.Bug.NONE || expected.isEmpty())
                .as(about)
                .isTrue();
    }

    @Property(seed = "2402", tries = 150)
    void ourOwnLogIsSound(@ForAll long seed, @ForAll Algorithm algorithm, @ForAll Metric metric) {
        Level level = Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed));
        Assume.that(Auditor.takes(algorithm) && Boards.isSmall(level.problem()));
        Plan plan = Plan.of(level.problem(), algorithm, true).in(Plan.Mode.TEXTBOOK);
        Solver solver = new Solver(plan, new SearchControl());
        List<Position> taken = new ArrayList<>();
        solver.monitor()
                .tracedBy(
                        step -> taken.add(solver.space().positionOf(step.node().state())));
        solver.solve();
        Assume.that(!taken.isEmpty());
        Report report =
                new Auditor(plan, false, new SearchControl()).audit(HandIn.of("log", textOf(level.puzzle(), taken)));
        assertThat(report.status())
                .as(Boards.picture(level) + Boards.ENGLISH.get(report.message()))
                .isEqualTo(Report.Status.SOUND);
    }

    @ParameterizedTest
    @CsvSource({
        "BFS, WEAK_ID, audit.cause.sameGaps",
        "BFS, NAMED_TWINS, audit.cause.names",
        "BFS, NEVER_LEFT, audit.cause.direction",
        "DFS, NEVER_LEFT, audit.cause.direction",
        "IDDFS, NEVER_LEFT, audit.cause.direction",
        "BFS, OTHER_FRONTIER, audit.cause.like.dfs",
        "DFS, OTHER_FRONTIER, audit.cause.like.bfs",
        "IDDFS, OTHER_FRONTIER, audit.cause.seenDeep",
        "BFS, TWO_AT_ONCE, audit.rule.onePiece",
        "BFS, STOPS_EARLY, audit.cause.loop"
    })
    void theReportNamesTheCause(Algorithm algorithm, StudentSearch.Bug bug, String cause) {
        Level level = Boards.shipped("nivel_4");
        Plan plan = planOf(level, algorithm);
        Report report = audit(plan, textOf(level.puzzle(), new StudentSearch(plan, bug, new Random(3)).run()));
        assertThat(report.sentences()).extracting(Phrase::key).endsWith(cause);
        Stream.of(Language.values())
                .forEach(language ->
                        assertThat(new Text(language).get(report.message())).doesNotContain("{"));
    }

    @Test
    void greedySearchHandedInAsAStarIsToldThatItLacksG() {
        Level level = Boards.level("4 3 1/5 0 2/7 8 6");
        List<Position> greedy =
                new StudentSearch(planOf(level, Algorithm.GREEDY), StudentSearch.Bug.NONE, new Random(1)).run();
        assertThat(audit(planOf(level, Algorithm.ASTAR), textOf(level.puzzle(), greedy))
                        .sentences())
                .extracting(Phrase::key)
                .containsExactly("audit.order.astar", "audit.cause.like.greedy");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deepeningWithNoTestForCyclesIsSound(boolean avoidsUndo) {
        Level level = Boards.shipped("nivel_4");
        List<Position> log = new ArrayList<>();
        IntStream.range(0, 7)
                .forEach(limit -> walk(level.puzzle(), level.puzzle().start(), null, limit, avoidsUndo, log));
        assertThat(audit(planOf(level, Algorithm.IDDFS), textOf(level.puzzle(), log))
                        .fault())
                .isEmpty();
    }

    private static void walk(
            Puzzle puzzle, Position board, Position before, int limit, boolean avoidsUndo, List<Position> log) {
        log.add(board);
        for (Successor next : limit == 0 ? List.<Successor>of() : LegalMoves.from(puzzle, board, Metric.STEPS)) {
            if (!avoidsUndo || !next.position().equals(before)) {
                walk(puzzle, next.position(), board, limit - 1, avoidsUndo, log);
            }
        }
    }

    @Test
    void theStartAboveAndTheSolutionBelowAreNoPartOfTheSearch() {
        Level level = Boards.shipped("nivel_2");
        Plan plan = planOf(level, Algorithm.BFS);
        MoveSequence solution = Boards.solution(level);
        String search = textOf(level.puzzle(), new StudentSearch(plan, StudentSearch.Bug.NONE, new Random(1)).run());
        String path = textOf(
                level.puzzle(),
                IntStream.rangeClosed(0, solution.length())
                        .mapToObj(solution::after)
                        .toList());
        String start = LevelWriter.grid(level.puzzle(), level.puzzle().start());
        assertThat(audit(plan, start + "\nSearching:\n" + search + "\nSolution:\n" + path)
                        .status())
                .isEqualTo(Report.Status.SOUND);
        assertThat(Answers.remarksOf(Answers.check(Answers.checkerOf(level), search)))
                .contains("hakoiri audit");
    }

    @Test
    void aGridWhosePiecesAreBrokenIsAJump() {
        Level level = Boards.shipped("nivel_4");
        Report report = audit(
                planOf(level, Algorithm.BFS), ".ABC/.ABC/DDEF/DDEF/IIII//A.BC/.ABC/DDEF/DDEF/IIII".replace('/', '\n'));
        assertThat(report).returns(Optional.of(Fault.JUMP), Report::fault).returns(7, Report::line);
    }

    @Test
    void anEmptyLogSaysThatItIsEmpty() {
        assertThat(audit(planOf(Boards.shipped("nivel_4"), Algorithm.BFS), " \n")
                        .message()
                        .key())
                .isEqualTo("audit.empty");
    }
}
