package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** A piece in the player's hand. It follows the pointer through free cells, and counts only when it is let go. */
final class Drag {
    private final BlocksPuzzle puzzle;
    private final Position from;
    private final int piece;
    private final Point2D grip;
    private Position position;
    private Point2D lean = new Point2D.Double();

    /** Points are in columns and rows. */
    Drag(BlocksPuzzle puzzle, Position from, int piece, Point2D pointer) {
        this.puzzle = puzzle;
        this.from = from;
        this.piece = piece;
        position = from;
        Cell anchor = puzzle.anchorOf(from, piece);
        grip = new Point2D.Double(pointer.getX() - anchor.column(), pointer.getY() - anchor.row());
    }

    void follow(Point2D pointer) {
        lean = new Point2D.Double();
        while (!puzzle.isWon(position)) {
            Optional<Direction> way = Arrays.stream(Direction.values())
                    .filter(direction ->
                            pull(pointer, direction) > 0 && step(direction).isPresent())
                    .max(Comparator.comparingDouble(direction -> pull(pointer, direction)));
            if (way.isEmpty()) {
                return;
            }
            double pull = pull(pointer, way.get());
            if (pull <= 0.5) {
                lean = new Point2D.Double(way.get().columns() * pull, way.get().rows() * pull);
                return;
            }
            position = step(way.get()).orElseThrow();
        }
    }

    /** How many cells the pointer is ahead of the piece in one direction. */
    private double pull(Point2D pointer, Direction direction) {
        Cell anchor = puzzle.anchorOf(position, piece);
        return (pointer.getX() - grip.getX() - anchor.column()) * direction.columns()
                + (pointer.getY() - grip.getY() - anchor.row()) * direction.rows();
    }

    private Optional<Position> step(Direction direction) {
        return puzzle.step(position, new Step(piece, direction));
    }

    Position position() {
        return position;
    }

    Point2D offset(int which) {
        return which == piece ? lean : new Point2D.Double();
    }

    /** The shortest way to where the piece is now, so that a wavering hand costs nothing. */
    Optional<Move> move() {
        return LegalMoves.ofPiece(puzzle, from, piece, Metric.MOVES).stream()
                .filter(reached -> reached.position().equals(position))
                .map(Successor::move)
                .findFirst();
    }
}
