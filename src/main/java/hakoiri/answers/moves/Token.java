package hakoiri.answers.moves;

import hakoiri.text.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A run of letters, a run of digits, or one other sign.
 *
 * @param word the text in small letters and without accents
 * @param number what the digits spell, or -1 if it is no number
 * @param column from 1
 * @param isAttached whether it follows the token before it without a space
 */
record Token(String text, String word, int number, int column, boolean isAttached) {
    /** What lies beyond either end of a line. */
    static final Token END = new Token("", "", -1, 0, false);

    private static final int MOST_DIGITS = 9;

    static List<Token> of(String line) {
        List<Token> tokens = new ArrayList<>();
        int lastEnd = -1;
        for (int start = 0, end = 1; start < line.length(); start = end++) {
            char first = line.charAt(start);
            while (end < line.length() && goesOn(first, line.charAt(end))) {
                end++;
            }
            if (!Character.isWhitespace(first)) {
                tokens.add(of(line.substring(start, end), start + 1, start == lastEnd));
                lastEnd = end;
            }
        }
        return tokens;
    }

    private static Token of(String text, int column, boolean isAttached) {
        String word = fold(text);
        int number =
                isDigit(text.charAt(0)) ? word.length() > MOST_DIGITS ? Integer.MAX_VALUE : Integer.parseInt(word) : -1;
        return new Token(text, word, number, column, isAttached);
    }

    /** Another token in this one's place. */
    Token replacedBy(String other) {
        return of(other, column, isAttached);
    }

    /** An accent may be a character of its own. */
    private static boolean goesOn(char first, char next) {
        return Character.isLetter(first)
                ? Character.isLetter(next) || Character.getType(next) == Character.NON_SPACING_MARK
                : isDigit(first) && isDigit(next);
    }

    /** A piece's number may be a subscript. */
    private static boolean isDigit(char c) {
        return (c >= '0' && c <= '9') || (c >= '₀' && c <= '₉');
    }

    private static String fold(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~' && (Character.isLetter(text.charAt(0)) || isDigit(text.charAt(0)))) {
                return Text.folded(Normalizer.normalize(text, Normalizer.Form.NFKC));
            }
        }
        return text.toLowerCase(Locale.ROOT);
    }

    boolean isNumber() {
        return number >= 0;
    }

    boolean isWord() {
        return !text.isEmpty() && Character.isLetter(text.charAt(0));
    }

    boolean isEnd() {
        return text.isEmpty();
    }

    /** Whether it is one of these signs. */
    boolean isSign(String signs) {
        return text.length() == 1 && signs.contains(text);
    }

    boolean isOneOf(Set<String> words) {
        return words.contains(word);
    }
}
