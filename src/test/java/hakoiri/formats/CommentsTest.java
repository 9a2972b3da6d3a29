package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.text.InputError;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommentsTest {
    private static String rewritten(Entry entry) throws InputError {
        return entry.comments().addTo(LevelWriter.write(entry.read().level()));
    }

    @Test
    void eachCommentKeepsItsPlace() throws InputError {
        String text = """
                ; At the top

                title: Swap
                ; Above a header
                metric: steps

                ; Above the board
                ####
                ; Above a row
                #A.#
                ####
                ; Above the goal
                goal:
                ####
                ; In the goal
                #.A#
                ####
                ; At the end
                """;
        assertThat(rewritten(LevelImporter.read("", text).get(0))).isEqualTo(text);
    }

    @Test
    void aCommentOutlivesTheLineBelowIt() {
        Comments comments = Comments.in("title: A\n; Par\npar: 1\n####\n#D.S\n#..#\n; Last row\n####\n");
        assertThat(comments.addTo("title: A\n\n####\n#D.S\n####\n"))
                .isEqualTo("title: A\n\n; Par\n####\n#D.S\n####\n; Last row\n");
    }

    @Test
    void eachBoardOfAFileHasItsOwn() throws InputError {
        String first = "; One\ntitle: A\n\n####\n#D.S\n####\n; Under one\n";
        String second = "; Two\n\ntitle: B\n\n####\nS.D#\n####\n";
        List<Entry> entries = LevelImporter.read("", first + "\n" + second + "\n; The end\n");
        assertThat(rewritten(entries.get(0))).isEqualTo(first);
        assertThat(rewritten(entries.get(1))).isEqualTo(second + "; The end\n");
    }

    @Test
    void theStrictReaderFindsTheSameLevelAmongThem() throws InputError {
        Entry entry = LevelImporter.read("typed.txt", "```\r\n  ; Indented\r\n;D;;S\r\n;A;;\r\n```\r\n")
                .get(0);
        String text = rewritten(entry);
        assertThat(text).startsWith("; Indented\ntitle: typed\n").containsOnlyOnce(";");
        assertThat(NotationReader.read("", text).get(0).fingerprint())
                .isEqualTo(entry.read().level().fingerprint());
    }
}
