package hakoiri.answers.moves;

import hakoiri.answers.judge.Renumbering;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a move calls its piece.
 *
 * @param written as the file has it, or empty if any piece may be meant
 * @param inLevel the pieces that have this name in the level
 * @param inPicture those that have it in the file's own picture of the start, or else in the level
 * @param rank its place among {@linkplain Renumbering renumbered} bricks, or -1
 * @param isOneOfLikePieces whether it leaves out some pieces of the same name in the level
 */
record PieceName(String written, List<Integer> inLevel, List<Integer> inPicture, int rank, boolean isOneOfLikePieces) {
    boolean isKnown() {
        return !inLevel.isEmpty() || !inPicture.isEmpty() || rank >= 0;
    }

    Set<Convention.Question> questions() {
        Set<Convention.Question> questions = EnumSet.noneOf(Convention.Question.class);
        if (!inLevel.equals(inPicture)) {
            questions.add(Convention.Question.NAMES);
        }
        if (rank >= 0) {
            questions.add(Convention.Question.BRICKS);
        }
        return questions;
    }

    Mover meaning(Interpretation reading) throws NotUnderstood {
        List<Integer> pieces = reading.holds(Convention.NAMES_OF_PICTURE) ? inPicture : inLevel;
        if (rank >= 0 && reading.holds(Convention.BRICKS_RENUMBERED)) {
            // The start may be numbered again before the first move, or not.
            return new Mover(written, reading.movesBefore() == 0 ? pieces : List.of(), rank, Optional.empty(), false);
        }
        if (pieces.isEmpty()) {
            throw new NotUnderstood(Phrase.of("answer.noSuchPiece", Text.plain(InputError.quote(written))));
        }
        return new Mover(written, pieces, -1, Optional.empty(), isOneOfLikePieces || !pieces.equals(inLevel));
    }
}
