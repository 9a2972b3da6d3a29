package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.testing.Boards;
import hakoiri.testing.Pipes;
import hakoiri.testing.Program;
import hakoiri.testing.StartsProcess;
import hakoiri.wheels.Lock;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class DrawCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream messages = new ByteArrayOutputStream();

    private int draw(String input, String arguments, String file) {
        List<String> command = new ArrayList<>(List.of(("draw " + arguments).split(" ")));
        command.addAll(List.of("--output", folder.resolve(file).toString()));
        return Cli.run(
                command, new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), messages, messages, false));
    }

    private Document svg(String file) throws Exception {
        return DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(folder.resolve(file).toFile());
    }

    private List<String> textsIn(String file) throws Exception {
        NodeList texts = svg(file).getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"nivel_2, board", "nivel_2, solution", "nivel_2, tree", "nivel_2, map", "rodas, solution", "rodas, tree"
    })
    void bothFormatsHoldThePictureAtOneSize(String level, String what) throws Exception {
        assertThat(draw("", level + " --what " + what, "a.png")).isZero();
        assertThat(draw("", level + " --what " + what, "a.SVG")).isZero();
        BufferedImage png = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(IntStream.of(png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth()))
                        .distinct()
                        .count())
                .isGreaterThan(50);
        Document svg = svg("a.SVG");
        assertThat(svg.getDocumentElement().getAttribute("viewBox"))
                .isEqualTo("0 0 " + png.getWidth() + " " + png.getHeight());
        assertThat(svg.getElementsByTagName("image").getLength()).isZero();
        assertThat(textsIn("a.SVG")).isNotEmpty();
    }

    @Test
    @StartsProcess
    void aPictureGoesIntoAPipe() throws Exception {
        Path pipe = Pipes.create(folder.resolve("pipe.svg"));
        Future<String> received = Pipes.read(pipe);
        assertThat(draw("", "nivel_1", "pipe.svg")).isZero();
        assertThat(Pipes.isPipe(pipe)).isTrue();
        assertThat(draw("", "nivel_1", "plain.svg")).isZero();
        assertThat(received.get()).isEqualTo(Files.readString(folder.resolve("plain.svg")));
    }

    @Test
    void aTitleStaysTextWhateverItHolds() throws Exception {
        String title = "<b>Mãe & \"filha\"</b>";
        assertThat(draw("title: " + title + "\n\n####\n#D.S\n####\n", "-", "a.svg"))
                .isZero();
        assertThat(textsIn("a.svg")).contains(title);
    }

    @Test
    void aMapNamesItsSearchAndAMazeShowsItsNumbers() throws Exception {
        assertThat(draw("", "labirintos:2 --what map --algorithm astar --steps 1", "a.svg"))
                .isZero();
        assertThat(textsIn("a.svg"))
                .contains(
                        "The trap",
                        "A* with Manhattan distance: 1 expanded, 3 in the frontier",
                        "0+11",
                        "1+10",
                        "1+12");
        assertThat(draw("", "rodas --what map --algorithm greedy --weight 2", "b.svg"))
                .isZero();
        assertThat(textsIn("b.svg")).anyMatch(words -> words.contains("× 2") && words.contains("a solution of"));
    }

    @Test
    void aMazeIsSearchedInStepsAndABigOneHasNoNumbers() throws Exception {
        assertThat(draw("#####\n#D..S\n#####\n", "- --what map", "small.svg")).isZero();
        assertThat(textsIn("small.svg")).contains("0", "1", "2");
        String wall = "#".repeat(66) + "\n";
        String big = wall + "#D" + ".".repeat(63) + "#\n" + ("#" + ".".repeat(64) + "#\n").repeat(62) + "#"
                + ".".repeat(64) + "S\n" + wall;
        assertThat(draw(big, "- --what map", "big.svg")).isZero();
        assertThat(textsIn("big.svg")).hasSizeLessThan(20).contains("Expanded cells darken from g = 0 to g = 126");
    }

    @Test
    void theSheetNumbersEachMove() throws Exception {
        assertThat(draw("", "nivel_4 --what solution", "a.svg")).isZero();
        assertThat(textsIn("a.svg"))
                .containsSubsequence("Shortest solution: 8 moves", "1", "2", "3", "4", "5", "6", "7", "8", "Solved")
                .doesNotContain("9");
    }

    @Test
    void aSetIsOnePageWithEachBoardsNumberTitleLettersAndGoal() throws Exception {
        String set = """
                title: Door

                #####
                #DA.S
                #####

                title: Swap <&>

                ####
                #XY#
                #..#
                ####

                goal:
                ####
                #YX#
                #..#
                ####
                """;

        assertThat(draw(set, "-", "a.svg")).as(messages.toString(UTF_8)).isZero();

        assertThat(textsIn("a.svg"))
                .containsExactly(
                        "standard input",
                        "2 boards, counted in moves",
                        "1",
                        "Door",
                        "S",
                        "D",
                        "A",
                        "2",
                        "Swap <&>",
                        "X",
                        "Y",
                        "Goal",
                        "X",
                        "Y");
        assertThat(svg("a.svg").getDocumentElement().getAttribute("width")).isEqualTo("190mm");
        assertThat(svg("a.svg").getDocumentElement().getAttribute("height")).isEqualTo("255mm");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "licao",
                "licao:1",
                "licao:1 --what solution",
                "licao:1 --what tree",
                "licao:1 --what tree --blank",
                "licao:1 --what map",
                "labirintos:1 --what map"
            })
    void aTitleHeadsAnyPicture(String arguments) throws Exception {
        assertThat(draw("", arguments + " --title Prova<1>", "a.svg")).isZero();
        assertThat(textsIn("a.svg")).containsOnlyOnce("Prova<1>");
    }

    @Test
    void aLockOnASheetShowsEveryForbiddenNumber() throws Exception {
        Level level = Boards.shipped("rodas_desvio");
        Lock lock = (Lock) level.puzzle();

        assertThat(draw((LevelWriter.write(level) + "\n").repeat(2), "-", "a.svg"))
                .isZero();

        assertThat(textsIn("a.svg"))
                .contains("2 boards, counted in presses", "Target " + Lock.digitsOf(lock.target()))
                .containsSubsequence(
                        lock.forbidden().stream().map(Lock::digitsOf).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"portoes", "trocas", "carrocas", "pastilhas"})
    void aSheetHasOnlyGreyBelowItsHeadingAndLeavesTheMarginsWhite(String pack) throws IOException {
        assertThat(draw("", pack, "a.png")).isZero();

        BufferedImage png = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(List.of(png.getWidth(), png.getHeight())).containsExactly(1900, 2550);
        assertThat(coloursIn(png, new Rectangle(0, 240, 1900, 2310)))
                .hasSizeGreaterThan(50)
                .allMatch(colour -> colour.getRed() == colour.getGreen() && colour.getRed() == colour.getBlue());
        for (Rectangle margin : List.of(
                new Rectangle(0, 0, 78, 2550), new Rectangle(1822, 0, 78, 2550), new Rectangle(0, 2472, 1900, 78))) {
            assertThat(coloursIn(png, margin)).containsExactly(Color.WHITE);
        }
    }

    private static List<Color> coloursIn(BufferedImage image, Rectangle part) {
        return IntStream.of(image.getRGB(part.x, part.y, part.width, part.height, null, 0, part.width))
                .distinct()
                .mapToObj(Color::new)
                .toList();
    }

    @Test
    void aSheetTakesAHundredBoardsAndCountsThemBeforeItReadsAny() throws Exception {
        String good = "####\n#D.S\n####\n\n";
        String bad = "####\n#D?S\n####\n\n";

        assertThat(draw(bad + good.repeat(100), "-", "a.svg")).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(messages.toString(UTF_8)).contains("holds 101 boards, and a sheet has room for 100");
        assertThat(draw(good + bad + good, "-", "a.svg")).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(messages.toString(UTF_8)).contains("standard input:6:3:");
        assertThat(folder).isEmptyDirectory();

        assertThat(draw(good.repeat(100), "-", "a.svg")).isZero();
        assertThat(textsIn("a.svg")).contains("100").filteredOn("D"::equals).hasSize(100);
    }

    @Test
    void aBoardThatWouldBeTooSmallToReadIsRefused() {
        String wide = "#".repeat(66) + "\n#D" + ".".repeat(63) + "S\n" + "#".repeat(66) + "\n";

        assertThat(draw("####\n#D.S\n####\n\n".repeat(59) + wide, "-", "a.svg")).isEqualTo(ExitStatus.BAD_INPUT);

        assertThat(messages.toString(UTF_8)).contains("board 60 would be too small to read");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLongTitleIsCutBetweenCharacters() throws Exception {
        String board = "title: %s\n\n####\n#D.S\n####\n\n";
        String set = IntStream.range(0, 30)
                .mapToObj(dots -> board.formatted("a" + ".".repeat(dots) + "𝒜".repeat(50)))
                .collect(Collectors.joining());

        assertThat(draw(set, "-", "a.svg")).isZero();

        assertThat(textsIn("a.svg"))
                .filteredOn(text -> text.startsWith("a"))
                .hasSize(30)
                .allMatch(text -> text.matches("a\\.*𝒜*…"));
    }

    @Test
    void aLongSolutionIsCutWithAMessage() throws Exception {
        assertThat(draw("", "hakoiri_musume --what solution --algorithm dfs", "a.png"))
                .isZero();
        assertThat(messages.toString(UTF_8)).contains("cut to the first 300 of");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nivel_1                                 | a.jpg      | 2 | end it in .png or .svg
            nivel_1                                 | gone/a.png | 2 | gone/a.png: there is no such file or folder
            nivel_1 --steps 3                       | a.png      | 2 | --steps is only for --what tree
            nivel_1 --algorithm dfs                 | a.png      | 2 | --algorithm is only for
            nivel_1 --what map --algorithm quick    | a.png      | 2 | --what map does not work with
            nivel_1 --what tree --steps 3 --depth 2 | a.png      | 2 | give only one
            nivel_1 --what tree --steps 0           | a.png      | 2 | not a whole number from 1
            nivel_1 --what tree --algorithm quick   | a.png      | 2 | does not work with --algorithm quick
            caminho --what solution                 | a.png      | 2 | --what solution is for one; choose it
            src/test/resources/boards/rules/jammed.txt --what solution | a.png | 1 | Nothing was drawn
            """)
    void aRefusalSaysWhyAndLeavesNoFile(String arguments, String file, int status, String reason) {
        assertThat(draw("", arguments, file)).isEqualTo(status);
        assertThat(messages.toString(UTF_8)).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSearchThatMeetsItsLimitKeepsTheOldFile() throws IOException {
        Files.writeString(folder.resolve("a.svg"), "old");
        assertThat(draw(Boards.ENDLESS, "- --what solution --time-limit 0.05", "a.svg"))
                .isEqualTo(ExitStatus.LIMIT);
        assertThat(folder.resolve("a.svg")).hasContent("old");
    }

    @Test
    @StartsProcess
    void drawingNeedsNoDisplayAndOnlySvgLoadsItsLibrary() throws Exception {
        for (String file : List.of("a.png", "a.svg")) {
            ProcessBuilder program = Program.with(
                    folder,
                    "-verbose:class",
                    "draw",
                    "nivel_1",
                    "--output",
                    folder.resolve(file).toString());
            program.environment().remove("DISPLAY");
            Process process = program.start();
            String loaded = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).isZero();
            assertThat(loaded.contains("org.apache.batik")).as(file).isEqualTo(file.endsWith("svg"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "map"})
    void aLimitThatEndsTheBuildingOfTablesLeavesNothingToDraw(String what) {
        // No other test has this goal, so its tables cannot be built already.
        String tiles = "1 2 3 4 5\n6 7 8 9 10\n11 12 13 14 0\ngoal:\n1 2 3 4 5\n6 0 8 9 10\n11 7 12 13 14\n";
        String search = " --steps 2 --algorithm astar --heuristic patterns --time-limit 0.001";
        assertThat(draw(tiles, "- --what " + what + search, "a.png")).isEqualTo(ExitStatus.LIMIT);
        assertThat(folder.resolve("a.png")).doesNotExist();
    }
}
