package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises ordinary sentences, so that their refusal does not speak of a faulty cell. */
final class Prose {
    /** The beginning is enough to tell. */
    private static final int MOST_LINES = 100;

    private static final int MOST_CHARACTERS = 400;

    /** Letters with a small one among them. Unlike a row of pieces, a word does not begin with a doubled letter. */
    private static final Pattern WORD = Pattern.compile("(?<!\\p{L})(?=\\p{L}*\\p{Ll})(\\p{L})(?!\\1)\\p{L}++");

    private Prose() {}

    /** The refusal of these lines, if they are mostly sentences and have no wall. A title or a credit is not counted. */
    static Optional<InputError> refusalOf(Stream<SourceLine> all) {
        List<SourceLine> lines = all.filter(line -> line.isContent() && !line.isBlank() && !line.isHashComment())
                .limit(MOST_LINES)
                .toList();
        List<String> texts = lines.stream()
                .filter(line -> !HeaderParser.hasKey(line, "title") && !HeaderParser.hasKey(line, "credit"))
                .map(SourceLine::bare)
                .map(text -> text.substring(0, Math.min(text.length(), MOST_CHARACTERS)))
                .toList();
        List<String> wordy = texts.stream().filter(Prose::isMostlyWords).toList();
        List<String> sentences = wordy.stream()
                .filter(text ->
                        text.contains(" ") && WORD.matcher(text).results().count() > 1)
                .toList();
        boolean isProse = 2 * wordy.size() > texts.size()
                && 2 * length(sentences) > length(texts)
                && lines.stream().noneMatch(line -> line.isWall() && line.holdsAny("#"));
        return isProse ? Optional.of(lines.get(0).start().error("input.prose")) : Optional.empty();
    }

    private static boolean isMostlyWords(String text) {
        return 2 * length(WORD.matcher(text).results().map(MatchResult::group).toList())
                > text.replace(" ", "").length();
    }

    private static int length(List<String> texts) {
        return texts.stream().mapToInt(String::length).sum();
    }
}
