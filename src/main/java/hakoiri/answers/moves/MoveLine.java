package hakoiri.answers.moves;

import hakoiri.answers.input.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The moves on one line.
 *
 * @param stray the first token that is part of no move, if there is one
 * @param resumeAt the index of the first token that was not looked at, in a line that is cut
 */
record MoveLine(Tokens tokens, List<MoveParser.Match> moves, Optional<Token> stray, boolean isLabelled, int resumeAt) {
    private static final String BETWEEN_MOVES = ",;.!>=-–—•*|()[]{}'\"";
    /** After these headers of a level, "A D" names two pieces. */
    private static final Set<String> LISTS_OF_NAMES = Set.of("lengthwise", "singles");
    /** No move is longer, so one that begins before this margin ends before a line is cut. */
    private static final int TOKENS_BEFORE_CUT = 200;

    /** Reads up to the first stray token or, if asked to, past all of them. A label may come before the moves. */
    static MoveLine read(MoveParser parser, Tokens tokens, Line line, int movesBefore, boolean passesStrays) {
        MoveLine whole = from(0, parser, tokens, line, movesBefore, passesStrays);
        int label = tokens.indexOf(":=");
        if (label < 0
                || LISTS_OF_NAMES.contains(tokens.at(0).word())
                || whole.isWhole()
                || (!passesStrays
                        && !whole.moves.isEmpty()
                        && whole.moves.get(0).end() > label)) {
            return whole;
        }
        MoveLine labelled = from(label + 1, parser, tokens, line, movesBefore, passesStrays);
        return labelled.moves.size() >= Math.max(1, whole.moves.size()) ? labelled : whole;
    }

    private static MoveLine from(
            int first, MoveParser parser, Tokens tokens, Line line, int movesBefore, boolean passesStrays) {
        List<MoveParser.Match> moves = new ArrayList<>();
        Optional<Token> stray = Optional.empty();
        int end = line.isCut() && tokens.size() > TOKENS_BEFORE_CUT ? tokens.size() - TOKENS_BEFORE_CUT : tokens.size();
        int index = tokens.skip(first, BETWEEN_MOVES);
        while (index < end && (passesStrays || stray.isEmpty())) {
            Optional<MoveParser.Match> move = parser.moveAt(tokens, index, line.number(), movesBefore + moves.size());
            move.ifPresent(moves::add);
            stray = move.isEmpty() && stray.isEmpty() ? Optional.of(tokens.at(index)) : stray;
            index = tokens.skip(move.isPresent() ? move.get().end() : index + 1, BETWEEN_MOVES);
        }
        return new MoveLine(tokens, moves, stray, first > 0, passesStrays || stray.isEmpty() ? index : tokens.size());
    }

    /** Whether it has moves and nothing else. */
    boolean isWhole() {
        return !moves.isEmpty() && stray.isEmpty();
    }

    boolean hasWords() {
        return moves.stream().anyMatch(MoveParser.Match::hasWords);
    }

    /** A sentence may begin with what looks like a piece and a letter, but hardly with three moves. */
    boolean beginsAsMoves() {
        return hasWords() || moves.size() > 2;
    }

    /** The line with each mistyped direction replaced by a right one, if it has any. The other language's letters are such. */
    Optional<Tokens> corrected() {
        Token last = tokens.list().stream()
                .filter(token -> Character.isLetter(token.text().charAt(0)))
                .reduce(Token.END, (earlier, later) -> later);
        List<Token> right = tokens.list().stream()
                .map(token -> DirectionWords.isMistyped(token.word())
                                || (token.equals(last) && tokens.size() > 1 && DirectionWords.isLetters(token.word()))
                        ? new Token("up", "up", token.column(), token.isAttached())
                        : token)
                .toList();
        return right.equals(tokens.list()) ? Optional.empty() : Optional.of(new Tokens(right));
    }

    /** Whether a line that is no move is about as long as this one, and has a direction or begins as this one does. */
    boolean isResembledBy(MoveLine other, PieceWords pieces) {
        List<Token> theirs = other.tokens.list();
        if (theirs.size() > tokens.size() + 3) {
            return false;
        }
        if (theirs.stream()
                .map(Token::word)
                .anyMatch(word -> DirectionWords.endsInWord(word) || DirectionWords.isMistyped(word))) {
            return true;
        }
        int length = 0;
        while (2 * length < moves.get(0).end()
                && !DirectionWords.isWord(tokens.at(length).word())) {
            length++;
        }
        // A number and a word are mostly a count and its unit.
        boolean isCount = length == 1
                && (pieces.named(other.tokens.at(0).text()).isEmpty()
                        || MoveParser.VERBS.contains(other.tokens.at(1).word())
                        || MoveParser.UNITS.contains(other.tokens.at(1).word()));
        return length > 0
                && theirs.size() > length
                && !isCount
                && IntStream.range(0, length)
                        .allMatch(at -> kindOf(tokens.at(at), pieces).equals(kindOf(theirs.get(at), pieces)));
    }

    private static String kindOf(Token token, PieceWords pieces) {
        return token.number() >= 0 ? "number" : pieces.named(token.text()).isEmpty() ? token.word() : "piece";
    }
}
