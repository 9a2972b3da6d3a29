package hakoiri.answers.moves;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Moves that say which piece moves.
 *
 * <pre>
 * move = piece [cell] path | cell path | [piece] cell "->" cell | piece ("+" | "-") count
 * path = [count] direction [count] {direction [count]}
 * </pre>
 */
final class PieceGrammar implements Grammar {
    private static final String AFTER_A_PIECE = ":-–—>='\"";
    private static final String DASHES = "-–—";
    static final Set<String> FROM = Set.of("from", "de");
    private static final Set<String> BETWEEN_CELLS = Set.of("-", "–", "=", ">", "→", "to", "para");
    private static final Set<String> BETWEEN_DIRECTIONS = Set.of(",", "then", "and", "depois");
    private static final Set<String> BY = Set.of("by", "por");
    private static final int MOST_SPACED_LETTERS = 4;

    /** A path as far as it has been read. */
    private static final class Path {
        final StringBuilder steps = new StringBuilder();
        int end;
        boolean isAmbiguous;
    }

    private final Puzzle puzzle;
    private final PieceWords pieces;

    PieceGrammar(Puzzle puzzle, PieceWords pieces) {
        this.puzzle = puzzle;
        this.pieces = pieces;
    }

    @Override
    public @Nullable Parse moveAt(Tokens tokens, int index) {
        Parse move = namedAt(tokens, index);
        move = move != null ? move : fromCellAt(tokens, index);
        move = move != null ? move : runTogetherAt(tokens, index);
        DirectionWords.Leg alone = move == null ? DirectionWords.at(tokens, index) : null;
        if (alone == null
                || alone.spelling() == Spelling.LETTERS
                || tokens.at(index).isSign("→")) {
            return move;
        }
        WrittenMove noPiece =
                WrittenMove.unreadable(Phrase.of("answer.noPiece", Grammar.quote(tokens, index, alone.end())));
        return new Parse(List.of(noPiece), index, alone.end(), alone.spelling(), true, Certainty.WEAK);
    }

    @Nullable
    Parse namedAt(Tokens tokens, int index) {
        PieceWords.Mention piece = pieces.at(tokens, index);
        if (piece == null) {
            return null;
        }
        int next = tokens.skip(tokens.skip(tokens.skip(piece.end(), ":,='\""), Vocabulary.VERBS), FROM);
        WrittenCell from = WrittenCell.at(tokens, next);
        Parse move = from == null ? null : betweenCells(tokens, index, piece.name(), from);
        if (move == null) {
            // Beside a name, only our own text is known to give the cell before the move, and not the one after it.
            move = pathAt(
                    tokens,
                    index,
                    piece,
                    from != null && from.isLabelled() ? from : null,
                    afterName(tokens, index, piece));
        }
        return move != null ? move : signedCountAt(tokens, index, piece);
    }

    /** A comma parts a piece from its direction only in a pair such as {@code (3,down)}, or in a row of a table. */
    private static int afterName(Tokens tokens, int index, PieceWords.Mention piece) {
        int before = tokens.before(index, "'\"");
        boolean isPair = before < 0
                || tokens.at(before).isSign("([{")
                || (before == 1 && tokens.at(1).isSign(","));
        int next = tokens.skip(tokens.afterRemark(piece.end()), isPair ? AFTER_A_PIECE + "," : AFTER_A_PIECE);
        return tokens.skip(tokens.skip(next, Vocabulary.VERBS), ":='\"");
    }

    /** A move that begins with a cell. */
    @Nullable
    Parse fromCellAt(Tokens tokens, int index) {
        WrittenCell from = WrittenCell.at(tokens, index);
        if (from == null) {
            return null;
        }
        Parse move = betweenCells(tokens, index, pieces.anyPiece(), from);
        return move != null || !from.isBracketed()
                ? move
                : pathAt(
                        tokens,
                        index,
                        new PieceWords.Mention(pieces.anyPiece(), from.end(), true),
                        from,
                        tokens.skip(from.end(), AFTER_A_PIECE + ","));
    }

    private @Nullable Parse betweenCells(Tokens tokens, int start, PieceName piece, WrittenCell from) {
        int next = tokens.skip(from.end(), BETWEEN_CELLS);
        boolean hasArrow = next > from.end();
        WrittenCell to = WrittenCell.at(tokens, hasArrow ? next : tokens.skip(next, ","));
        if (to == null || !(hasArrow || from.isBracketed()) || !(puzzle instanceof BlocksPuzzle blocks)) {
            return null;
        }
        // In "3: (0,1) -> (0,0)" the number is the move's, if it can be no piece's.
        if (!piece.isKnown() && tokens.at(start).isNumber()) {
            return null;
        }
        Certainty certainty = hasArrow && from.isBracketed() ? Certainty.SURE : Certainty.LIKELY;
        return new Parse(
                List.of(new CellMove(blocks, piece, from, to)), start, to.end(), Spelling.CELLS, true, certainty);
    }

    private @Nullable Parse pathAt(
            Tokens tokens, int start, PieceWords.Mention piece, @Nullable WrittenCell from, int index) {
        boolean isCounted = DirectionWords.isCount(tokens.at(index).number())
                && (tokens.at(index + 1).isOneOf(Vocabulary.UNITS)
                        || (!tokens.at(piece.end() - 1).isNumber()
                                && piece.name().isKnown()
                                && !beginsMove(tokens, index)));
        DirectionWords.Leg first =
                DirectionWords.at(tokens, isCounted ? tokens.skip(index + 1, Vocabulary.UNITS) : index);
        // "A99 D99" is two figures, where "A 2 D" and "A2D" are moves.
        boolean areFigures = isCounted
                && tokens.at(index).isAttached()
                && !tokens.at(index + 1).isAttached();
        if (first == null
                || (first.spelling() == Spelling.LETTERS && (areFigures || isNotLetters(tokens, piece, first)))) {
            return null;
        }
        Path path = pathFrom(tokens, start, first, isCounted ? tokens.at(index).number() : 1, true);
        Certainty certainty = certaintyOf(piece, first.spelling());
        return finished(
                tokens,
                start,
                new PathMove(piece.name(), from, path.steps.toString()),
                path,
                first.spelling(),
                certainty);
    }

    private static Certainty certaintyOf(PieceWords.Mention piece, Spelling spelling) {
        if (!piece.name().isKnown()) {
            return piece.isCertain() ? Certainty.LIKELY : Certainty.WEAK;
        }
        return piece.isCertain() && spelling.isPlain() ? Certainty.SURE : Certainty.LIKELY;
    }

    /** After a move's number, as in "3 D right", the letter is the piece. And any two letters could be an unknown piece's move. */
    private boolean isNotLetters(Tokens tokens, PieceWords.Mention piece, DirectionWords.Leg letters) {
        return !piece.name().isKnown()
                || (tokens.at(piece.end() - 1).isNumber() && isBeforeWord(tokens, letters.end() - 1));
    }

    private boolean isBeforeWord(Tokens tokens, int index) {
        DirectionWords.Leg next = directionAfterPiece(tokens, index);
        return next != null && next.spelling() != Spelling.LETTERS;
    }

    private Path pathFrom(Tokens tokens, int start, DirectionWords.Leg first, int count, boolean mayHaveSpaces) {
        Path path = new Path();
        for (DirectionWords.Leg leg = first;
                leg != null;
                leg = nextLeg(tokens, start, path, first.spelling(), mayHaveSpaces)) {
            path.steps.append(leg.path());
            repeatLast(path, path.end == 0 ? count : 1);
            path.end = leg.end();
            readCount(tokens, start, path);
        }
        return path;
    }

    /** Whatever else is written onto a path, as in "up-left" or "down -1", changes its meaning in some unknown way. */
    private Parse finished(
            Tokens tokens, int start, WrittenMove move, Path path, Spelling spelling, Certainty certainty) {
        Token next = tokens.at(path.end);
        boolean isDiagonal = next.isSign(DASHES + "/+&")
                && next.isAttached()
                && DirectionWords.at(tokens, path.end + 1) != null
                && !beginsMove(tokens, path.end + 1);
        boolean isOdd = Grammar.isOddNumber(tokens, path.end) && !beginsMove(tokens, path.end + 1);
        if (isDiagonal || isOdd) {
            return Grammar.unreadable(tokens, start, path.end + (next.isNumber() ? 3 : 2), spelling, true, certainty);
        }
        // A move in brackets is no remark on the one before it.
        int end = beginsMove(tokens, tokens.skip(path.end, "('\"")) ? path.end : tokens.afterRemark(path.end);
        return new Parse(List.of(move), start, end, spelling, true, path.isAmbiguous ? Certainty.AMBIGUOUS : certainty);
    }

    private DirectionWords.@Nullable Leg nextLeg(
            Tokens tokens, int start, Path path, Spelling spelling, boolean mayHaveSpaces) {
        int at = tokens.skip(path.end, BETWEEN_DIRECTIONS);
        DirectionWords.Leg leg = DirectionWords.at(tokens, at);
        if (leg == null || leg.spelling() != spelling) {
            return null;
        }
        if (spelling != Spelling.LETTERS || (at == path.end && tokens.at(at).isAttached())) {
            return leg;
        }
        // A letter that could be a direction or a piece is a piece, unless no direction follows it.
        boolean isPiece = pieces.named(tokens.at(at).text()).isKnown()
                && (at > path.end || beginsMove(tokens, at) || tokens.at(at + 1).isSign(DASHES));
        path.isAmbiguous |= isPiece && at == path.end && start == 0 && areFewLetters(tokens, at);
        return isPiece || !mayHaveSpaces || (at > path.end && leg.path().length() > 1) ? null : leg;
    }

    private static boolean areFewLetters(Tokens tokens, int from) {
        return tokens.size() - from <= MOST_SPACED_LETTERS
                && DirectionWords.isLetters(IntStream.range(from, tokens.size())
                        .mapToObj(index -> tokens.at(index).text())
                        .collect(Collectors.joining()));
    }

    /** Reads a count such as {@code 2}, {@code x2}, {@code (2)} or {@code by 2 steps}, if one stands after the path. */
    private void readCount(Tokens tokens, int start, Path path) {
        int index = path.end;
        boolean hasSign = tokens.at(index).isSign("×*")
                || (tokens.at(index).isSign("x") && tokens.at(index + 1).isNumber());
        int at = hasSign ? index + 1 : tokens.skip(tokens.skip(index, ",:('\""), BY);
        if (!tokens.at(at).isNumber()
                || Grammar.isOddNumber(tokens, at)
                || (!hasSign && !isOwnCount(tokens, start, index, at))) {
            return;
        }
        int end = tokens.skip(at + 1, Vocabulary.UNITS);
        if (!DirectionWords.isCount(tokens.at(at).number())) {
            // No step can be made of this character, so the move will not be understood.
            path.steps.append('?');
        }
        // A bare number in brackets may as well be a cost.
        path.isAmbiguous |= tokens.at(index).isSign("(") && end == at + 1;
        repeatLast(
                path,
                DirectionWords.isCount(tokens.at(at).number()) ? tokens.at(at).number() : 1);
        path.end = tokens.at(index).isSign("(") ? end + 1 : end;
    }

    /** A number after a direction may also be the next move's number or piece, or a figure. */
    private boolean isOwnCount(Tokens tokens, int start, int index, int at) {
        Token after = tokens.at(at + 1);
        if (tokens.at(index).isSign("(")) {
            return tokens.at(tokens.skip(at + 1, Vocabulary.UNITS)).isSign(")");
        }
        if (after.isOneOf(Vocabulary.UNITS) || (at == index && tokens.at(at).isAttached())) {
            return true;
        }
        int next = tokens.skip(tokens.skip(at + 1, ".):" + DASHES), Vocabulary.VERBS);
        boolean isNumbering = beginsMove(tokens, next)
                && (tokens.at(index).isSign(",")
                        || tokens.at(tokens.before(start, ".):" + DASHES)).number()
                                == tokens.at(at).number() - 1);
        return !isNumbering
                && !Vocabulary.isCounted(after)
                && (!beginsMove(tokens, at) || (tokens.at(start).isWord() && beginsMove(tokens, at + 1)));
    }

    private static void repeatLast(Path path, int count) {
        path.steps.append(path.steps.substring(path.steps.length() - 1).repeat(count - 1));
    }

    private boolean beginsMove(Tokens tokens, int index) {
        return directionAfterPiece(tokens, index) != null;
    }

    private DirectionWords.@Nullable Leg directionAfterPiece(Tokens tokens, int index) {
        PieceWords.Mention piece = pieces.at(tokens, index);
        return piece == null || !piece.name().isKnown()
                ? null
                : DirectionWords.at(tokens, afterName(tokens, index, piece));
    }

    private @Nullable Parse signedCountAt(Tokens tokens, int start, PieceWords.Mention piece) {
        int steps = tokens.at(piece.end() + 1).number();
        Token sign = tokens.at(piece.end());
        if (!sign.isSign("+-−")
                || steps < 0
                || !tokens.at(piece.end() - 1).isWord()
                || puzzle.forwardOf(puzzle.firstPiece()).isEmpty()) {
            return null;
        }
        Optional<Direction> forward =
                piece.name().inLevel().stream().findFirst().flatMap(puzzle::forwardOf);
        int end = piece.end() + 2;
        if (forward.isEmpty() || !DirectionWords.isCount(steps)) {
            return Grammar.unreadable(tokens, start, end, Spelling.SIGNED, true, Certainty.WEAK);
        }
        String way =
                String.valueOf((sign.isSign("+") ? forward.get() : forward.get().opposite()).arrow());
        return new Parse(
                List.of(new PathMove(piece.name(), null, way.repeat(steps))),
                start,
                end,
                Spelling.SIGNED,
                true,
                Certainty.LIKELY);
    }

    /** A name with capitals written onto it, as in {@code EUU} or {@code BD3}. */
    private @Nullable Parse runTogetherAt(Tokens tokens, int index) {
        String text = tokens.at(index).text();
        if (text.length() < 2
                || !Character.isUpperCase(text.charAt(1))
                || !DirectionWords.isLetters(text.substring(1))) {
            return null;
        }
        PieceName piece = pieces.named(text.substring(0, 1));
        if (!piece.isKnown()) {
            return null;
        }
        Path path = pathFrom(
                tokens, index, new DirectionWords.Leg(text.substring(1), index + 1, Spelling.LETTERS), 1, false);
        boolean isCounted = path.end > index + 1;
        return finished(
                tokens,
                index,
                new PathMove(piece, null, path.steps.toString()),
                path,
                isCounted ? Spelling.RUN_TOGETHER_AND_COUNTED : Spelling.RUN_TOGETHER,
                isCounted ? Certainty.LIKELY : Certainty.WEAK);
    }

    /** Directions with their counts, for a piece that need not be named. */
    @Nullable
    Parse pathAlone(Tokens tokens, int index) {
        boolean isCounted = DirectionWords.isCount(tokens.at(index).number())
                && tokens.at(index + 1).isOneOf(Vocabulary.UNITS);
        DirectionWords.Leg leg = DirectionWords.at(tokens, isCounted ? index + 2 : index);
        if (leg == null) {
            return null;
        }
        Path path = new Path();
        path.steps.append(leg.path());
        repeatLast(path, isCounted ? tokens.at(index).number() : 1);
        path.end = leg.end();
        if (!Grammar.isNumbering(tokens, tokens.skip(path.end, ","))
                && !tokens.at(path.end).isSign(",")) {
            readCount(tokens, index, path);
        }
        if (Grammar.isOddNumber(tokens, path.end)) {
            return Grammar.unreadable(tokens, index, path.end + 2, leg.spelling(), false, Certainty.LIKELY);
        }
        // Run-together letters are a move each, and the count belongs to the last.
        String steps = path.steps.toString();
        List<WrittenMove> moves = new ArrayList<>();
        for (int i = 0; i < leg.path().length(); i++) {
            moves.add(new PathMove(
                    pieces.anyPiece(),
                    null,
                    i + 1 < leg.path().length() ? steps.substring(i, i + 1) : steps.substring(i)));
        }
        Certainty certainty = path.isAmbiguous
                ? Certainty.AMBIGUOUS
                : leg.spelling() == Spelling.LETTERS && steps.length() == 1 ? Certainty.WEAK : Certainty.LIKELY;
        return new Parse(moves, index, tokens.afterRemark(path.end), leg.spelling(), false, certainty);
    }
}
