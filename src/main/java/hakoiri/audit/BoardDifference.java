package hakoiri.audit;

import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.solve.Domain;
import hakoiri.text.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What differs between an earlier board of a log and a later one.
 *
 * @param moved the pieces of the earlier board in whose places the later has no like piece
 */
record BoardDifference(Puzzle puzzle, Takings takings, int from, int to, List<Integer> moved) {
    private static final int BOARDS_COMPARED = 20_000;

    /** From the earlier board that differs least. */
    static BoardDifference nearestTo(Problem problem, Takings takings, int entry) {
        PackedPuzzle kinds = Domain.of(problem).pack();
        return IntStream.range(Math.max(0, entry - BOARDS_COMPARED), entry)
                .mapToObj(earlier -> new BoardDifference(
                        problem.puzzle(),
                        takings,
                        earlier,
                        entry,
                        unmatched(kinds, takings.boardOf(earlier), takings.boardOf(entry))))
                .min(Comparator.comparingInt((BoardDifference change) -> change.moved.size())
                        .thenComparingInt(BoardDifference::distance)
                        .thenComparingInt(change -> -change.from))
                .orElseThrow();
    }

    private static List<Integer> unmatched(PackedPuzzle kinds, Position board, Position other) {
        Set<List<Integer>> placed = IntStream.range(0, other.pieces())
                .mapToObj(piece -> List.of(kinds.kindOf(piece), other.placeOf(piece)))
                .collect(Collectors.toSet());
        return IntStream.range(0, board.pieces())
                .filter(piece -> !placed.contains(List.of(kinds.kindOf(piece), board.placeOf(piece))))
                .boxed()
                .toList();
    }

    /** How far the one piece that moved went, or else 0. */
    private int distance() {
        return offset().map(cell -> Math.abs(cell.row()) + Math.abs(cell.column()))
                .orElse(0);
    }

    private Optional<Cell> offset() {
        if (moved.size() != 1 || !puzzle.piecesSlide()) {
            return Optional.empty();
        }
        Position before = takings.boardOf(from);
        Position after = takings.boardOf(to);
        Set<Integer> others = IntStream.range(0, before.pieces())
                .filter(piece -> piece != moved.get(0))
                .mapToObj(before::placeOf)
                .collect(Collectors.toSet());
        return IntStream.range(0, after.pieces())
                .filter(piece -> !others.contains(after.placeOf(piece)))
                .mapToObj(piece -> cellOf(after, piece).minus(cellOf(before, moved.get(0))))
                .findFirst();
    }

    private Cell cellOf(Position board, int piece) {
        List<Integer> coordinates = puzzle.wording().coordinates(board, piece);
        return new Cell(coordinates.get(0) - 1, coordinates.get(1) - 1);
    }

    /** The rule that forbids it as one move. */
    Phrase whyIllegal(LogWording wording) {
        Position board = takings.boardOf(from);
        if (moved.size() != 1) {
            return Phrase.of("audit.rule.onePiece", moved.size());
        }
        Phrase mover = wording.piece(board, moved.get(0));
        for (Successor forbidden : puzzle.forbiddenMoves(board)) {
            if (forbidden.position().equals(takings.boardOf(to))) {
                return Phrase.of(
                        "audit.rule.forbidden",
                        puzzle.wording()
                                .describeRefusal(board, forbidden.move().steps().get(0)));
            }
        }
        Optional<Direction> straight = Stream.of(Direction.values())
                .filter(way ->
                        offset().filter(cell -> cell.along(way) == distance()).isPresent())
                .findFirst();
        for (int steps = 0; straight.isPresent() && steps < distance(); steps++) {
            Step step = new Step(moved.get(0), straight.get());
            Optional<Position> next = puzzle.step(board, step);
            if (next.isEmpty()) {
                return Phrase.of("audit.rule.blocked", mover, step.direction().phrase(), wording.obstacle(board, step));
            }
            board = next.get();
        }
        return straight.isPresent() || offset().isEmpty()
                ? Phrase.of("audit.rule.oneStep", mover)
                : Phrase.of(
                        "audit.rule.straight",
                        mover,
                        Math.abs(offset().get().row()),
                        Math.abs(offset().get().column()));
    }
}
