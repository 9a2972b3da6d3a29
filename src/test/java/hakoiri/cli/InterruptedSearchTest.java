package hakoiri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Analysis;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A search that was stopped proves nothing, so it is never reported as unsolvable. */
class InterruptedSearchTest {
    private static final Text TEXT = new Text(Language.ENGLISH, "terminal");

    private final Entry.Reading reading = LevelArgument.resolve("familia", InputStream.nullInputStream())
            .get(0)
            .read();
    private final Problem problem = new SearchOptions().problem(reading.level());
    private final SearchControl control = new SearchControl();

    InterruptedSearchTest() throws InputError {
        control.cancel();
    }

    @Test
    void aQuickSearchWithoutASolutionIsAtALimit() {
        Plan plan = Plan.of(problem, Algorithm.QUICK, true);
        SearchResult outcome = Solver.solve(plan, control);
        JsonObject json =
                parse(Json.of(new SolveReport("familia", plan, outcome, control.progress()), List.of(), TEXT));
        assertThat(json.get("status").getAsString()).isEqualTo("limit");
        assertThat(json.get("limit").getAsString()).isEqualTo("interrupted");
        assertThat(json.has("solution")).isFalse();
        assertThat(ExitStatus.of(outcome.status())).isEqualTo(ExitStatus.LIMIT);
    }

    @Test
    void whatWasProvedBeforeTheInterruptionIsKept() {
        control.proveAtLeast(7);
        Plan plan = Plan.of(problem, Algorithm.QUICK, true);
        SolveReport report = new SolveReport("familia", plan, Solver.solve(plan, control), control.progress());
        assertThat(parse(Json.of(report, List.of(), TEXT)).get("atLeast").getAsInt())
                .isEqualTo(7);
    }

    @Test
    void anAnalysisIsAtALimit() {
        Outcome<Analysis> outcome = Analysis.of(problem, control);
        JsonObject json = parse(Json.ofAnalysis(reading, problem, outcome, TEXT));
        assertThat(json.get("status").getAsString()).isEqualTo("limit");
        assertThat(ExitStatus.of(Analysis.statusOf(outcome))).isEqualTo(ExitStatus.LIMIT);
    }

    private static JsonObject parse(String line) {
        return JsonParser.parseString(line).getAsJsonObject();
    }
}
