package hakoiri.audit;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AuditPropertiesTest {
    private static final String TILES = "7 2 4/5 0 6/8 3 1";

    /** A bug, the search that has it, and what the audit must say. An empty fault or cause is not checked. */
    enum Planted {
        JUMP(Algorithm.BFS, StudentSearch.Bug.TWO_AT_ONCE, "faulty", "jump", ""),
        OVERRUN(Algorithm.BFS, StudentSearch.Bug.NO_TEST_FOR_THE_WIN, "faulty", "overrun", "audit.advice.winTest"),
        OVERRUN_IN_ROUNDS(Algorithm.IDDFS, StudentSearch.Bug.NO_TEST_FOR_THE_WIN, "faulty", "overrun", ""),
        STACK(Algorithm.BFS, StudentSearch.Bug.OTHER_FRONTIER, "faulty", "order|missed", "audit.cause.stack"),
        QUEUE(Algorithm.DFS, StudentSearch.Bug.OTHER_FRONTIER, "faulty", "order", "audit.cause.queue"),
        WEAK_ID(Algorithm.BFS, StudentSearch.Bug.WEAK_ID, "faulty", "missed", "audit.cause.sameGaps"),
        NEVER_RIGHT(Algorithm.BFS, StudentSearch.Bug.NEVER_RIGHT, "faulty", "missed", "audit.cause.direction"),
        SEEN_DEEP(Algorithm.IDDFS, StudentSearch.Bug.SEEN_AT_ANY_DEPTH, "faulty", "missed", ""),
        ESTIMATE(Algorithm.ASTAR, StudentSearch.Bug.OVERESTIMATES, "faulty", "estimate", ""),
        GAP(Algorithm.ASTAR, StudentSearch.Bug.COUNTS_THE_GAP, "suspect|faulty", "", "audit.cause.gapInDistance"),
        PARENTS_H(Algorithm.ASTAR, StudentSearch.Bug.PARENTS_H, "suspect", "", "audit.cause.parentsH"),
        LONGER(Algorithm.ASTAR, StudentSearch.Bug.NO_G, "faulty", "longer", "audit.cause.noG"),
        NAMES(Algorithm.BFS, StudentSearch.Bug.NAMED_TWINS, "wasteful", "", "audit.cause.names"),
        EARLY_END(Algorithm.BFS, StudentSearch.Bug.STOPS_EARLY, "unfinished", "", "audit.advice.loop");

        final Algorithm algorithm;
        final StudentSearch.Bug bug;
        final String status;
        final String fault;
        final String cause;

        Planted(Algorithm algorithm, StudentSearch.Bug bug, String status, String fault, String cause) {
            this.algorithm = algorithm;
            this.bug = bug;
            this.status = status;
            this.fault = fault;
            this.cause = cause;
        }
    }

    private static <T> T oneOf(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(seed = "3001", tries = 1200)
    @Slow
    void noRightSearchIsFaulty(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = Boards.level(
                random.nextInt(6) == 0
                        ? oneOf(
                                random,
                                List.of(
                                        "413/726/058",
                                        "1/0000/2900/1/0100",
                                        "AA.O../...O../XX.O../....../....../..BB.."))
                        : RandomBoard.any(seed));
        Puzzle puzzle = level.puzzle();
        Problem problem = new Problem(
                puzzle, puzzle.start(), puzzle.start().pieces() == 1 ? Metric.STEPS : oneOf(random, puzzle.metrics()));
        Algorithm algorithm = oneOf(
                random, Stream.of(Algorithm.values()).filter(Auditor::takes).toList());
        StudentSearch search = new StudentSearch(problem, algorithm, StudentSearch.Bug.NONE, random);
        search.marking = oneOf(random, List.of(StudentSearch.Marking.values()));
        search.captions = oneOf(random, List.of(StudentSearch.Captions.values()));
        search.testsOnFinding = random.nextBoolean();
        search.foldsMirrors = random.nextBoolean();
        search.printsSolution = random.nextBoolean();
        // The student's own heuristic is admissible but not consistent. Testing on finding is right only if h is 1 or
        // more before a win.
        PuzzleHeuristic strongest = Domain.of(problem)
                .heuristic(
                        puzzle.start().pieces() > 1
                                        && Domain.of(problem).heuristics().contains(HeuristicName.BLOCKERS)
                                ? HeuristicName.BLOCKERS
                                : HeuristicName.MANHATTAN,
                        new SearchControl());
        search.heuristic = board -> puzzle.isWon(board)
                ? 0
                : Math.max(
                        1, strongest.estimate(board) - (puzzle.ids().idOf(board).hashCode() & 1));
        // Limits that grow by two are right as long as they do not step over the optimum.
        search.limitStep = Boards.isSmall(problem) ? 1 + random.nextInt(2) : 1;
        search.firstLimit = search.limitStep == 1
                ? random.nextInt(2)
                : Boards.solve(problem, Algorithm.BFS)
                                .found()
                                .map(MoveSequence::length)
                                .orElse(0)
                        % 2;
        String log =
                (random.nextBoolean() ? LevelWriter.grid(puzzle, puzzle.start()) + "\nSearching\n" : "") + search.run();

        Report report = Audits.of(level, algorithm, log);
        assertThat(report.status())
                .as(() -> algorithm + " " + problem.metric() + " " + search.marking + " " + Boards.picture(level) + "\n"
                        + Boards.ENGLISH.get(report.message()) + "\n" + log.substring(0, Math.min(log.length(), 600)))
                .isNotIn(Report.Conclusion.FAULTY, Report.Conclusion.UNREADABLE, Report.Conclusion.LIMIT);
    }

    @Property(seed = "3002", tries = 70)
    @Slow
    void eachKindOfBugIsFound(@ForAll long seed, @ForAll Planted planted) {
        Level level = planted.algorithm == Algorithm.ASTAR ? Boards.level(TILES) : Boards.shipped("nivel_4");
        Problem problem = new Problem(level.puzzle(), level.puzzle().start(), Metric.STEPS);
        StudentSearch search = new StudentSearch(problem, planted.algorithm, planted.bug, new Random(seed));
        search.mostBoards = 8_000;
        search.marking = planted.algorithm == Algorithm.ASTAR ? search.marking : StudentSearch.Marking.ON_FINDING;
        search.captions = planted == Planted.ESTIMATE || planted.algorithm == Algorithm.IDDFS
                ? StudentSearch.Captions.ABOVE
                : search.captions;

        Report report = Audits.of(level, planted.algorithm, search.run());
        String about = planted + ": " + Boards.ENGLISH.get(report.message());
        // Now and then a search with no g stumbles on a shortest way, and then its bug shows only in its order.
        Assume.that(planted != Planted.LONGER || report.status() != Report.Conclusion.SUSPECT);
        assertThat(report.status().id()).as(about).matches(planted.status);
        assertThat(report.fault().map(Fault::id).orElse(""))
                .as(about)
                .matches(planted.fault.isEmpty() ? ".*" : planted.fault);
        assertThat(planted.cause.isEmpty()
                        || report.sentences().stream()
                                .anyMatch(sentence -> sentence.key().equals(planted.cause)))
                .as(about)
                .isTrue();
        Stream.of(Language.values())
                .forEach(language ->
                        assertThat(new Text(language).get(report.message())).doesNotContain("{"));
    }

    @Property(seed = "2402", tries = 150)
    void ourOwnLogIsSound(@ForAll long seed, @ForAll Algorithm algorithm, @ForAll Metric metric) {
        Level level = Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed));
        Assume.that(Auditor.takes(algorithm)
                && Boards.isSmall(level.problem())
                && (level.puzzle().start().pieces() > 1 || metric == Metric.STEPS));
        Solver solver =
                new Solver(Plan.of(level.problem(), algorithm, true).in(Plan.Mode.TEXTBOOK), new SearchControl());
        List<String> taken = new ArrayList<>();
        solver.monitor()
                .tracedBy(step -> taken.add(LevelWriter.grid(
                        level.puzzle(), solver.space().positionOf(step.node().state()))));
        solver.solve();
        Assume.that(!taken.isEmpty());
        Report report = Audits.of(level, algorithm, String.join("\n", taken));
        assertThat(report.status())
                .as(Boards.picture(level) + Boards.ENGLISH.get(report.message()))
                .isEqualTo(Report.Conclusion.SOUND);
    }
}
