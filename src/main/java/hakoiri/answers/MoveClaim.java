package hakoiri.answers;

import static java.util.Objects.requireNonNull;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A piece and its directions.
 *
 * @param name the piece as it was written
 * @param place the row and the column at which the piece stands, or nothing if the answer does not say
 */
record MoveClaim(int line, String name, List<Integer> pieces, List<Integer> place, List<Run> runs) implements Claim {
    /** So many steps in one direction. */
    record Run(Direction direction, int steps) {}

    /** How far a piece came, and the step that it could not take, if any. */
    private record Attempt(Successor reached, @Nullable Step refused) {}

    @Override
    public List<Successor> readings(Puzzle puzzle, Position from) {
        List<Successor> readings = new ArrayList<>();
        for (int piece : pieces) {
            if (isInPlace(puzzle, from, piece)) {
                Attempt attempt = attempt(puzzle, from, piece);
                if (attempt.refused() == null) {
                    readings.add(attempt.reached());
                }
            }
        }
        return readings;
    }

    @Override
    public List<Successor> beginnings(Puzzle puzzle, Position from) {
        return attempts(puzzle, from).stream().map(Attempt::reached).toList();
    }

    @Override
    public Phrase whyIllegal(Puzzle puzzle, Position from) {
        List<Attempt> attempts = attempts(puzzle, from);
        if (attempts.isEmpty()) {
            return pieces.isEmpty()
                    ? Phrase.of("answer.noSuchPiece", name)
                    : Phrase.of("answer.notThere", name, place.get(0), place.get(1));
        }
        Attempt farthest = Collections.max(
                attempts,
                Comparator.comparing(attempt -> attempt.reached().move().path().size()));
        Step refused = requireNonNull(farthest.refused());
        Move made = farthest.reached().move();
        Phrase obstacle = puzzle.wording().describeObstacle(farthest.reached().position(), refused);
        Phrase reason = made.path().isEmpty()
                ? Phrase.of(
                        "answer.blocked",
                        puzzle.wording().describe(refused.piece()),
                        refused.direction().phrase(),
                        obstacle)
                : Phrase.of(
                        "answer.blockedLater",
                        puzzle.wording().describe(refused.piece()),
                        refused.direction().phrase(),
                        obstacle,
                        made.pathInWords());
        return attempts.size() == 1 ? reason : Phrase.of("answer.noneCan", attempts.size(), name, reason);
    }

    private List<Attempt> attempts(Puzzle puzzle, Position from) {
        return pieces.stream()
                .filter(piece -> isInPlace(puzzle, from, piece))
                .map(piece -> attempt(puzzle, from, piece))
                .toList();
    }

    private boolean isInPlace(Puzzle puzzle, Position from, int piece) {
        return place.isEmpty() || place.equals(puzzle.wording().coordinates(from, piece));
    }

    private Attempt attempt(Puzzle puzzle, Position from, int piece) {
        List<Direction> path = new ArrayList<>();
        Position position = from;
        for (Run run : runs) {
            Step step = new Step(piece, run.direction());
            for (int i = 0; i < run.steps(); i++) {
                Optional<Position> next = puzzle.step(position, step);
                if (next.isEmpty()) {
                    return new Attempt(new Successor(new Move(piece, path), position), step);
                }
                position = next.get();
                path.add(run.direction());
            }
        }
        return new Attempt(new Successor(new Move(piece, path), position), null);
    }
}
