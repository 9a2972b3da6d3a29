package hakoiri.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.store.GameFile;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.text.InputError;
import hakoiri.wheels.Lock;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationReaderTest {
    private static final List<String> TITLE_PARTS = List.of(
            "Nível", " ", "; ", ",", "\"", "#####", "goal:", "par: 3", "|", "1", "0 0 0 0", "箱入り娘", "😀", "```", "end");

    /** Whatever the importer can open may be saved, so the saved game must give back the same level. */
    @Property(seed = "21", tries = 1500)
    void aSavedLevelComesBackWithTheSameFingerprint(@ForAll long seed) throws InputError {
        Random random = new Random(seed);
        Puzzle puzzle = random.nextInt(6) == 0 ? anyLock(random) : anyBoard(random);
        Metric metric = puzzle.metrics().get(random.nextInt(puzzle.metrics().size()));
        OptionalInt par = random.nextBoolean() ? OptionalInt.of(random.nextInt(500)) : OptionalInt.empty();
        Level level = new Level(anyText(random), random.nextBoolean() ? anyText(random) : "", metric, par, puzzle);

        Level read = GameFile.read("saved", GameFile.write(new Game(level).history()))
                .level();

        assertThat(LevelWriter.write(read)).isEqualTo(LevelWriter.write(level));
        assertThat(read.fingerprint()).isEqualTo(level.fingerprint());
        assertThat(read.puzzle().start()).isEqualTo(puzzle.start());
    }

    private static String anyText(Random random) {
        String text = random.ints(1 + random.nextInt(4), 0, TITLE_PARTS.size())
                .mapToObj(TITLE_PARTS::get)
                .collect(Collectors.joining());
        return text.isBlank() ? "-" : text.strip();
    }

    private static Lock anyLock(Random random) {
        BitSet forbidden = new BitSet();
        random.ints(random.nextInt(8), 0, Lock.NUMBERS).forEach(forbidden::set);
        return new Lock(random.nextInt(Lock.NUMBERS), random.nextInt(Lock.NUMBERS), forbidden);
    }

    /** A board with unusual names, copied in the middle of a game, when the maiden may cover a gate. */
    private static Puzzle anyBoard(Random random) {
        List<String> unused = new ArrayList<>(
                List.of("a b d i n o e s x z A B C E F G N X 1 2 9 10 42 100 999999999".split(" ", -1)));
        String board = RandomBoard.any(random.nextLong());
        if (board.contains("goal:")) {
            // Such a grid may have no capital, and then the importer would read s as a door and i as a single.
            unused.removeAll(List.of("s", "i"));
        }
        Collections.shuffle(unused, random);
        Map<Integer, String> names = new HashMap<>();
        boolean keepsD = random.nextBoolean();
        IntFunction<String> rename = symbol -> "#.S-I".indexOf(symbol) >= 0 || (keepsD && symbol == 'D')
                ? Character.toString(symbol)
                : names.computeIfAbsent(symbol, first -> unused.remove(0));
        String grids = board.lines()
                .map(line -> line.startsWith("goal")
                        ? line
                        : line.startsWith("lengthwise:")
                                ? "lengthwise: "
                                        + line.chars()
                                                .filter(Character::isUpperCase)
                                                .mapToObj(rename)
                                                .collect(Collectors.joining(" "))
                                : line.chars().mapToObj(rename).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
        Level level = Boards.level("maiden: " + rename.apply('D') + "\n" + grids);
        return Boards.level(LevelWriter.write(level, Boards.wander(level.puzzle(), random)))
                .puzzle();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "title: T/credit: C/metric: slides/par: 2/maiden: x/singles: I a/gates: 1,1//#####/#xaa#/#-II#/#S###/",
                "title: T/singles: none//####/#II#/#D.S/####/",
                "title: T// #  #  #  #/ # 12  3  #/ #  .  .  #/ #  #  #  #/goal:/ #  #  #  #/ #  .  .  #/ #  . 12  #/ #  #  #  #/",
                "title: T/par: 1//1/0 0 0 0/0 0 0 1/1/9 9 9 9/"
            })
    void readsWhatTheWriterWrites(String slashed) throws InputError {
        String text = slashed.replace('/', '\n');
        assertThat(NotationReader.read("f", text + "\n; A comment.\n" + text))
                .extracting(LevelWriter::write)
                .containsExactly(text, text);
    }

    @Test
    void theImporterReadsEveryShippedFileAsTheCatalogueDoes() throws InputError {
        for (Catalogue.ShippedLevel item : Catalogue.items()) {
            String file = "levels/" + item.name().replaceFirst("(:\\d+)?$", ".txt$1");
            Entry imported =
                    LevelArgument.resolve(file, InputStream.nullInputStream()).get(0);
            assertThat(LevelWriter.write(imported.read().level())).isEqualTo(LevelWriter.write(item.level()));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "DD./..S                          | f:1:1 | input.notClean",
                "My level/####/#D.S/####          | f:1:1 | input.notClean",
                "####/#D0S/####                   | f:2:3 | input.stray",
                "####/#D../####                   | f:2:4 | input.hole",
                "####/#D.S/###                    | f:3:1 | input.ragged",
                "####/#D.#/###S                   | f:3:4 | input.cornerDoor",
                "####/#D.#/####                   | f:1:1 | input.noDoor",
                "####/#A.S/####                   | f:1:1 | input.noMaiden",
                "#                                | f:1:1 | input.noInside",
                "####/#A.#/####/goal:             | f:4:1 | input.goalEmpty",
                "####/#A.#/####/goal:/###/#A#/### | f:5:1 | input.goalSize",
                "titel: A/####/#D.S/####          | f:1:1 | input.unknownHeader",
                "par: many/####/#D.S/####         | f:1:6 | input.par",
                "title: A                         | f:1:1 | input.noGrid",
                "; A comment.                     | f     | input.empty",
                "maiden: D/1/0 0 0 0/0 0 0 1/0    | f:1:1 | input.unknownHeader",
                "1/0000/0 0 0 1/0                 | f:2:1 | input.notClean",
                "1/0 0 0 0/0 0 0 1/1              | f:4:1 | judge.end",
                "1/0 0 0 0/0 0 0 1/0/1 1 1 1      | f:5:1 | judge.surplus"
            })
    void refusesAnythingElseAndSaysWhere(String text, String place, String reason) {
        assertThatExceptionOfType(InputError.class)
                .isThrownBy(() -> NotationReader.read("f", text.replace('/', '\n')))
                .withMessage(place + ": " + reason);
    }
}
