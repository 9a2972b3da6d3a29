package hakoiri.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    private static Map<String, String> words(String list) throws IOException {
        Properties words = new Properties();
        words.load(new StringReader(Resources.read("text/" + list + ".properties")));
        return words.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, words::getProperty));
    }

    private static Set<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @CsvSource({"ENGLISH, ''", "PORTUGUESE, ''", "ENGLISH, terminal-", "PORTUGUESE, terminal-"})
    void everyLanguageHasEveryKeyWithTheSameValues(Language language, String list) throws IOException {
        Map<String, String> english = words(list + "en");
        Map<String, String> other = words(list + language.tag());
        Text text = new Text(language, "terminal");
        assertThat(other.keySet()).isEqualTo(english.keySet());
        english.forEach((key, pattern) -> {
            assertThat(matches("\\{(\\d)", other.get(key))).as(key).isEqualTo(matches("\\{(\\d)", pattern));
            assertThat(text.get(key, 1, 2, 3, 4, 5, 6, 7, 8))
                    .as(key)
                    .isNotBlank()
                    .doesNotContain("{");
            assertThat(other.get(key))
                    .as("MessageFormat drops a straight quote")
                    .doesNotContain("'");
        });
    }

    @Test
    void everyKeyThatTheCodeNamesIsInTheWordLists() throws IOException {
        Map<String, String> known = words("en");
        known.putAll(words("terminal-en"));
        Set<String> stems =
                known.keySet().stream().map(key -> key.split("\\.")[0]).collect(Collectors.toSet());
        Set<String> named = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String code = Files.readString(file).replaceAll("setName\\(\".*\"\\)", "");
                named.addAll(matches("\"([a-z]\\w+(?:\\.\\w+)+)\"", code));
                matches("(?:UserAction\\(\\s*text,\\s*|action\\(|Button\\(|onTree\\()\"([\\w.]+\\w)\"", code)
                        .forEach(id -> named.add("action." + id));
            }
        }
        named.removeIf(key -> !stems.contains(key.split("\\.")[0]) || known.containsKey("action." + key));
        assertThat(named).hasSizeGreaterThan(250).isSubsetOf(known.keySet());
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', pt_BR.UTF-8, PORTUGUESE",
        "'', C, pt_BR, ENGLISH",
        "pt, C, pt_BR, ENGLISH",
        "de:pt, '', de_DE, PORTUGUESE",
        "en_US:pt, '', pt_BR, ENGLISH",
        "'', '', fr_FR, ENGLISH"
    })
    void theLocaleChoosesTheLanguage(String list, String all, String lang, Language expected) {
        assertThat(Language.ofEnvironment(Map.of("LANGUAGE", list, "LC_ALL", all, "LANG", lang)))
                .isEqualTo(expected);
    }
}
