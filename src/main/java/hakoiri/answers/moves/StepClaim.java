package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/**
 * One step on a board with a single gap, where either the piece or the direction says it all.
 *
 * @param whyNot what to say if none of the pieces can go in any of the directions
 */
record StepClaim(int line, Puzzle puzzle, List<Integer> pieces, List<Direction> directions, Phrase whyNot)
        implements Claim {
    @Override
    public List<Way> waysFrom(Position board) {
        for (int piece : pieces) {
            for (Direction direction : directions) {
                Optional<Position> next = puzzle.step(board, new Step(piece, direction));
                if (next.isPresent()) {
                    return List.of(new Way(new Move(piece, List.of(direction)), next.get(), false));
                }
            }
        }
        return List.of();
    }

    @Override
    public Phrase whyIllegal(Position board) {
        return whyNot;
    }
}
