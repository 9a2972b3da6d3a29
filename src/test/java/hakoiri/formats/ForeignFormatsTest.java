package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.testing.Boards;
import hakoiri.testing.Imports;
import hakoiri.testing.Slow;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForeignFormatsTest {
    private static final String TRAFFIC = "BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G...";

    private static List<Entry> open(String text) throws InputError {
        return LevelImporter.read("f", text.replace('/', '\n'));
    }

    private static List<String> notesOf(String text) throws InputError {
        return open(text).get(0).read().notes().stream().map(Phrase::key).toList();
    }

    private static List<String> samples(String... folders) throws IOException, InputError {
        List<String> texts = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.list(Boards.resource("boards/" + folder))) {
                for (Path file : files.sorted().toList()) {
                    if (!file.endsWith("not_text.txt")) {
                        texts.add(LevelImporter.textOf(file));
                    }
                }
            }
        }
        return texts;
    }

    private static void assertSurvivesSaving(Level level) throws InputError {
        String written = LevelWriter.write(level);
        Level again = NotationReader.read("saved", written).get(0);
        assertThat(LevelWriter.write(again)).isEqualTo(written);
        assertThat(again.puzzle().start()).as(written).isEqualTo(level.puzzle().start());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/boards/foreign.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachSampleHasItsKnownOptimumAndSurvivesSaving(String file, int board, String metric, String optimum)
            throws InputError {
        Level level = Imports.ofFile(Boards.resource("boards/" + file))
                .get(board - 1)
                .read()
                .level();
        Problem problem = new Problem(
                level.puzzle(), level.puzzle().start(), Metric.ofId(metric).orElseThrow());
        assertThat(Boards.solve(problem, Algorithm.BFS)
                        .found()
                        .map(line -> Integer.toString(line.length()))
                        .orElse("none"))
                .isEqualTo(optimum);
        assertSurvivesSaving(level);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 8 3/1 6 4/7 0 5//1 2 3/8 0 4/7 6 5 | false",
                "Start/283/164/705//Target/123/804/765 | true",
                "[2,8,3,1,6,4,7,0,5]/[1,2,3,8,0,4,7,6,5] | true",
                "2 8 3/1 6 4/7 0 5 | false",
                "2 8 3/1 6 4/7 0 5//1 2 3/4 0 5 | false",
                "1 2 3/4 0 5//1 2 3/0 4 5//1 2 3/4 5 0 | false",
                "2 8 3/1 6 4/7 0 5/goal:/1 2 3/8 0 4/7 6 5 | false"
            })
    void twoGridsOfTilesOfOneSizeAreToldHowToBeStartAndGoal(String text, boolean isTold) throws InputError {
        for (Entry entry : open(text)) {
            assertThat(entry.read().notes().contains(Phrase.of("foreign.tiles.two")))
                    .isEqualTo(isTold);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(1,2,3,4,5,6,7,0,8)",
                "start = (1, 2, 3, 4, 5, 6, 7, 0, 8)",
                "start: tuple[int, ...] = ((1, 2, 3), (4, 5, 6), (7, 0, 8))",
                "START = (/    (1, 2, 3),/    (4, 5, 6),//    (7, 0, 8),/)",
                "(1, 2, 3,/ 4, 5, 6,/ 7, 0, 8)",
                "(1, 2, 3)/(4, 5, 6)/(7, 0, 8)",
                "([1, 2, 3], [4, 5, 6], [7, 0, 8])",
                "[(1, 2, 3), (4, 5, 6), (7, 0, 8)]",
                "('123', '456', '708')",
                "puzzle = EightPuzzle((1, 2, 3, 4, 5, 6, 7, 0, 8))",
                "np.array([[1, 2, 3], [4, 5, 6], [7, 0, 8]])",
                "Easy one/(1,2,3,4,5,6,7,0,8)",
                "(a) Easy, short/1 2 3/4 5 6/7 0 8"
            })
    void aTupleIsAnArray(String text) throws InputError {
        assertThat(open(text)).hasSize(1);
        assertThat(open(text).get(0).read().level().fingerprint())
                .isEqualTo(Boards.level("123/456/708").fingerprint());
    }

    @Test
    void noSampleFitsTwoFormatsEquallySoTheirOrderDoesNotMatter() throws IOException, InputError {
        Set<Format> owners = new HashSet<>();
        for (String sample : samples("foreign", "bad", "typed", "rules")) {
            for (BoardEntry board : BoardSplitter.split("f", sample)) {
                Match.of(board.lines()).ifPresent(match -> {
                    assertThat(Match.FORMATS)
                            .filteredOn(format -> format.fit(match.text()) == match.fit())
                            .as(sample)
                            .containsExactly(match.format());
                    owners.add(match.format());
                });
            }
        }
        assertThat(owners).containsAll(Match.FORMATS);
    }

    @Test
    @Slow
    void aDamagedSampleIsRefusedOrSurvivesSaving() throws IOException, InputError {
        Random random = new Random(1);
        String typos = "\n\n ,.012-<v^SIKDAx@[]{}\"=卒";
        int opened = 0;
        for (String sample : samples("foreign")) {
            for (int round = 0; round < 150; round++) {
                StringBuilder text = new StringBuilder(sample);
                int at = random.nextInt(text.length());
                int typo = random.nextInt(typos.length());
                text.replace(at, at + random.nextInt(3), typos.substring(typo, typo + random.nextInt(2)));
                Level level;
                try {
                    level = LevelImporter.first("f", text.toString());
                } catch (InputError refused) {
                    assertThat(refused.describe(new Text(Language.ENGLISH))).startsWith("f");
                    continue;
                }
                assertSurvivesSaving(level);
                opened++;
            }
        }
        assertThat(opened).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            b = np.array([[1, 2],/  [0, 3]], dtype=int)       | 1 2/0 3
            int b[2][2] = { {1,2}, {0,3} };                   | 1 2/0 3
            int[][] b = new int[][] {/{1,2},//{0,3}/};        | 1 2/0 3
            b := [2][2]int{{1, 2}, {0, 3}}                    | 1 2/0 3
            start = [(1, 2), (0, 3)]  # the board             | 1 2/0 3
            [[1 2]/ [0 3]]                                    | 1 2/0 3
            [1, 2]/[0, 3]                                     | 1 2/0 3
            [1, 2, 3, 4, 5, 6, 7, 0, 8]                       | 1 2 3/4 5 6/7 0 8
            123456708                                         | 1 2 3/4 5 6/7 0 8
            Easy one//3/01,02,03,/04,05,06,/07,00,08,         | 1 2 3/4 5 6/7 0 8
            rows = ["####", "#D.S", "####"]                   | D.S
            {{'D', '.', 'S'}, {'A', '.', '#'}}                | ####/#D.S/#A.#/####
            ["PDDM", "PDDM", "ABBC", "AIIC", "I..I"]          | PDDM/PDDM/ABBC/AIIC/I..I/.SS.
            PDDM/PDDM/ABBC/AIIC/II                            | PDDM/PDDM/ABBC/AIIC/II../.SS.
            HAAIHAAISOPQSBBKJ@@K                              | maiden: A/singles: none/HAAI/HAAI/COPQ/CBBK/J..K/.SS.
            """)
    void aFormIsUnderstood(String written, String twin) {
        assertThat(Boards.picture(Boards.level(written))).isEqualTo(Boards.picture(Boards.level(twin)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3/1 2 3/4 2 6/7 8 0                     | 3:3  | tiles.twice
            1 2 3/4 5 6/7 8 10                      | 3:5  | tiles.range
            1 _ 3/4 _ 6/7 8 5                       | 2:3  | tiles.range
            1 2 3/4 -1 6/7 8 5                      | 2:3  | tiles.range
            1 2 3/4 x 2/7 8 5                       | 2:5  | tiles.twice
            4 1 3/ 2 5/7 8 6                        | 2:4  | width
            5/...../...B./XX.B./...../.....         | 1:1  | traffic.side
            6/....../XX.B../...B../....../....../...... | 3:1 | traffic.redRow
            3/1 2 3/4 5/7 8 0                       | 3:3  | width
            4/1 2 3 4/5 6 7 8/9 10 11 0             | 4:1  | height
            3113/3113/3223/3443/4004                | 1:1  | box.shape
            PDDM/PEEM/ABBC/AIIC/I..I                | 1:1  | box.noMaiden
            PDDM/PDDM/AB?C/AIIC/I..I                | 3:3  | box.stray
            ADDBADDBIIIICEEFC.F                     | 1:19 | width
            ^11^/v11v/2222/^<2^/v..v                | 4:2  | arrows.half
            ^11^/v11v/2222/^<>^/v..v//^11^/v11v/2222/^22^/v..v | 10:2 | arrows.otherPieces
            4,3,/1,1,1,1,/1,2,0,1,/1,1,1,1,         | 2:1  | bricks.noExit
            4,4,/1,1,1,1,/1,2,0,-1,/1,1,1,1,        | 4:1  | height
            BBBCCI/.AAD.I/...D.J/EEEH.J/..GHFF/..G... | 2:2 | traffic.redRow
            BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G..Z    | 1:36 | traffic.notBar
            BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G..     | 1:35 | width
            BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G... J0 B4 | 1:38 | traffic.after
            2 3/0/PP./...K                          | 4:4  | exit.lane
            2 3/0/PPK/...                           | 3:3  | exit.inside
            2 3/0/PP./...                           | 3:1  | exit.one
            [[1, 2], [0, 3]                         | 1:1  | array.unclosed
            a = [[1, 2], [0, 3]] + b                | 1:22 | array.outside
            """)
    void whatIsNearlyAFormatIsRefusedInItsTerms(String written, String place, String cause) {
        InputError error = catchThrowableOfType(
                InputError.class, () -> open(written).get(0).read());
        assertThat(error.place().label() + " " + error.reason().key()).isEqualTo("f:" + place + " foreign." + cause);
    }

    @Test
    void anErrorInAnArrayOfOurOwnPointsIntoTheArray() {
        assertThatThrownBy(() -> open("[['D', '?', 'S']]").get(0).read()).hasMessage("f:1:9: input.stray");
    }

    @Test
    void aListHasABoardOnEachLineAndOneFaultSpoilsNoOther() throws InputError {
        List<Entry> entries = open("17 " + TRAFFIC + " 99/oops/" + TRAFFIC.replace('G', 'S'));
        assertThat(entries).hasSize(3);
        assertThat(entries.get(0).read().level().par()).hasValue(17);
        assertThatThrownBy(entries.get(1)::read).hasMessage("f:2:1: foreign.unlike");
        assertThat(entries.get(2).read().notes()).extracting(Phrase::key).contains("foreign.renamed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2 3 4 5 6 70 8", "(1,2,3,4_5,6,7,0,8)", "ADDBxADDBIIIICEEFC..F"})
    void aFaultyBoardOnOneLineIsNotTheNameOfTheNext(String faulty) throws InputError {
        List<Entry> entries = open(faulty + "//1 2 3/4 0 5");
        assertThat(entries).hasSize(2);
        assertThatThrownBy(entries.get(0)::read).hasMessageContaining("foreign.");
        assertThat(entries.get(1).read().level().title()).isEqualTo("f 2");
    }

    @Test
    void formatsMayShareAFileWithOurOwnBoards() throws InputError {
        List<String> titles = new ArrayList<>();
        for (Entry entry : open("title: Ours/####/#D.S/####//Tiles/1 2 3/4 0 5//title: Cars/" + TRAFFIC)) {
            titles.add(entry.read().level().title());
        }
        assertThat(titles).containsExactly("Ours", "Tiles", "Cars");
    }

    @Test
    void whatOpensWithoutTheFormatsKeepsItsMeaningAndGetsANote() throws InputError {
        assertThat(notesOf("....../....../AAA.../....../....../SS....")).contains("foreign.couldBe");
    }

    @Test
    void aGoalIsNeverDroppedToMakeATextFit() {
        assertThatThrownBy(() -> open("PDDM/PDDM/ABBC/AIIC/I..I//goal:/..../..../..../.ZZ./.ZZ.")
                        .get(0)
                        .read())
                .hasMessageContaining("input.goalUnknown");
    }

    @Test
    void theExamplesOfTheManualReadAsItSays() throws IOException, InputError {
        String page = Files.readString(Path.of("src/docs/formats.md"));
        List<MatchResult> examples = Pattern.compile("(?s)```text\n(.*?)```\\s+Its shortest solution has (\\d+) (\\w+)")
                .matcher(page)
                .results()
                .toList();
        assertThat(examples).hasSize(9);
        for (MatchResult example : examples) {
            Level level = LevelImporter.first("f", example.group(1));
            assertThat(Boards.solution(level).length() + " " + level.metric().id())
                    .isEqualTo(example.group(2) + " " + example.group(3));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2 3/1/PP.K/BB.   | ''
        2 3 1/PP.K/BB.   | ''
        2 3/PP.K/BB.     | ''
        2 3/2/PP.K/BB.   | count
        3 2/1/PP.K/BB.   | size
        6 6/0/PP.K/BB.   | size count
        """)
    void theGridIsBelievedOverItsHeaderWithANote(String text, String notes) throws InputError {
        assertThat(Boards.picture(Boards.level(text)))
                .isEqualTo(Boards.picture(Boards.level("lengthwise: all/maiden: P/#####/#PP.S/#BB.#/#####")));
        assertThat(String.join(" ", notesOf(text)).replaceAll(".*exit.door ?|foreign.exit.", ""))
                .isEqualTo(notes);
    }

    @Test
    void anErrorAboutAWholeArrayQuotesTheLineAsItWasWritten() {
        InputError error = catchThrowableOfType(
                InputError.class,
                () -> open("int[][] b = {/    {1, 1, 0},/    {2, 0, 3}/};")
                        .get(0)
                        .read());
        assertThat(error.describe(Boards.ENGLISH)).startsWith("f:2:6: ");
        assertThat(error.pointer()).contains("{1, 1, 0},");
    }
}
