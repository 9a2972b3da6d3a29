package hakoiri.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextDecoderTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, Nº 1",
        "UTF-8, 空",
        "UTF-8, \uFEFFFácil",
        "UTF-16, Peça",
        "x-UTF-16LE-BOM, Peça",
        "windows-1252, Ação",
        "windows-1252, Größe",
        "windows-1252, D – up",
        "windows-1252, a\u00A0b",
        "windows-1252, é",
        "windows-1252, POSIÇÃO 1 POSIÇÃO 2 POSIÇÃO 3 POSIÇÃO 4 POSIÇÃO 5"
    })
    void shortTextsKeepTheirLetters(String charset, String text) throws Exception {
        byte[] bytes = text.getBytes(Charset.forName(charset));
        String expected = TextDecoder.normalise(text);
        assertThat(TextDecoder.normalise(TextDecoder.decode("f", bytes))).isEqualTo(expected);
        assertThat(firstLineOf(new ByteArrayInputStream(bytes))).isEqualTo(expected);
    }

    private static String firstLineOf(ByteArrayInputStream in) throws IOException {
        return TextDecoder.normalise(new BufferedReader(TextDecoder.reader(in)).readLine());
    }

    @Test
    void aStreamIsNotReadToItsEndToFindItsEncoding() throws IOException {
        ByteArrayInputStream in =
                new ByteArrayInputStream("→ç\n".repeat(400_000).getBytes(UTF_8));
        assertThat(firstLineOf(in)).isEqualTo("→ç");
        assertThat(in.available()).isGreaterThan(1_000_000);
    }
}
