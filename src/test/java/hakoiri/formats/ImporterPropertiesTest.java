package hakoiri.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Goal;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Boards;
import hakoiri.testing.Imports;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import hakoiri.text.InputError;
import hakoiri.wheels.Lock;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ImporterPropertiesTest {
    private static final String JUNK = "\n\n\n  \t,;#*.-0011SSDDIsdxé?:\"\r\0\uFEFF";

    @Property(seed = "9", tries = 3000)
    void anyMixtureOfFormsReadsAsItsCleanTwin(@ForAll long seed) throws InputError {
        Random random = new Random(seed);
        char[][] board = RandomBoard.plain(random);
        Typist typist = new Typist(board, random);
        Assume.that(!typist.isAmbiguous());
        byte[] typed = typist.type();
        String shown = TextDecoder.normalise(TextDecoder.decode("typed", typed));
        Level clean = Boards.level(Arrays.stream(board).map(String::new).collect(Collectors.joining("\n")));
        List<Entry> entries = Imports.ofStandardInput(new ByteArrayInputStream(typed));
        assertThat(entries).as(shown).hasSize(1);
        assertThat(contentOf(Boards.level(shown).puzzle())).as(shown).isEqualTo(contentOf(clean.puzzle()));
    }

    @Property(seed = "10", tries = 4000)
    @Slow
    void mangledTextGivesABoardOrALocatedMessage(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(sample(random));
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int cut = random.nextInt(10) == 0 ? 30 : random.nextInt(2);
            text.replace(
                    at,
                    Math.min(text.length(), at + cut),
                    String.valueOf(JUNK.charAt(random.nextInt(JUNK.length()))).repeat(random.nextInt(3)));
        }
        try {
            for (Entry entry : Imports.ofStandardInput(
                    new ByteArrayInputStream(text.toString().getBytes(UTF_8)))) {
                Level level = entry.read().level();
                assertThat(contentOf(Boards.level(LevelWriter.write(level)).puzzle()))
                        .as(text.toString())
                        .isEqualTo(contentOf(level.puzzle()));
                assertThat(NotationReader.read("f", LevelWriter.write(level)))
                        .as(text.toString())
                        .extracting(Level::fingerprint)
                        .containsExactly(level.fingerprint());
            }
        } catch (InputError error) {
            assertThat(error.describe(Boards.ENGLISH)).matches("standard input(:[1-9]\\d*:[1-9]\\d*)?: .+; .{10,}");
            assertThat(error.place().line() > 0 || error.reason().key().matches("input.(empty|notText)"))
                    .isTrue();
            assertThat(error.pointer()).matches("|.+\n *\\^");
        }
    }

    @Property(seed = "11", tries = 400)
    void aBoardCopiedInMidGameIsTheSameBoard(@ForAll long seed) {
        Level level = Boards.level(
                seed % 5 == 0 ? "singles: x/######/#VV.x#/#..Q.#/#VVx-S/#.QDV#/######" : RandomBoard.any(seed));
        Position position = Boards.wander(level.puzzle(), new Random(seed));
        assertThat(contentOf(Boards.level(LevelWriter.write(level, position)).puzzle()))
                .isEqualTo(contentOf(level.puzzle(), position));
    }

    private static String sample(Random random) {
        return switch (random.nextInt(5)) {
            case 0 ->
                "title: A\npar: 3\n\n" + RandomBoard.any(random.nextLong()) + "\n" + RandomBoard.any(random.nextLong());
            case 1 -> "2\n1 2 3 4\n5678\n1\n0 0 0 0\n\n0000 0001 0\n";
            default -> {
                try {
                    yield TextDecoder.decode("f", new Typist(RandomBoard.plain(random), random).type());
                } catch (InputError impossible) {
                    throw new AssertionError(impossible);
                }
            }
        };
    }

    private static Object contentOf(Puzzle puzzle) {
        return contentOf(puzzle, puzzle.start());
    }

    /** Everything but the names. */
    private static Object contentOf(Puzzle puzzle, Position position) {
        if (puzzle instanceof Lock lock) {
            return List.of(position, lock.target(), lock.forbidden());
        }
        BlocksPuzzle blocks = (BlocksPuzzle) puzzle;
        Set<Object> pieces = new HashSet<>();
        for (int i = 0; i < position.pieces(); i++) {
            pieces.add(Arrays.asList(
                    blocks.cellsOf(position, i),
                    blocks.pieces().get(i).isMaiden(),
                    blocks.pieces().get(i).isLengthwise()));
        }
        for (Goal goal : blocks.goals()) {
            pieces.add(List.of(
                    goal.anchor(),
                    goal.fillers().stream().map(position::placeOf).collect(Collectors.toSet())));
        }
        return List.of(
                blocks.box().columns(),
                blocks.box().cellsWithWall().stream().map(blocks.box()::at).toList(),
                pieces);
    }
}
