package hakoiri.answers.moves;

import hakoiri.puzzle.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads directions as words in either language, as arrows, and as the letters of one language. */
final class DirectionWords {
    /** Steps, from the tokens before {@code end}. */
    record Match(List<Direction> path, int end, boolean isLetters) {}

    static final String ENGLISH_LETTERS = "udlr";
    private static final String PORTUGUESE_LETTERS = "cbed";
    private static final List<Direction> IN_ORDER =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
    private static final Map<String, Direction> WORDS = words(
            "up cima acima north norte ↑",
            "down baixo abaixo south sul ↓",
            "left esquerda esq west oeste ←",
            "right direita dir east leste →");

    private static final Set<String> BEFORE_A_WORD = Set.of("to", "the", "para", "pra", "a", "o");
    private static final int MOST_STEPS = 999;

    private DirectionWords() {}

    private static Map<String, Direction> words(String... forEachDirection) {
        Map<String, Direction> words = new HashMap<>();
        for (int i = 0; i < forEachDirection.length; i++) {
            for (String word : forEachDirection[i].split(" ", -1)) {
                words.put(word, IN_ORDER.get(i));
            }
        }
        return Map.copyOf(words);
    }

    static boolean isCount(int number) {
        return number >= 1 && number <= MOST_STEPS;
    }

    static boolean isWord(String word) {
        return WORDS.containsKey(word);
    }

    /** Whether it is a direction, perhaps with a name run into it. */
    static boolean endsInWord(String word) {
        return isWord(word) || (word.length() > 1 && isWord(word.substring(1)));
    }

    /** Whether it is letters for directions in either language. */
    static boolean isLetters(String word) {
        return ofLetters(word, ENGLISH_LETTERS).isPresent()
                || ofLetters(word, PORTUGUESE_LETTERS).isPresent();
    }

    /** Whether it is no direction, but one slip of the fingers away from one. */
    static boolean isMistyped(String word) {
        return word.length() > 1
                && !isWord(word)
                && WORDS.keySet().stream()
                        .anyMatch(right ->
                                (right.length() > 3 || (right.equals("up") && word.contains("u") && word.contains("p")))
                                        && isOneEditApart(word, right));
    }

    /** An edit adds, drops or changes a letter, or swaps two neighbours. */
    private static boolean isOneEditApart(String one, String other) {
        int same = 0;
        while (same < Math.min(one.length(), other.length()) && one.charAt(same) == other.charAt(same)) {
            same++;
        }
        String a = one.substring(same) + "  ";
        String b = other.substring(same) + "  ";
        return a.substring(1).equals(b)
                || a.equals(b.substring(1))
                || a.substring(1).equals(b.substring(1))
                || (a.charAt(0) == b.charAt(1)
                        && a.charAt(1) == b.charAt(0)
                        && a.substring(2).equals(b.substring(2)));
    }

    static Optional<Match> at(Tokens tokens, int index, Conventions conventions) {
        // "A left" is a move, so a word of one letter is passed over only after another.
        int at = tokens.at(index).word().length() == 1
                        && !tokens.at(index).text().equals("à")
                ? index
                : tokens.skip(index, BEFORE_A_WORD);
        String word = tokens.at(at).word();
        int digits = word.length();
        while (digits > 0 && Character.isDigit(word.charAt(digits - 1))) {
            digits--;
        }
        Direction direction = WORDS.get(word.substring(0, digits));
        int steps = digits == word.length() ? 1 : Token.numberOf(word.substring(digits));
        if (direction != null && isCount(steps)) {
            return Optional.of(new Match(Collections.nCopies(steps, direction), at + 1, false));
        }
        return ofLetters(tokens.at(index).word(), conventions).map(path -> new Match(path, index + 1, true));
    }

    static Optional<List<Direction>> ofLetters(String word, Conventions conventions) {
        Optional<List<Direction>> english = ofLetters(word, ENGLISH_LETTERS);
        Optional<List<Direction>> portuguese = ofLetters(word, PORTUGUESE_LETTERS);
        return (english.isPresent() || portuguese.isPresent()) && conventions.holds(Convention.PORTUGUESE_LETTERS)
                ? portuguese
                : english;
    }

    /** Letters that run together, each perhaps with a count, as in {@code uu} or {@code l2u}. */
    static Optional<List<Direction>> ofLetters(String word, String letters) {
        List<Direction> path = new ArrayList<>();
        for (int start = 0, end = 1; start < word.length(); start = end++) {
            while (end < word.length() && Character.isDigit(word.charAt(end))) {
                end++;
            }
            int way = letters.indexOf(word.charAt(start));
            int steps = end == start + 1 ? 1 : Token.numberOf(word.substring(start + 1, end));
            if (way < 0 || !isCount(steps)) {
                return Optional.empty();
            }
            path.addAll(Collections.nCopies(steps, IN_ORDER.get(way)));
        }
        return path.isEmpty() ? Optional.empty() : Optional.of(path);
    }
}
