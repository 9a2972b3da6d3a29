package hakoiri.solve.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.Ending;
import hakoiri.solve.Algorithm;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PseudocodeTest {
    private static List<String> byHand(Plan plan, int mostSteps) {
        List<Pseudocode.CodeLine> lines = Pseudocode.of(plan.algorithm(), plan.remembersVisited());
        return new StudentByHand(
                        plan.problem(),
                        lines,
                        plan.in(Plan.Mode.TEXTBOOK).heuristic(new SearchControl())::estimate,
                        mostSteps)
                .trace();
    }

    private static List<String> byProgram(Plan plan, int mostSteps) {
        Solver solver = new Solver(plan, new SearchControl());
        BoardIds ids = plan.problem().puzzle().ids();
        List<String> trace = new ArrayList<>();
        solver.monitor()
                .tracedBy(step ->
                        trace.add(ids.idOf(solver.space().positionOf(step.node().state())) + " at "
                                + step.node().depth()));
        Ending<PackedBoard> ending =
                solver.searchUntil(step -> step.step() == mostSteps).result().orElseThrow();
        trace.add(
                ending instanceof Ending.GoalReached<PackedBoard> goal
                        ? "won in " + (goal.path().size() - 1)
                        : ending instanceof Ending.Halted ? "halted" : "unsolvable");
        return trace;
    }

    private static Stream<Plan> plansFor(Problem problem) {
        return Stream.of(Algorithm.values())
                .filter(Algorithm::isTextbook)
                .flatMap(algorithm -> Stream.of(Plan.of(problem, algorithm, true), Plan.of(problem, algorithm, false)))
                .map(plan -> plan.in(Plan.Mode.TEXTBOOK));
    }

    @Property(seed = "20", tries = 60)
    void followedByHandItGivesTheProgramsTrace(@ForAll long seed, @ForAll Metric metric) {
        String text = "metric: " + metric.id() + "\n" + RandomBoard.any(seed);
        plansFor(Boards.level(text).problem())
                .forEach(plan ->
                        assertThat(byProgram(plan, 60)).as(plan + "\n" + text).isEqualTo(byHand(plan, 60)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nivel_4", "labirinto", "rodas"})
    void itDoesSoOnLongerSearchesToo(String name) {
        Puzzle puzzle = Boards.shipped(name).puzzle();
        plansFor(new Problem(puzzle, puzzle.start(), Metric.STEPS))
                .forEach(plan ->
                        assertThat(byProgram(plan, 700)).as(plan.toString()).isEqualTo(byHand(plan, 700)));
    }

    /** Skipping every board that was seen gives 14 or 16 here. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void iterativeDeepeningByHandFindsTheShortest(boolean remembersVisited) {
        Puzzle puzzle = Boards.shipped("nivel_4").puzzle();
        assertThat(byHand(
                        Plan.of(new Problem(puzzle, puzzle.start(), Metric.STEPS), Algorithm.IDDFS, remembersVisited),
                        Integer.MAX_VALUE))
                .endsWith("won in 12");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyLineHasItsWords(Language language) {
        assertThat(Pseudocode.Statement.values())
                .extracting(statement -> new Text(language).get(statement.phrase()))
                .doesNotHaveDuplicates()
                .noneMatch(words -> words.contains("code."));
    }
}
