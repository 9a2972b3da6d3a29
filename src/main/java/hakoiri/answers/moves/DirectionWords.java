package hakoiri.answers.moves;

import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads directions as words in either language, as arrows, and as the letters of one language. */
final class DirectionWords {
    /**
     * The steps that the tokens before {@code end} name.
     *
     * @param path a character for each step: an arrow, or a capital whose meaning depends on the language of the letters
     */
    record Leg(String path, int end, Spelling spelling) {}

    /** The directions are in the order up, down, left, right, here and below. */
    private static final String ARROWS = "↑↓←→";

    private static final List<Direction> IN_ORDER =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
    private static final String OTHER_ARROWS = "⬆⬇⬅➡";
    private static final String ENGLISH_LETTERS = "UDLR";
    private static final String PORTUGUESE_LETTERS = "CBED";
    private static final Map<String, Character> WORDS =
            arrowsOf("up cima acima", "down baixo abaixo", "left esquerda esq", "right direita dir");
    private static final Map<String, Character> COMPASS =
            arrowsOf("north norte", "south sul", "west oeste", "east leste");
    private static final Set<String> BEFORE_A_WORD = Set.of("to", "the", "para", "pra", "a", "o");
    private static final int MOST_STEPS = 999;

    private DirectionWords() {}

    private static Map<String, Character> arrowsOf(String... forEachDirection) {
        Map<String, Character> words = new TreeMap<>();
        for (int i = 0; i < forEachDirection.length; i++) {
            for (String word : forEachDirection[i].split(" ", -1)) {
                words.put(word, ARROWS.charAt(i));
            }
        }
        return words;
    }

    static boolean isCount(int number) {
        return number >= 1 && number <= MOST_STEPS;
    }

    static boolean isWord(Token token) {
        return WORDS.containsKey(token.word()) || COMPASS.containsKey(token.word());
    }

    static boolean isArrow(Token token) {
        return token.isSign(ARROWS) || token.isSign(OTHER_ARROWS);
    }

    static @Nullable Leg at(Tokens tokens, int index) {
        Token first = tokens.at(index);
        if (isArrow(first)) {
            int way = Math.max(ARROWS.indexOf(first.text()), OTHER_ARROWS.indexOf(first.text()));
            return new Leg(ARROWS.substring(way, way + 1), index + 1, Spelling.ARROW);
        }
        if (!first.isWord()) {
            return null;
        }
        // "A left" is a move, so a word of one letter is passed over only after another.
        int at = first.word().length() == 1 && !first.text().equals("à") ? index : tokens.skip(index, BEFORE_A_WORD);
        String word = tokens.at(at).word();
        Character way = WORDS.getOrDefault(word, COMPASS.get(word));
        if (way != null) {
            return new Leg(way.toString(), at + 1, WORDS.containsKey(word) ? Spelling.WORD : Spelling.COMPASS);
        }
        return isLetters(first.text())
                ? new Leg(first.text().toUpperCase(Locale.ROOT), index + 1, Spelling.LETTERS)
                : null;
    }

    /** Whether it has only direction letters of one language, all in one case. */
    static boolean isLetters(String text) {
        return !text.isEmpty() && strayLetters(text) == 0;
    }

    private static int strayLetters(String text) {
        int fewest = text.length();
        for (String letters : List.of(ENGLISH_LETTERS, PORTUGUESE_LETTERS, "udlr", "cbed")) {
            int stray = 0;
            for (int i = 0; i < text.length() && stray < fewest; i++) {
                stray += letters.indexOf(text.charAt(i)) < 0 ? 1 : 0;
            }
            fewest = Math.min(fewest, stray);
        }
        return fewest;
    }

    /** Whether it would be direction letters but for one. Of two or three letters, that is true of many abbreviations. */
    static boolean isNearlyLetters(String text) {
        return (text.length() == 1 || text.length() > 3) && strayLetters(text) == 1;
    }

    /** The direction words that are one slip of the fingers away from this one. */
    static List<String> wordsNear(String word) {
        return Stream.concat(WORDS.keySet().stream(), COMPASS.keySet().stream())
                .filter(right -> right.length() > 3 || (right.equals("up") && word.contains("u") && word.contains("p")))
                .filter(right -> isOneEditApart(word, right))
                .toList();
    }

    /** An edit adds, drops or changes a letter, or swaps two neighbours. */
    static boolean isOneEditApart(String one, String other) {
        if (Math.abs(one.length() - other.length()) > 1) {
            return false;
        }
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

    static boolean hasLetters(String path) {
        return ARROWS.indexOf(path.charAt(0)) < 0;
    }

    /** What a leg's path means. */
    static List<Direction> directionsOf(String path, Interpretation reading) throws NotUnderstood {
        String signs = !hasLetters(path)
                ? ARROWS
                : reading.holds(Convention.PORTUGUESE_LETTERS) ? PORTUGUESE_LETTERS : ENGLISH_LETTERS;
        List<Direction> directions = new ArrayList<>(path.length());
        for (int i = 0; i < path.length(); i++) {
            int way = signs.indexOf(path.charAt(i));
            if (way < 0) {
                throw new NotUnderstood(
                        Phrase.of(path.charAt(i) == '?' ? "answer.strangeCount" : "answer.mixedLetters"));
            }
            directions.add(IN_ORDER.get(way));
        }
        return directions;
    }
}
