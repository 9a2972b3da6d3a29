package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.LevelWriter;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** No line of a file is dropped without a word, whichever formats share it. */
class MixedFilesTest {
    private static final List<String> LINES = List.of(
            "BBBCCI..DD.I.AAH.JEEEH.J..GHFF..G...",
            "2 ooooooooooooAAooBoooooBooooooooooooo 12",
            "ADDBADDBIIIICEEFC..F",
            "1 2 3 4 5 6 7 0 8",
            "123456078",
            "ADDBADDBIIIICEEFC  F",
            "_ 1 3 4 2 5 7 8 6",
            "7 4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15",
            "[1, 2, 3, 4, 0, 5, 7, 8, 6]");
    private static final List<String> GRIDS = List.of(
            "####/#DA#/#..#/##S#",
            "DD.A/DD../.SS.",
            "Easy one/D,,A/,,/,S,",
            "title: Swap/AB/../goal:/BA/..",
            "PDDM/PDDM/ABBC/AIIC/I..I",
            "title: Arrows/^11^/v11v/2222/^<>^/v..v",
            "title: Two grids/^11^/v11v/2222/^<>^/v..v//^11^/v11v/2222/<>^^/..vv",
            "5,4,/1,1,1,1,1,/1,2,2,3,-1,/1,0,0,0,1,/1,1,1,1,1,",
            "BBBCCI/..DD.I/.AAH.J/EEEH.J/..GHFF/..G...",
            "4 4/1/..B./PPB.K/..../....",
            "3/4 1 3/7 2 6/0 5 8",
            "# made by hand/1 2 3/4 0 5",
            "1 2/0 3",
            "1 x 3/4 2 5/7 8 6",
            "#/# Set one/#//6/BBBCCI/..DD.I/.XXH.J/EEEH.J/..GHFF/..G...",
            "goal: spiral/283/164/705",
            "102345678/goal:/012345678",
            "b = [/[1, 2, 3],//[4, 0, 5]/]",
            "title: Lock/1/0 0 0 0/1 2 3 4/0");

    /** The text of a file of random boards, which are added to the list too. */
    private static String fileOf(List<String> boards, Random random) {
        StringBuilder text = new StringBuilder();
        boolean wasLine = false;
        for (int left = 2 + random.nextInt(5); left > 0; left--) {
            boolean isLine = random.nextBoolean();
            List<String> choices = isLine ? LINES : GRIDS;
            String board = choices.get(random.nextInt(choices.size()));
            text.append(boards.isEmpty() ? "" : "/".repeat((isLine && wasLine ? 1 : 2) + random.nextInt(2)))
                    .append(board);
            boards.add(board);
            wasLine = isLine;
        }
        return text.toString().replace('/', '\n');
    }

    @Property(seed = "21", tries = 500)
    void eachBoardReadsAsItDoesAlone(@ForAll long seed) throws InputError {
        List<String> boards = new ArrayList<>();
        String text = fileOf(boards, new Random(seed));
        // Just two grids of the same tiles are a start and its goal.
        Assume.that(LevelImporter.read("f", text).size() > 1
                || !boards.stream().allMatch(board -> board.matches("[#b].*5.*|[0-9x /]+")));
        List<String> read = new ArrayList<>();
        for (Entry entry : LevelImporter.read("f", text)) {
            read.add(((BoardEntry) entry)
                    .reading()
                    .map(reading -> reading.level().fingerprint())
                    .orElse("refused"));
        }
        assertThat(read)
                .as(text)
                .isEqualTo(boards.stream()
                        .map(board -> Boards.level(board).fingerprint())
                        .toList());
    }

    @Property(seed = "22", tries = 1000)
    @Slow
    void everyLineEndsUpInABoardANoteOrAnError(@ForAll long seed) {
        Random random = new Random(seed);
        String text = fileOf(new ArrayList<>(), random);
        List<String> lines = new ArrayList<>(text.lines().toList());
        List<String> strays =
                List.of("Stray words", "ZZ", "42", "2", "9 9 9", "?", "par: 77", "ADDBADDBIIIICEEFC.F", "087654321");
        lines.add(random.nextInt(lines.size() + 1), strays.get(random.nextInt(strays.size())));
        String longer = String.join("\n", lines);
        // Above a square of 2×2, a 2 is its side and no stray.
        Assume.that(!longer.matches("(?sm).*^2\n+1 2\n0 3.*"));
        assertThat(outcomeOf(longer)).as(longer).isNotEqualTo(outcomeOf(text));
    }

    /** All that the user gets to see, without the numbers of lines. */
    private static List<String> outcomeOf(String text) {
        List<String> outcome = new ArrayList<>();
        try {
            for (Entry entry : LevelImporter.read("f", text)) {
                Entry.Reading reading = entry.read();
                outcome.add(LevelWriter.write(reading.level()));
                reading.notes().forEach(note -> outcome.add(note.key()));
            }
        } catch (InputError error) {
            outcome.add(error.reason().key());
        }
        return outcome;
    }
}
