package hakoiri.answers.moves;

import static java.util.Objects.requireNonNull;

import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Task;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A piece and its directions. */
record MoveClaim(int line, Puzzle puzzle, Mover mover, List<Direction> path) implements Claim {
    /** How far a piece came, and the step that it could not take, if any. */
    private record PartialPath(Way way, @Nullable Step refused) {}

    @Override
    public List<Way> waysFrom(Position board) {
        List<Way> ways = new ArrayList<>();
        for (int piece : mover.on(puzzle, board)) {
            PartialPath attempt = attempt(board, piece);
            if (attempt.refused() == null) {
                ways.add(attempt.way());
            }
        }
        return ways;
    }

    @Override
    public boolean tellsLikePiecesApart() {
        return mover.isOneOfLikePieces();
    }

    @Override
    public int breadth() {
        return mover.pieces().size();
    }

    @Override
    public Phrase whyIllegal(Position board) {
        List<PartialPath> attempts = mover.on(puzzle, board).stream()
                .map(piece -> attempt(board, piece))
                .toList();
        if (attempts.isEmpty()) {
            return mover.whyAbsent();
        }
        PartialPath farthest = Collections.max(
                attempts,
                Comparator.comparing(attempt -> attempt.way().move().path().size()));
        Step refused = requireNonNull(farthest.refused());
        Move made = farthest.way().move();
        Phrase piece = puzzle.wording().describe(refused.piece());
        Phrase obstacle = puzzle.wording().describeObstacle(farthest.way().board(), refused);
        Phrase reason = made.path().isEmpty()
                ? Phrase.of("answer.blocked", piece, refused.direction().phrase(), obstacle)
                : Phrase.of("answer.blockedLater", piece, refused.direction().phrase(), obstacle, made.pathInWords());
        return attempts.size() == 1 ? reason : Phrase.of("answer.noneCan", attempts.size(), mover.name(), reason);
    }

    private PartialPath attempt(Position from, int piece) {
        Position board = from;
        for (int done = 0; done < path.size(); done++) {
            Step step = new Step(piece, path.get(done));
            Optional<Position> next = puzzle.step(board, step);
            if (next.isEmpty()) {
                boolean leaves = piece == puzzle.firstPiece()
                        && Task.isWayOut(puzzle, board, step.direction())
                        && path.stream().skip(done).allMatch(step.direction()::equals);
                return new PartialPath(
                        new Way(new Move(piece, path.subList(0, done)), board, leaves), leaves ? null : step);
            }
            board = next.get();
        }
        return new PartialPath(new Way(new Move(piece, path), board, false), null);
    }
}
