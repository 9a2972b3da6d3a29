package hakoiri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManyTilesTest {
    /** Korf's instances 88, 2 and 12, of which the first is hard enough for the large databases. */
    private static final String FIRST = "88 15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4\n";

    private static final String SECOND = "2 13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6\n";
    private static final String EASY = "12 14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15\n";

    private static List<JsonObject> solve(String boards, String options) {
        List<JsonObject> results = Run.run(boards, "solve - --json " + options).json();
        results.forEach(result -> List.of("millis", "title", "notes").forEach(result::remove));
        return results;
    }

    @Test
    void aResultDependsNeitherOnTheThreadsNorOnTheOtherBoards() {
        List<JsonObject> results = solve(FIRST + EASY + SECOND, "--threads 3");
        assertThat(results).map(result -> result.get("steps").getAsInt()).containsExactly(65, 45, 55);
        assertThat(results)
                .allSatisfy(result ->
                        assertThat(result.get("heuristic").getAsString()).isEqualTo("patterns"));
        assertThat(solve(SECOND + EASY + FIRST, "--threads 1"))
                .containsExactly(results.get(2), results.get(1), results.get(0));
    }

    @Test
    void patternsFindTheSameSolutionAsConflictsInFewerBoards() {
        String board = "9 3 14 9 11 5 4 8 2 13 12 6 7 10 1 15 0\n";
        JsonObject patterns = solve(board, "--heuristic patterns").get(0);
        JsonObject conflicts = solve(board, "--heuristic conflicts").get(0);
        assertThat(patterns.get("solution")).isNotNull().isEqualTo(conflicts.get("solution"));
        assertThat(patterns.get("expanded").getAsLong())
                .isLessThan(conflicts.get("expanded").getAsLong());
    }

    @Test
    void otherBoardsKeepTheirPlaceAmongTiles() {
        Run run = Run.run(
                "1 2 3\n4 5 6\n0 7 8\n\n#####\n#D..S\n#####\n\n1 2 3\n4 4 6\n0 7 8\n\n2 1 3\n4 5 6\n7 8 0\n",
                "solve - --json");
        assertThat(run.json())
                .map(result -> result.get("status").getAsString())
                .containsExactly("solved", "solved", "invalid", "unsolvable");
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    }
}
