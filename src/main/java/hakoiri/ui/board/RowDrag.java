package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A tile being clicked or dragged. If it is in the gap's row or column, it pushes the tiles between. */
final class RowDrag implements Drag {
    /** How many cells the pointer may stray during a click. */
    private static final double CLICK_REACH = 0.3;

    private final Position from;
    private final Point2D pressedAt;
    /** The tile beside the gap comes first. It is empty if the tile cannot go. */
    private final List<Step> row;

    private boolean isClick = true;
    /** How far the row has been pushed, from 0 to 1. */
    private double progress;

    RowDrag(BlocksPuzzle puzzle, Position from, int tile, Point2D pointer) {
        this.from = from;
        pressedAt = pointer;
        row = Stream.of(Direction.values())
                .map(direction -> pushedBy(puzzle, from, tile, direction))
                .filter(steps -> puzzle.play(from, steps).isPresent())
                .findFirst()
                .orElse(List.of());
    }

    /** A step for this tile and for each one ahead of it, up to the gap or the wall, the farthest first. */
    private static List<Step> pushedBy(BlocksPuzzle puzzle, Position from, int tile, Direction direction) {
        List<Step> steps = new ArrayList<>();
        for (int next = tile;
                next != BlocksPuzzle.NO_PIECE;
                next = puzzle.pieceAt(from, puzzle.anchorOf(from, next).next(direction))) {
            steps.add(0, new Step(next, direction));
        }
        return steps;
    }

    @Override
    public void follow(Point2D pointer) {
        isClick &= pointer.distance(pressedAt) < CLICK_REACH;
        if (!row.isEmpty()) {
            Direction way = row.get(0).direction();
            double ahead = (pointer.getX() - pressedAt.getX()) * way.columns()
                    + (pointer.getY() - pressedAt.getY()) * way.rows();
            progress = Math.max(0, Math.min(1, ahead));
        }
    }

    @Override
    public Position position() {
        return from;
    }

    @Override
    public Point2D offset(int piece) {
        return row.stream()
                .filter(step -> step.piece() == piece)
                .map(Step::direction)
                .map(way -> new Point2D.Double(way.columns() * progress, way.rows() * progress))
                .findFirst()
                .orElseGet(Point2D.Double::new);
    }

    @Override
    public List<Step> steps() {
        return isClick || progress > 0.5 ? row : List.of();
    }

    @Override
    public boolean isClick() {
        return isClick;
    }
}
