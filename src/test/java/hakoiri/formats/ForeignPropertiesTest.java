package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** However a course writes a board, it reads as its plainest twin. */
class ForeignPropertiesTest {
    private static final List<String> BOARDS = List.of(
            "PDDM/PDDM/ABBC/AIIC/I..I",
            "ADDBADDBIIIICEEFC..F",
            "^11^/v11v/2222/^<>^/v..v//^11^/v11v/2222/<>^^/..vv",
            "5,4,/1,1,1,1,1,/1,2,2,3,-1,/1,0,0,0,1,/1,1,1,1,1,",
            "BBBCCI/..DD.I/.AAH.J/EEEH.J/..GHFF/..G...",
            "6/BBBCCI/..DD.I/.XXH.J/EEEH.J/..GHFF/..G...",
            "BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G...",
            "4 4/1/..B./PPB.K/..../....",
            "3/4 1 3/7 2 6/0 5 8",
            "4 1 3/_ 2 6/7 5 8",
            "413726058",
            "b = [[1, 2, 3],/[4, 0, 5]]");
    private static final List<String> COMMENTS = List.of(
            "#",
            "#/#",
            "#/# Start position/# Length: 5/#",
            "# Demo 1.1",
            "#demo",
            "# SET 2",
            "# Moves: 9 5 3 8",
            "  # indented, with a comma; and more",
            "############/# First set/############",
            "###########/# Set one #/###########",
            "# -----/# 1/# -----",
            "## Puzzles ##");

    private static <T> T oneOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> fingerprints(String text) throws InputError {
        List<String> read = new ArrayList<>();
        for (Entry entry : LevelImporter.read("f", text.replace('/', '\n'))) {
            try {
                read.add(entry.read().level().fingerprint());
            } catch (InputError refusal) {
                read.add(refusal.getMessage());
            }
        }
        return read;
    }

    private static List<Integer> shuffled(int count, Random random) {
        List<Integer> tiles = IntStream.range(0, count).boxed().collect(Collectors.toList());
        Collections.shuffle(tiles, random);
        return tiles;
    }

    private static String rowsOf(List<Integer> tiles, int width, String gap, String format, String separator) {
        StringJoiner rows = new StringJoiner("/");
        for (int from = 0; from < tiles.size(); from += width) {
            rows.add(tiles.subList(from, from + width).stream()
                    .map(tile -> format.formatted(tile == 0 ? gap : tile))
                    .collect(Collectors.joining(separator)));
        }
        return rows.toString();
    }

    private static String plain(List<Integer> tiles, int width) {
        return rowsOf(tiles, width, "0", "%s", " ");
    }

    private static String inAnyStyle(List<Integer> tiles, int width, Random random) {
        String gap = oneOf(
                List.of(
                        "0",
                        "_",
                        "x",
                        "X",
                        "b",
                        "*",
                        "-",
                        ".",
                        "?",
                        "#",
                        "□",
                        " ",
                        " ",
                        Integer.toString(tiles.size())),
                random);
        return switch (random.nextInt(tiles.size() < 10 ? 6 : 5)) {
            case 0 -> rowsOf(tiles, width, gap, "%s", " ");
            case 1 -> rowsOf(tiles, width, gap, "%3s", "");
            case 2 -> rowsOf(tiles, width, gap, "%-2s", " ");
            case 3 -> rowsOf(tiles, width, gap.strip(), "%s", ",");
            case 4 -> rowsOf(tiles, width, gap.strip(), "%s", "\t");
            default -> rowsOf(tiles, width, gap, "%s", "");
        };
    }

    @Property(seed = "31", tries = 1500)
    void tilesReadTheSameWhateverTheirGap(@ForAll long seed) throws InputError {
        Random random = new Random(seed);
        int height = 2 + random.nextInt(4);
        int width = 3 + random.nextInt(3);
        List<Integer> tiles = shuffled(height * width, random);
        String side = height == width && random.nextBoolean() ? width + "/" : "";
        String text = oneOf(List.of("", "", "Easy one/"), random) + side + inAnyStyle(tiles, width, random);
        assertThat(fingerprints(text))
                .as(text)
                .containsExactly(Boards.level(plain(tiles, width)).fingerprint());
    }

    @Property(seed = "32", tries = 700)
    void aSecondGridIsTheGoalUnlessItHasAName(@ForAll long seed) throws InputError {
        Random random = new Random(seed);
        int width = 3 + random.nextInt(2);
        int count = width * (3 + random.nextInt(2));
        List<Integer> start = shuffled(count, random);
        List<Integer> goal = shuffled(count, random);
        String first = inAnyStyle(start, width, random) + "/".repeat(2 + random.nextInt(2));
        String second = inAnyStyle(goal, width, random);
        assertThat(fingerprints(first + second))
                .as(first + second)
                .containsExactly(Boards.level("metric: steps/" + plain(start, width) + "/goal:/" + plain(goal, width))
                        .fingerprint());
        assertThat(LevelImporter.read("f", (first + second).replace('/', '\n'))
                        .get(0)
                        .read()
                        .notes())
                .contains(Phrase.of("foreign.tiles.startAndGoal"));
        String named = first + oneOf(List.of("Second one/", "title: B/"), random) + second;
        assertThat(fingerprints(named))
                .as(named)
                .containsExactly(
                        Boards.level(plain(start, width)).fingerprint(),
                        Boards.level(plain(goal, width)).fingerprint());
    }

    @Property(seed = "33", tries = 1000)
    void commentsChangeNoBoard(@ForAll long seed) throws InputError {
        Random random = new Random(seed);
        List<String> expected = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            String board = oneOf(BOARDS, random);
            expected.add(Boards.level(board).fingerprint());
            text.append(oneOf(COMMENTS, random))
                    .append("/".repeat(1 + random.nextInt(2)))
                    .append(board)
                    .append("//");
        }
        text.append(random.nextBoolean() ? oneOf(COMMENTS, random) : "");
        assertThat(fingerprints(text.toString())).as(text.toString()).isEqualTo(expected);
    }

    @Property(seed = "34", tries = 100)
    void theRedCarIsXWhereItLiesAlongTheThirdRow(@ForAll long seed) throws InputError {
        Random random = new Random(seed);
        List<Character> letters = "ABCKOPQRI".chars().mapToObj(c -> (char) c).collect(Collectors.toList());
        Collections.shuffle(letters, random);
        String cars = "11...2/3..4.2/3XX4.2/3..4../5...66/5.777.";
        for (int car = 1; car <= 7; car++) {
            cars = cars.replace((char) ('0' + car), letters.get(car));
        }
        String text = (random.nextBoolean() ? "6/" : "") + (random.nextBoolean() ? cars : cars.replace("/", ""));
        assertThat(fingerprints(text))
                .as(text)
                .containsExactly(Boards.level("maiden: X/singles: none/lengthwise: all/" + cars.substring(0, 20) + "S"
                                + cars.substring(20))
                        .fingerprint());
    }
}
