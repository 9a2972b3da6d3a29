package hakoiri.ui.search;

import hakoiri.audit.Report;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the user asked of a search. Searches are deterministic, so the same request always gives the same steps.
 *
 * @param wayToRoot the steps from the level's start to the board from which it searches
 * @param isExhaustive whether it goes on past its solution, until it has every board
 * @param log a student's log, if it is that search which is played
 */
public record SearchRequest(
        Problem problem, Strategy strategy, List<Step> wayToRoot, boolean isExhaustive, Optional<OpenedLog> log) {
    /** It searches from the player's board. Once that is won, the interesting question is the shortest game from the start. */
    public static SearchRequest from(Game game, Strategy strategy, Metric metric, boolean isExhaustive) {
        return new SearchRequest(
                new Problem(game.puzzle(), rootFor(game), metric),
                strategy,
                game.isWon() ? List.of() : game.path(),
                isExhaustive,
                Optional.empty());
    }

    static Position rootFor(Game game) {
        return game.isWon() ? game.puzzle().start() : game.position();
    }

    /** For a search that has nothing to do with the game. */
    static SearchRequest of(Problem problem, Strategy strategy) {
        return new SearchRequest(problem, strategy, List.of(), false, Optional.empty());
    }

    /** The turn that takes the game, wherever it now stands, to the end of these steps from the search's root. */
    public Turn jump(List<Step> fromRoot) {
        List<Step> steps = new ArrayList<>(wayToRoot);
        steps.addAll(fromRoot);
        return new Turn(true, steps);
    }

    static SearchRequest of(OpenedLog log) {
        Plan plan = log.report().plan();
        Strategy strategy = new Strategy(
                plan.algorithm(),
                true,
                plan.chosenHeuristic().filter(any -> plan.algorithm().usesHeuristic()),
                plan.weight());
        return new SearchRequest(plan.problem(), strategy, List.of(), false, Optional.of(log));
    }

    Optional<Report> audit() {
        return log.map(OpenedLog::report);
    }
}
