package hakoiri.answers.moves;

import java.util.List;
import java.util.Set;

/** A line's tokens. Asking beyond its ends is allowed, which spares the grammars many checks. */
final class Tokens {
    private static final int LONGEST_REMARK = 50;

    private final List<Token> list;
    private final int replaced;
    private final Token replacement;

    Tokens(List<Token> list) {
        this(list, -1, Token.END);
    }

    private Tokens(List<Token> list, int replaced, Token replacement) {
        this.list = list;
        this.replaced = replaced;
        this.replacement = replacement;
    }

    /** The same line with another text for one token, or with one more token at its end. */
    Tokens with(int index, String text) {
        return new Tokens(list, index, at(index).replacedBy(text));
    }

    Token at(int index) {
        return index == replaced ? replacement : index >= 0 && index < list.size() ? list.get(index) : Token.END;
    }

    int size() {
        return Math.max(list.size(), replaced + 1);
    }

    /** The index after a remark in round brackets that begins here, or else this one. */
    int afterRemark(int index) {
        for (int end = index; at(index).isSign("(") && end < Math.min(size(), index + LONGEST_REMARK); end++) {
            if (at(end).isSign(")")) {
                return end + 1;
            }
        }
        return index;
    }

    /** The first index from this one that holds none of these signs. */
    int skip(int index, String signs) {
        int next = index;
        while (at(next).isSign(signs)) {
            next++;
        }
        return next;
    }

    /** The first index from this one that holds none of these words. */
    int skip(int index, Set<String> words) {
        int next = index;
        while (at(next).isOneOf(words)) {
            next++;
        }
        return next;
    }

    /** The last index before this one that holds none of these signs, or -1. */
    int before(int index, String signs) {
        int last = index - 1;
        while (at(last).isSign(signs)) {
            last--;
        }
        return last;
    }
}
