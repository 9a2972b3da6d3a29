package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One direction on a board with a single gap.
 *
 * @param tile the one that is named beyond doubt, as in "tile 7"
 * @param before a bare number before the direction, which is the tile or the move's own number; or -1
 * @param after a bare number after it, which may also be a count; or -1
 * @param way as a {@link DirectionWords.Leg} has it
 */
record TileMove(PieceWords pieces, @Nullable PieceName tile, int before, String way, int after) implements WrittenMove {
    @Override
    public Set<Convention.Question> questions() {
        Set<Convention.Question> questions = EnumSet.of(Convention.Question.WHAT_MOVES);
        if (DirectionWords.hasLetters(way)) {
            questions.add(Convention.Question.LETTERS);
        }
        if (before >= 0) {
            questions.add(Convention.Question.NUMBER_BEFORE);
        }
        if (after >= 0) {
            questions.add(Convention.Question.NUMBER_AFTER);
        }
        return questions;
    }

    @Override
    public List<Claim> meaning(Interpretation reading) throws NotUnderstood {
        List<PieceName> named = new ArrayList<>(tile == null ? List.of() : List.of(tile));
        if (before >= 0 && reading.holds(Convention.TILE_BEFORE)) {
            named.add(pieces.named(Integer.toString(before)));
        } else if (before >= 0) {
            requireNumber(before, reading.movesBefore() + (reading.holds(Convention.NUMBERED_FROM_ONE) ? 1 : 0));
        }
        int steps = 1;
        if (after >= 0 && reading.holds(Convention.TILE_AFTER)) {
            named.add(pieces.named(Integer.toString(after)));
        } else if (after >= 0 && reading.holds(Convention.COUNT_AFTER) && DirectionWords.isCount(after)) {
            steps = after;
        } else if (after >= 0) {
            requireNumber(after, reading.movesBefore() + 1);
        }
        if (Set.copyOf(named).size() > 1) {
            throw new NotUnderstood(Phrase.of("answer.twoTiles"));
        }
        return Collections.nCopies(steps, stepOf(named, reading));
    }

    private static void requireNumber(int written, int expected) throws NotUnderstood {
        if (written != expected) {
            throw new NotUnderstood(Phrase.of("answer.strangeNumber", written));
        }
    }

    private Claim stepOf(List<PieceName> named, Interpretation reading) throws NotUnderstood {
        Direction written = DirectionWords.directionsOf(way, reading).get(0);
        boolean isOfGap = reading.holds(Convention.GAP_MOVES);
        List<Direction> step = List.of(isOfGap ? written.opposite() : written);
        Puzzle puzzle = reading.task().puzzle();
        return named.isEmpty()
                ? new StepClaim(
                        reading.line(),
                        puzzle,
                        pieces.anyPiece().inLevel(),
                        step,
                        Phrase.of(isOfGap ? "answer.gapBlocked" : "answer.noTileCan", written.phrase()))
                : new MoveClaim(reading.line(), puzzle, named.get(0).meaning(reading), step);
    }
}
