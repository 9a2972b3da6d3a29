package hakoiri.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PortugueseTermsTest {
    /** "prof." reads as a teacher, "pastilha" as a lozenge, and "par" as a pair. The header "par:" is notation. */
    private static final Pattern MISLEADING = Pattern.compile(
            "\\b(prof\\.|pastilha|par\\b(?!:))", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);

    @ParameterizedTest
    @ValueSource(strings = {"pt-BR", "terminal-pt-BR", "help-pt-BR"})
    void noPhraseHasAWordThatMisleads(String list) {
        assertThat(Resources.read("text/" + list + ".properties").lines().map(line -> line.replaceFirst("^[^=]*=", "")))
                .isNotEmpty()
                .noneMatch(MISLEADING.asPredicate());
    }
}
