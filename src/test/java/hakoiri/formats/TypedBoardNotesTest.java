package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.testing.Boards;
import hakoiri.testing.Imports;
import hakoiri.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedBoardNotesTest {
    private static List<Entry> entries(String text) throws InputError {
        return LevelImporter.read("b.txt", text.replace('/', '\n'));
    }

    /** The keys of the notes, without the one that every grid without a wall gets. */
    private static String notesOf(Entry entry) throws InputError {
        return entry.read().notes().stream()
                .map(note -> note.key().replace("inferred.", ""))
                .filter(key -> !key.equals("wall"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            '  /D.A/ S'                    | #####/#D.A#/##S##               | dropped.up
            '   /D.A/ S'                   | #####/#...#/#D.A#/##S##         | blankRow
            'D.AS/..A/  '                  | #####/#D.AS/#..A#/#####         | dropped.down smallMaiden
            'D.AS/..B/   '                 | #####/#D.AS/#..B#/#...#/#####   | blankRow
            'D.AS/..B/ '                   | #####/#D.AS/#..B#/#####         | dropped.down
            'D.A/ /..B/ S'                 | #####/#D.A#/#...#/#..B#/##S##   | blankRow
            'D.A/ S/ '                     | #####/#D.A#/##S##               | ''
            '    /D . A/  S'               | #####/#D.A#/##S##               | dropped.up
            ' D.A/  S'                     | ######/#.D.A#/###S##            | kept.left
            'D.A / S  '                    | #####/#D.A#/##S##               | dropped.right
            'Name,,/,,/D,,A/,S,'           | #####/#D.A#/##S##               | name spacer
            'title: Name,,/,,/D,,A/,S,'    | #####/#D.A#/##S##               | spacer
            'Name,,/,,/,,/D,,A/,S,'        | #####/#...#/#D.A#/##S##         | name spacer blankRow
            '1,3,/,,/D,,A/,S,'             | #####/#D.A#/##S##               | size spacer
            'D,,A,/,S,,'                   | #####/#D.A#/##S##               | dropped.right
            'D,,A,/B,,C/,S,'               | ######/#D.A.#/#B.C.#/##S###     | kept.right
            'D\t\tA\t/B\t\tC/\tS'          | #####/#D.A#/#B.C#/##S##         | dropped.right
            '\t/D\t\tA/\tS'                | #####/#D.A#/##S##               | dropped.up
            ',,,/,D,.,A/,,S,'              | #####/#D.A#/##S##               | dropped.up dropped.left
            '1 1/1 1 0 S/0 0 2 S'          | maiden: 1/#####/#11.#/#11.S/#..2S/##### | notSize zeroEmpty maiden
            'D.II/ S'                      | ######/#D.II#/##S###            | singles
            'singles: I/D.II/ S'           | ######/#D.II#/##S###            | ''
            'DI.I/ S'                      | ######/#DI.I#/##S###            | ''
            '######/#D.II#/##S###'         | ######/#D.II#/##S###            | ''
            '######/#DAII#/##S###'         | ######/#DAII#/##S###            | singles
            'D.Aa/ S'                      | ######/#D.Aa#/##S###            | cases
            'D-A/ S'                       | #####/#D-A#/##S##               | gate
            'D.A/ S/par: 1'                | #####/#D.A#/##S##               | headersBelow
            """)
    void eachGuessIsNamed(String written, String understood, String notes) throws InputError {
        Entry entry = entries(written).get(0);
        assertThat(Boards.picture(entry.read().level())).isEqualTo(understood);
        assertThat(notesOf(entry)).isEqualTo(notes);
    }

    @Test
    void theShippedFilesReadAloneOrJoinedAsTheyDoStrictlyAndGetNoNotes() throws IOException, InputError {
        StringBuilder joined = new StringBuilder();
        List<Level> expected = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("levels"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                String text = Files.readString(file);
                joined.append(text);
                expected.addAll(NotationReader.read("b.txt", text));
                assertThat(Imports.ofFile(file).get(0).read().notes()).as(text).isEmpty();
            }
        }
        List<Entry> entries = LevelImporter.read("b.txt", joined.toString());
        assertThat(entries).isNotEmpty().hasSameSizeAs(expected);
        for (int i = 0; i < entries.size(); i++) {
            Entry.Reading reading = entries.get(i).read();
            assertThat(LevelWriter.write(reading.level())).isEqualTo(LevelWriter.write(expected.get(i)));
            assertThat(reading.notes()).as(reading.level().title()).isEmpty();
        }
    }

    @Test
    void joinedFilesKeepTheirOwnHeadersInAnyOrder() throws InputError {
        List<String> read = new ArrayList<>();
        for (Entry entry : entries("D./S./ /; remark/par: 2/title: Two//D./../S./par: 3/D./../S./title: Four/D./S.")) {
            Level level = entry.read().level();
            read.add(level.title() + ":" + level.par().orElse(0));
        }
        assertThat(read).containsExactly("b 1:0", "Two:2", "b 3:3", "Four:0");
    }

    @Test
    void aFaultInAJoinedLockNamesItsLine() throws InputError {
        List<Entry> entries = entries("title: A/D./S./title: B//1/0 0 0 0/1 22 3 4/0");
        assertThatThrownBy(entries.get(1)::read).hasMessageStartingWith("b.txt:8:3");
    }
}
