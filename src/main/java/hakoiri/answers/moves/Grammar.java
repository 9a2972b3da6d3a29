package hakoiri.answers.moves;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one move is written on a kind of level. */
interface Grammar {
    /**
     * The moves in the tokens from {@code start} to before {@code end}. Only run-together letters without a piece are several.
     *
     * @param isNamed whether it says which piece moves
     */
    record Parse(List<WrittenMove> moves, int start, int end, Spelling spelling, boolean isNamed, Certainty certainty) {
        Parse with(Certainty other) {
            return new Parse(moves, start, end, spelling, isNamed, other);
        }
    }

    /** How much speaks for a parse, whatever stands round it. */
    enum Certainty {
        /** It is a move even in the middle of a sentence. */
        SURE,
        /** It is a move if no word of text touches it. */
        LIKELY,
        /** The same, but its tokens could also be parted in another way, so an illegal game proves nothing. */
        AMBIGUOUS,
        /** It is a move only among other moves, or on a line with no text. */
        WEAK
    }

    @Nullable
    Parse moveAt(Tokens tokens, int index);

    /** Whether the tokens that begin here are a move's number, as in "3." or "3)". */
    static boolean isNumbering(Tokens tokens, int index) {
        return tokens.at(index).isNumber()
                && tokens.at(index + 1).isSign(".)")
                && tokens.at(index + 1).isAttached()
                && !tokens.at(index + 2).isEnd();
    }

    /** Whether a number that no count could be stands here, such as "-1" or "1.5". */
    static boolean isOddNumber(Tokens tokens, int index) {
        return (tokens.at(index).isSign("+-−") && tokens.at(index + 1).isNumber())
                || (tokens.at(index).isNumber()
                        && tokens.at(index + 1).isSign(".")
                        && tokens.at(index + 2).isNumber()
                        && tokens.at(index + 2).isAttached());
    }

    /** The tokens as they were written, for a message. */
    static String quote(Tokens tokens, int start, int end) {
        StringBuilder text = new StringBuilder();
        for (int i = start; i < end && text.length() < 40; i++) {
            text.append(i == start || tokens.at(i).isAttached() ? "" : " ")
                    .append(tokens.at(i).text());
        }
        return Text.plain(InputError.quote(text.toString()));
    }

    static Parse unreadable(
            Tokens tokens, int start, int end, Spelling spelling, boolean isNamed, Certainty certainty) {
        Phrase reason = Phrase.of("answer.notAMove", quote(tokens, start, end));
        return new Parse(List.of(WrittenMove.unreadable(reason)), start, end, spelling, isNamed, certainty);
    }
}
