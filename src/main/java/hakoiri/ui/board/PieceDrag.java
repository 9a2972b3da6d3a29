package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A piece being dragged. It follows the pointer through free cells, and the game changes only when it is dropped. */
final class PieceDrag implements Drag {

    private final BlocksPuzzle puzzle;
    private final Position from;
    private final int piece;
    private final Point2D grabOffset;
    private Position position;
    private Point2D partialStep = new Point2D.Double();

    /** Points are in columns and rows. */
    PieceDrag(BlocksPuzzle puzzle, Position from, int piece, Point2D pointer) {
        this.puzzle = puzzle;
        this.from = from;
        this.piece = piece;
        position = from;
        Cell anchor = puzzle.anchorOf(from, piece);
        grabOffset = new Point2D.Double(pointer.getX() - anchor.column(), pointer.getY() - anchor.row());
    }

    @Override
    public void follow(Point2D pointer) {
        partialStep = new Point2D.Double();
        while (!puzzle.isWon(position)) {
            Optional<Direction> best = Arrays.stream(Direction.values())
                    .filter(direction -> distanceAhead(pointer, direction) > 0
                            && step(direction).isPresent())
                    .max(Comparator.comparingDouble(direction -> distanceAhead(pointer, direction)));
            if (best.isEmpty()) {
                return;
            }
            double distanceAhead = distanceAhead(pointer, best.get());
            if (distanceAhead <= 0.5) {
                partialStep = new Point2D.Double(
                        best.get().columns() * distanceAhead, best.get().rows() * distanceAhead);
                return;
            }
            position = step(best.get()).orElseThrow();
        }
    }

    /** How many cells the pointer is ahead of the piece in one direction. */
    private double distanceAhead(Point2D pointer, Direction direction) {
        Cell anchor = puzzle.anchorOf(position, piece);
        return (pointer.getX() - grabOffset.getX() - anchor.column()) * direction.columns()
                + (pointer.getY() - grabOffset.getY() - anchor.row()) * direction.rows();
    }

    private Optional<Position> step(Direction direction) {
        return puzzle.step(position, new Step(piece, direction));
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public Point2D offset(int which) {
        return which == piece ? partialStep : new Point2D.Double();
    }

    /** The shortest path to where the piece is now, so that detours of the mouse do not count in the score. */
    @Override
    public List<Step> steps() {
        return LegalMoves.ofPiece(puzzle, from, piece, Metric.MOVES).stream()
                .filter(reached -> reached.position().equals(position))
                .findFirst()
                .map(reached -> reached.move().steps())
                .orElse(List.of());
    }
}
