package hakoiri.audit;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.testing.Answers;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slash stands for the end of a line. */
class AuditorTest {
    private static final String START = ".ABC/.ABC/DDEF/DDEF/IIII";

    private static Report audit(String level, Algorithm algorithm, String log) throws InputError {
        return Audits.of(
                LevelImporter.read("level", level.replace('/', '\n')).get(0).read(), algorithm, log.replace('/', '\n'));
    }

    private static String messageOf(Report report) {
        return Boards.ENGLISH.get(report.message());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                // The goal is the one that the log ends beside.
                "312/045/678 | 312/045/678 | The search finds the goal gap-first one move from line 1",
                // Princeton's twin is searched in step with the start.
                "123/456/708 | 123/456/708//213/456/708//123/406/758//213/406/758//123/456/780 | takes the goal gap-last at line 17",
                "123/456/708 | Start:/123/456/708/Goal:/123/456/780/Search:/123/456/708//123/456/078 | finds the goal gap-last",
                "123/456/708 | First: [1, 2, 3, 4, 5, 6, 7, 0, 8]/[1, 2, 3, 4, 5, 6, 0, 7, 8] taken/[1, 2, 3, 4, 5, 6, 7, 8, 0] taken | takes the goal gap-last at line 3",
                "5,4,/1,-1,-1,1,1,/1,0,3,4,1,/1,0,2,2,1,/1,1,1,1,1, | 5,4,/1,-1,-1,1,1,/1,0,3,4,1,/1,0,2,2,1,/1,1,1,1,1,//5,4,/1,-1,-1,1,1,/1,3,0,4,1,/1,0,2,2,1,/1,1,1,1,1, | The optimum is 5 steps",
                "4 4/1/..B./PPB.K/..../.... | ..B./PPB./..../....//..../PPB./..B./....//..../PP../..B./..B. | clears the way to the exit at line 11"
            })
    void aLogIsReadAsItsCourseMeansIt(String level, String log, String outcome) throws InputError {
        Report report = audit(level, Algorithm.BFS, log);
        assertThat(report.fault()).isEmpty();
        assertThat(Boards.ENGLISH.get(report.outcome())).contains(outcome);
    }

    @Test
    void aStudentsOwnHIsHeldAgainstTheLogsOwnWay() throws InputError {
        Report report =
                audit("123/406/758", Algorithm.ASTAR, "g=0 h=14/123/406/758//g=1 h=1/123/456/708//g=2 h=0/123/456/780");
        assertThat(report).returns(Optional.of(Fault.ESTIMATE), Report::fault).returns(2, Report::line);
        assertThat(messageOf(report))
                .contains("At line 2 your h is 14, but your own log reaches the win from there in 2 steps");
    }

    @Test
    void piecesAreNamedOnlyAsTheLogShowsThem() throws InputError {
        Report report =
                audit("^11^/v11v/2222/^<>^/v..v", Algorithm.BFS, "^11^/v11v/2222/^<>^/v..v//^11^/v11v/2.22/^<>^/v2.v");
        assertThat(messageOf(report))
                .contains("“2” at row 3, column 2 has gone down, but “<>” at row 4, column 2 is in the way");
    }

    @Test
    void theTableOfDepthsStandsRoundAFaultOfABlindSearch() {
        Level level = Boards.shipped("nivel_4");
        Problem problem = new Problem(level.puzzle(), level.puzzle().start(), Metric.STEPS);
        for (Algorithm algorithm : List.of(Algorithm.BFS, Algorithm.DFS)) {
            Report report = Audits.of(
                    level,
                    algorithm,
                    new StudentSearch(problem, algorithm, StudentSearch.Bug.WEAK_ID, new Random(1)).run());
            assertThat(report.depths().stream().anyMatch(count -> count.inLog() < count.inLevel()))
                    .isEqualTo(algorithm == Algorithm.BFS);
            assertThat(report.depths()).hasSizeLessThan(6);
        }
    }

    @Test
    void checkSendsALogToAudit() {
        Level level = Boards.shipped("nivel_2");
        Problem problem = new Problem(level.puzzle(), level.puzzle().start(), Metric.STEPS);
        StudentSearch search = new StudentSearch(problem, Algorithm.BFS, StudentSearch.Bug.NONE, new Random(1));
        search.marking = StudentSearch.Marking.ON_FINDING;
        assertThat(Answers.remarksOf(Answers.check(Answers.checkerOf(level), search.run())))
                .contains("hakoiri audit");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                START + "//A.BC/.ABC/DDEF/DDEF/IIII | FAULTY | The grid at line 7 is no board of this level",
                START + "//A.BC/A.BC/DD?F/DDEF/IIII | UNREADABLE | The grid at line 7 has the symbol “?”",
                "######/#.ABC#/#.ABC#/#DDEF#/#DDEF#/#IIII#/##SS##//######/#A.BC#/#A.BC#/#DDEF#/#DDEF#/#IIII# | UNFINISHED | The log ends while",
                "/ | UNREADABLE | The file is empty",
                "No grids | UNREADABLE | does not draw this level’s start"
            })
    void whatIsNoBoardIsNamed(String log, Report.Conclusion status, String message) {
        Report report = Audits.of(Boards.shipped("nivel_4"), Algorithm.BFS, log.replace('/', '\n'));
        assertThat(report.status()).isEqualTo(status);
        assertThat(messageOf(report)).contains(message);
    }

    @Test
    void aMazeWithItsVisitedCellsMarkedIsNotBlamed() throws InputError {
        assertThat(audit("#####/#D..#/#.#.S/#####", Algorithm.BFS, "#####/#D..#/#.#.S/#####//#####/#DD.#/#.#.S/#####")
                        .status())
                .isEqualTo(Report.Conclusion.UNREADABLE);
    }
}
