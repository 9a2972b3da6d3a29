package hakoiri.bench;

import com.google.gson.JsonObject;
import hakoiri.formats.LevelArgument;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import java.time.Duration;

/** A process that runs the quick search on a file until its first solution, or for so many seconds, and prints its length as JSON. */
public final class FirstSolution {
    private FirstSolution() {}

    public static void main(String[] args) throws InputError {
        Problem problem =
                LevelArgument.resolve(args[0], System.in).get(0).read().level().problem();
        JsonObject json = new JsonObject();
        SearchControl control = new SearchControl(Duration.ofSeconds(Long.parseLong(args[1])));
        new Solver(Plan.of(problem, Algorithm.QUICK, true), control)
                .reportingTo(best -> {
                    json.addProperty("moves", best.length());
                    throw StopSearch.cancelled();
                })
                .solve();
        System.out.println(json);
    }
}
