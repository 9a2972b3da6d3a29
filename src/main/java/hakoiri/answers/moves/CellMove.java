package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import hakoiri.blocks.BlocksPuzzle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A piece that goes to a cell.
 *
 * @param from is missing in a list of cells, which is the way of a maze's one piece
 */
record CellMove(
        BlocksPuzzle puzzle, PieceName piece, @Nullable WrittenCell from, WrittenCell to) implements WrittenMove {
    @Override
    public Set<Convention.Question> questions() {
        Set<Convention.Question> questions = piece.questions();
        questions.addAll(to.questions());
        return questions;
    }

    @Override
    public List<Claim> meaning(Interpretation reading) throws NotUnderstood {
        return List.of(new CellClaim(
                reading.line(),
                reading.task(),
                puzzle,
                piece.meaning(reading),
                Optional.ofNullable(from).map(cell -> cell.meaning(reading)),
                to.meaning(reading)));
    }
}
