package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TitleEndsTest {
    @ParameterizedTest
    @ValueSource(strings = {"Wink ;", ";) Wink", "; both;", ", commas,", ";", ";;a;b;;"})
    void theCleanNotationKeepsATitleAndACreditWhole(String words) throws InputError {
        for (String name : List.of("nivel_1", "rodas")) {
            Level shipped = Boards.shipped(name);
            Level level = new Level(words, words, shipped.metric(), shipped.par(), shipped.puzzle());
            Level read = LevelImporter.first("file", "; A comment, with both; yes\n" + LevelWriter.write(level));
            assertThat(List.of(read.title(), read.credit())).containsOnly(words);
            assertThat(read.fingerprint()).isEqualTo(shipped.fingerprint());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            title: Wink;;;/#;#;#;#/#;D;.;S/#;#;#;#        | Wink
            title:;Wink;;/#;#;#;#/#;D;.;S/#;#;#;#         | Wink
            "title: ;Wink;";;;/#;#;#;#/#;D;.;S/#;#;#;#    | ;Wink;
            title: ;Wink;,,,/#,#,#,#/#,D,.,S/#,#,#,#      | ;Wink;
            A little wink;/####/#D.S/####                 | A little wink;
            A little wink;;;/#;#;#;#/#;D;.;S/#;#;#;#      | A little wink
            """)
    void onlyTheSeparatorOfTheRowsIsPadding(String text, String title) throws InputError {
        assertThat(LevelImporter.first("file", text.replace('/', '\n')).title()).isEqualTo(title);
    }
}
