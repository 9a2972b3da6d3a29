package hakoiri.answers.moves;

import hakoiri.text.Text;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A run of letters and digits, or one other sign.
 *
 * @param word the text in small letters and without accents
 * @param column from 1
 * @param isAttached whether it follows the token before it without a space
 */
record Token(String text, String word, int column, boolean isAttached) {
    /** What lies beyond the end of a line. */
    static final Token END = new Token("", "", 0, false);

    private static final int MOST_DIGITS = 9;

    static List<Token> of(String line) {
        List<Token> tokens = new ArrayList<>();
        int lastEnd = -1;
        for (int start = 0, end = 1; start < line.length(); start = end++) {
            if (isWordPart(line.charAt(start))) {
                while (end < line.length() && isWordPart(line.charAt(end))) {
                    end++;
                }
            }
            // An ellipsis stands for moves that were left out, so it must not pass for separators.
            end += line.startsWith("...", start) ? 2 : 0;
            if (!Character.isWhitespace(line.charAt(start))) {
                String text = line.substring(start, end);
                tokens.add(new Token(text, fold(text), start + 1, start == lastEnd));
                lastEnd = end;
            }
        }
        return tokens;
    }

    /** An accent may be a character of its own, and a piece's number may be a subscript. */
    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c)
                || Character.getType(c) == Character.NON_SPACING_MARK
                || (c >= '₀' && c <= '₉');
    }

    private static String fold(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~' && isWordPart(text.charAt(i))) {
                return Text.folded(Normalizer.normalize(text, Normalizer.Form.NFKC));
            }
        }
        return text.toLowerCase(Locale.ROOT);
    }

    /** The number that some digits spell, or -1 if they are anything else. */
    static int numberOf(String digits) {
        for (int i = 0; i < digits.length(); i++) {
            if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
                return -1;
            }
        }
        return digits.isEmpty() || digits.length() > MOST_DIGITS ? -1 : Integer.parseInt(digits);
    }

    int number() {
        return numberOf(word);
    }

    /** Whether it is one of these signs. */
    boolean isSign(String signs) {
        return text.length() == 1 && signs.contains(text);
    }
}
