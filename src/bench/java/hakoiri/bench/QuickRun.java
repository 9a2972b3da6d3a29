package hakoiri.bench;

import com.google.gson.JsonObject;
import hakoiri.formats.LevelArgument;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A process that runs the quick search on a file for so many milliseconds, and for at most so many after its first solution.
 * It prints, as JSON, when the first solution came, and the lengths of the first and the last.
 * It fails unless the last wins when it is replayed through the rules.
 */
public final class QuickRun {
    private QuickRun() {}

    public static void main(String[] args) throws InputError {
        Problem problem =
                LevelArgument.resolve(args[0], System.in).get(0).read().level().problem();
        JsonObject json = new JsonObject();
        SearchControl control = SearchControl.withBudget(Duration.ofMillis(Long.parseLong(args[1])));
        new Solver(Plan.of(problem, Algorithm.QUICK, true), control)
                .reportingTo(best -> {
                    if (!json.has("firstMoves")) {
                        json.addProperty("firstMoves", best.length());
                        json.addProperty(
                                "firstMillis", control.progress().elapsed().toMillis());
                        CompletableFuture.delayedExecutor(Long.parseLong(args[2]), TimeUnit.MILLISECONDS)
                                .execute(control::cancel);
                    }
                })
                .solve()
                .found()
                .ifPresent(solution -> json.addProperty("moves", replay(problem, solution)));
        System.out.println(json);
    }

    private static int replay(Problem problem, MoveSequence solution) {
        if (problem.puzzle()
                .play(problem.from(), solution.steps())
                .filter(problem.puzzle()::isWon)
                .isEmpty()) {
            throw new IllegalStateException("the solution does not win");
        }
        return solution.length();
    }
}
