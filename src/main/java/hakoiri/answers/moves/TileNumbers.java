package hakoiri.answers.moves;

import hakoiri.puzzle.Direction;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a line of tiles with no directions, such as {@code 7 4 1 2}. Each is the one that slides into the gap. */
record TileNumbers(PieceWords pieces) {
    private static final String BETWEEN = ",;-–>→=[](){}'\"";
    private static final int LARGEST_TILE = 4096;

    /** The tiles, or nothing if the line holds anything else after its label. */
    @Nullable
    MoveLine read(Tokens tokens) {
        int start = 0;
        for (int index = 0; index < tokens.size(); index++) {
            start = tokens.at(index).isSign(":") ? index + 1 : start;
        }
        start = start == 0 && Grammar.isNumbering(tokens, 0) && !tokens.at(2).isAttached() ? 2 : start;
        start = tokens.skip(tokens.skip(start, Vocabulary.VERBS), Vocabulary.FOR_A_PIECE);
        List<PieceName> tiles = new ArrayList<>();
        int last = start;
        for (int index = tokens.skip(start, BETWEEN); index < tokens.size(); index = tokens.skip(index + 1, BETWEEN)) {
            if (tokens.at(index - 1).isSign("(")
                    && tokens.at(index + 1).isWord()
                    && tokens.afterRemark(index - 1) == tokens.size()) {
                break;
            }
            if (tokens.at(index).isNumber()) {
                tiles.add(pieces.named(Integer.toString(tokens.at(index).number())));
                last = index;
            } else if (!tokens.at(index).isSign(".") || index + 1 < tokens.size()) {
                return null;
            }
        }
        if (tiles.isEmpty() || (tiles.size() == 1 && isFigure(tokens, start))) {
            return null;
        }
        return lineOf(tokens, start, tokens.at(last), tiles);
    }

    /** "Moves: 6" is a count, where "Move: 6" and "Step 2: 6" are tiles. */
    private static boolean isFigure(Tokens tokens, int start) {
        int label = tokens.before(start, ":");
        Token word = tokens.at(label);
        boolean isOneMove = word.isOneOf(Set.of("move", "slide", "mover", "mova", "jogada", "movimento"))
                || word.isOneOf(Vocabulary.FOR_A_PIECE);
        return label >= 0 && !isOneMove && !(word.isNumber() && label <= 1 && !Vocabulary.isText(tokens.at(0)));
    }

    private @Nullable MoveLine lineOf(Tokens tokens, int start, Token last, List<PieceName> tiles) {
        MoveLine.MoveShape shape = new MoveLine.MoveShape(Spelling.NUMBER, true);
        String lead = MoveReader.leadOf(tokens, start);
        if (2 * tiles.stream().filter(PieceName::isKnown).count() <= tiles.size()) {
            boolean mayBeTile = tiles.size() == 1
                    && last.number()
                            < Math.min(
                                    LARGEST_TILE,
                                    10 * pieces.anyPiece().inLevel().size());
            MoveLine.Slip slip = new MoveLine.Slip(lead, shape, Grammar.quote(tokens, 0, tokens.size()));
            return mayBeTile ? new MoveLine(List.of(), "", true, true, List.of(slip), false) : null;
        }
        MoveLine.MoveList list = new MoveLine.MoveList(
                tiles.stream().map(TileNumbers::moveOf).toList(), Set.of(shape), last.column(), false, false);
        return new MoveLine(List.of(list), lead, !lead.isEmpty(), false, List.of(), false);
    }

    private static WrittenMove moveOf(PieceName tile) {
        return reading -> List.of(new StepClaim(
                reading.line(),
                reading.task().puzzle(),
                tile.meaning(reading).pieces(),
                List.of(Direction.values()),
                Phrase.of("answer.notBesideGap", tile.written())));
    }
}
