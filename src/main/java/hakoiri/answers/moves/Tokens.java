package hakoiri.answers.moves;

import java.util.List;
import java.util.Set;

/** A line's tokens. Asking beyond its end is allowed, which spares the readers many checks. */
record Tokens(List<Token> list) {
    private static final int LONGEST_REMARK = 50;

    Token at(int index) {
        return index >= 0 && index < list.size() ? list.get(index) : Token.END;
    }

    int size() {
        return list.size();
    }

    /** Where one of these signs first stands, or -1. */
    int indexOf(String signs) {
        for (int index = 0; index < size(); index++) {
            if (at(index).isSign(signs)) {
                return index;
            }
        }
        return -1;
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
        while (words.contains(at(next).word())) {
            next++;
        }
        return next;
    }
}
