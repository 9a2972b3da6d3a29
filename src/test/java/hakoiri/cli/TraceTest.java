package hakoiri.cli;

import static hakoiri.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Boards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"bfs, 0", "iddfs, 0", "dfs, 0", "greedy, 0", "astar, 1", "idastar, 1"})
    void aTraceAndALogHaveEachBoardThatIsTaken(String algorithm, int goalsTaken) throws IOException {
        Path log = folder.resolve("log");
        Run run = run("", "solve nivel_2 --trace --json --algorithm " + algorithm + " --log " + log);
        int taken = run.json().get(0).get("expanded").getAsInt() + goalsTaken;
        assertThat(run.err().lines()).hasSize(taken).allMatch(line -> line.contains("Took #"));
        assertThat(run.err()).endsWith(goalsTaken == 1 ? "It wins!\n" : "One of them wins!\n");
        Puzzle puzzle = Boards.shipped("nivel_2").puzzle();
        List<String> grids = List.of(Files.readString(log).split("(?<=\n)\n"));
        assertThat(grids).hasSize(taken).first().isEqualTo(LevelWriter.grid(puzzle, puzzle.start()));
        assertThat(run.err().lines()).zipSatisfy(grids, (line, grid) -> {
            Puzzle logged = Boards.level(grid).puzzle();
            assertThat(logged.isWon(logged.start())).isEqualTo(line.endsWith("It wins!"));
        });
    }

    @Test
    void aTraceSaysWhatEachStepDid() {
        assertThat(run("", "solve labirinto --trace").out())
                .contains(
                        ", depth 1. Took #1 from the queue: 1 new, 1 seen before. 1 is waiting.\n",
                        "One of them wins!\nShortest");
    }

    @Test
    void depthFirstSearchTriesTheFirstChildFirstAndALogOmitsTheGoalGrid() throws IOException {
        Path log = folder.resolve("log");
        run(
                "#####\n#...#\n#.D.#\n#...#\n#####\ngoal:\n#####\n#...#\n#...#\n#..D#\n#####\n",
                "solve - --metric steps --algorithm dfs --log " + log);
        assertThat(Files.readString(log))
                .startsWith("#####\n#...#\n#.D.#\n#...#\n#####\n\n#####\n#.D.#\n#...#\n#...#\n#####\n\n#####\n#D..#\n");
    }

    @Test
    void aLocksLogHasItsNumbers() throws IOException {
        Path log = folder.resolve("log");
        run("1 0000 0100 0", "solve - --algorithm astar --log " + log);
        assertThat(log).hasContent("0 0 0 0\n\n0 1 0 0\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nivel_1 nivel_2 --log %s/log",
                "caminho --log %s/log",
                "nivel_1 --algorithm quick --log %s/log",
                "nivel_1 --log %s/missing/log"
            })
    void aLogThatCannotBeWrittenIsRefusedAndLeavesNoFile(String arguments) {
        Run run = run("", "solve " + arguments.replace("%s", folder.toString()));
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).isNotBlank().doesNotContain("Exception");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs", "iddfs", "greedy", "astar", "idastar"})
    void theFrontierIsListedWholeWithTheNextBoardFirst(String algorithm) {
        List<String> lines = run("", "solve nivel_2 --frontier --json --algorithm " + algorithm)
                .err()
                .lines()
                .toList();
        assertThat(lines).anyMatch(line -> line.startsWith("   Frontier: #"));
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith(" ")) {
                List<String> waiting = Pattern.compile("#\\d+")
                        .matcher(lines.get(i))
                        .results()
                        .map(MatchResult::group)
                        .toList();
                assertThat(lines.get(i - 1)).containsPattern(" " + waiting.size() + " (is|are) waiting");
                assertThat(lines.get(i + 1)).containsPattern("Took " + waiting.get(0) + "\\b");
            }
        }
    }

    @Test
    void aLongFrontierIsCut() {
        assertThat(run("1 0000 0033 0", "solve - --frontier").out())
                .contains("Frontier: #1 1000 (g=1), #2 9000 (g=1), ")
                .containsPattern("\\) and \\d+ more\n");
    }
}
