package hakoiri.answers.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Moves on a board with a single gap, where a direction says it all. A tile may stand before it or after it.
 *
 * <pre>
 * move = [tile] direction [tile | count] | letters | a move with cells
 * </pre>
 */
record TileGrammar(PieceWords pieces, PieceGrammar named) implements Grammar {
    private static final String AFTER_A_TILE = ":-–—>='\"";

    @Override
    public @Nullable Parse moveAt(Tokens tokens, int index) {
        PieceWords.Mention tile = isFigure(tokens, index) ? null : pieces.at(tokens, index);
        Parse withCells = withCellsAt(tokens, index, tile);
        if (withCells != null) {
            return withCells;
        }
        Token first = tokens.at(index);
        if (tile == null || !(first.isNumber() || (tile.isCertain() && !DirectionWords.isLetters(first.text())))) {
            DirectionWords.Leg leg = DirectionWords.at(tokens, index);
            return leg == null
                    ? null
                    : leg.path().length() > 1
                            ? lettersAt(tokens, index, leg)
                            : directionAt(tokens, index, null, -1, leg);
        }
        DirectionWords.Leg leg = DirectionWords.at(tokens, afterTile(tokens, index, tile));
        return leg == null || leg.path().length() > 1
                ? null
                : directionAt(tokens, index, first.isNumber() ? null : tile.name(), first.number(), leg);
    }

    /** A move that gives a cell is written as on any other level. */
    private @Nullable Parse withCellsAt(Tokens tokens, int index, PieceWords.@Nullable Mention tile) {
        if (tile == null) {
            return named.fromCellAt(tokens, index);
        }
        int next = tokens.skip(tokens.skip(tokens.skip(tile.end(), ":="), Vocabulary.VERBS), PieceGrammar.FROM);
        return tokens.at(next).isSign("([") ? named.namedAt(tokens, index) : null;
    }

    /** A number after "step", "cost" or the like is no tile. */
    private static boolean isFigure(Tokens tokens, int index) {
        return tokens.at(index).isNumber()
                && (tokens.at(tokens.before(index, ":=#)")).isOneOf(Vocabulary.FIGURES)
                        || (tokens.at(index - 1).isSign(".") && tokens.at(index).isAttached()));
    }

    private static int afterTile(Tokens tokens, int index, PieceWords.Mention tile) {
        int before = tokens.before(index, "'\"");
        boolean isPair = before < 0
                || tokens.at(before).isSign("([{")
                || !tokens.at(index).isNumber();
        return tokens.skip(
                tokens.skip(tokens.skip(tile.end(), isPair ? AFTER_A_TILE + "," : AFTER_A_TILE), Vocabulary.VERBS),
                ":='\"");
    }

    private Parse lettersAt(Tokens tokens, int index, DirectionWords.Leg leg) {
        List<WrittenMove> moves = new ArrayList<>();
        Token count = tokens.at(leg.end());
        boolean isCounted = count.isAttached() && count.isNumber();
        for (int i = 0; i < leg.path().length(); i++) {
            moves.add(new TileMove(
                    pieces,
                    null,
                    -1,
                    leg.path().substring(i, i + 1),
                    isCounted && i + 1 == leg.path().length() ? count.number() : -1));
        }
        return new Parse(
                moves,
                index,
                tokens.afterRemark(leg.end() + (isCounted ? 1 : 0)),
                Spelling.LETTERS,
                false,
                Certainty.LIKELY);
    }

    private Parse directionAt(Tokens tokens, int start, @Nullable PieceName tile, int before, DirectionWords.Leg leg) {
        boolean isNamed = tile != null || before >= 0;
        Certainty certainty = certaintyOf(leg, tile != null, isNamed);
        if (Grammar.isOddNumber(tokens, leg.end()) && !(isNamed && beginsMove(tokens, leg.end() + 1))) {
            return Grammar.unreadable(tokens, start, leg.end() + 2, leg.spelling(), isNamed, certainty);
        }
        int at = tokens.skip(leg.end(), ",:('\"x×*");
        PieceWords.Mention announced = tokens.at(at).isOneOf(Vocabulary.FOR_A_PIECE) ? pieces.at(tokens, at) : null;
        if (announced != null && tile == null && !beginsMove(tokens, at)) {
            WrittenMove move = new TileMove(pieces, announced.name(), before, leg.path(), -1);
            return new Parse(List.of(move), start, announced.end(), leg.spelling(), isNamed, certainty);
        }
        boolean hasNumberAfter = isNumberAfter(tokens, leg.end(), at, isNamed);
        // A bare number in brackets, or before a colon, may as well be a cost.
        boolean isAmbiguous = (hasNumberAfter && tokens.at(leg.end()).isSign("("))
                || (before >= 0 && tokens.at(start + 1).isSign(":"));
        return new Parse(
                List.of(new TileMove(
                        pieces,
                        tile,
                        before,
                        leg.path(),
                        hasNumberAfter ? tokens.at(at).number() : -1)),
                start,
                hasNumberAfter ? tokens.skip(at + 1, Vocabulary.UNITS) : afterRemark(tokens, leg.end()),
                leg.spelling(),
                isNamed,
                isAmbiguous ? Certainty.AMBIGUOUS : certainty);
    }

    private static Certainty certaintyOf(DirectionWords.Leg leg, boolean isAnnounced, boolean isNamed) {
        if (leg.spelling().isPlain()) {
            return isAnnounced ? Certainty.SURE : Certainty.LIKELY;
        }
        return isNamed ? Certainty.LIKELY : Certainty.WEAK;
    }

    /** A move in brackets is no remark on the one before it. */
    private int afterRemark(Tokens tokens, int index) {
        return beginsMove(tokens, tokens.skip(index, "('\"")) ? index : tokens.afterRemark(index);
    }

    /** A number after a direction may also be the next move's number or tile, or a figure. */
    private boolean isNumberAfter(Tokens tokens, int index, int at, boolean hasTileBefore) {
        Token next = tokens.at(at + 1);
        if (!tokens.at(at).isNumber() || next.isOneOf(Vocabulary.UNITS)) {
            return tokens.at(at).isNumber();
        }
        boolean isPair = tokens.at(tokens.skip(at + 1, "'\"")).isSign(")]") || next.isEnd();
        boolean isParted =
                IntStream.range(index, at).anyMatch(sign -> tokens.at(sign).isSign(",("));
        boolean isOfNextMove = (Grammar.isNumbering(tokens, at) && DirectionWords.at(tokens, at + 2) != null)
                || (Grammar.isNumbering(tokens, at) && beginsMove(tokens, at + 2))
                || (hasTileBefore && beginsMove(tokens, at));
        return (isPair || !isParted) && !isOfNextMove && !Vocabulary.isCounted(next);
    }

    private boolean beginsMove(Tokens tokens, int index) {
        PieceWords.Mention tile = pieces.at(tokens, index);
        return tile != null
                && tile.name().isKnown()
                && DirectionWords.at(tokens, afterTile(tokens, index, tile)) != null;
    }
}
