package hakoiri.answers.moves;

import hakoiri.blocks.BlocksPuzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves in a box with one piece, which need not be named: its directions, or the cells of its way. */
record MazeGrammar(BlocksPuzzle puzzle, PieceWords pieces, PieceGrammar named) implements Grammar {
    @Override
    public @Nullable Parse moveAt(Tokens tokens, int index) {
        Parse withName = tokens.at(index).isWord() ? named.namedAt(tokens, index) : null;
        if (withName != null && withName.certainty() != Certainty.WEAK && !areDirectionsAlone(tokens, withName)) {
            return withName.spelling() == Spelling.LETTERS
                            && DirectionWords.isLetters(tokens.at(index).text())
                            && !tokens.at(index + 1).isSign("-–:")
                    ? withName.with(Certainty.AMBIGUOUS)
                    : withName;
        }
        WrittenCell cell = WrittenCell.at(tokens, index);
        return cell == null ? named.pathAlone(tokens, index) : cellAt(tokens, index, cell);
    }

    /** The maiden's D is also a direction. It is her name only where it and one token of letters stand by themselves. */
    private static boolean areDirectionsAlone(Tokens tokens, Parse parse) {
        if (parse.spelling() != Spelling.LETTERS
                || !DirectionWords.isLetters(tokens.at(parse.start()).text())) {
            return false;
        }
        int letters = tokens.skip(parse.start() + 1, "-–:");
        int before = tokens.before(parse.start(), "-–");
        return DirectionWords.at(tokens, before) != null
                || DirectionWords.at(tokens, letters) == null
                || DirectionWords.at(tokens, tokens.skip(letters + 1, "-–")) != null;
    }

    private @Nullable Parse cellAt(Tokens tokens, int index, WrittenCell cell) {
        Parse move = named.fromCellAt(tokens, index);
        // Two cells by themselves go from one to the other, which is checked. More are a list.
        boolean isList = move == null
                || (move.spelling() == Spelling.CELLS
                        && (tokens.at(tokens.before(index, "-–=>→,; ")).isSign(")]")
                                || WrittenCell.at(tokens, tokens.skip(move.end(), "-–=>→,;")) != null));
        if (!isList) {
            return move;
        }
        return new Parse(
                List.of(new CellMove(puzzle, pieces.anyPiece(), null, cell)),
                index,
                cell.end(),
                Spelling.CELLS,
                false,
                Certainty.WEAK);
    }
}
