package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A piece and its directions.
 *
 * @param from a cell that the piece must cover before it moves
 * @param path as a {@link DirectionWords.Leg} has it
 */
record PathMove(PieceName piece, @Nullable WrittenCell from, String path) implements WrittenMove {
    @Override
    public Set<Convention.Question> questions() {
        Set<Convention.Question> questions = piece.questions();
        if (from != null) {
            questions.addAll(from.questions());
        }
        if (DirectionWords.hasLetters(path)) {
            questions.add(Convention.Question.LETTERS);
        }
        return questions;
    }

    @Override
    public List<Claim> meaning(Interpretation reading) throws NotUnderstood {
        Mover mover = piece.meaning(reading);
        return List.of(new MoveClaim(
                reading.line(),
                reading.task().puzzle(),
                from == null ? mover : mover.at(from.meaning(reading)),
                DirectionWords.directionsOf(path, reading)));
    }
}
