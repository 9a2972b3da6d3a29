package hakoiri.draw.blocks;

import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import java.awt.geom.Path2D;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Traces the outline of a set of cells, with rounded corners. */
final class Outline {
    /** The side of a cell, in the units in which boards are drawn. */
    static final int CELL = 100;

    /** One side of a cell, followed in the direction that keeps the outside on the left. */
    private record Edge(Cell cell, Direction heading) {}

    private Outline() {}

    static Path2D of(Collection<Cell> cells, double inset, double radius) {
        Set<Cell> inside = new HashSet<>(cells);
        Set<Cell> tracedTopEdges = new HashSet<>();
        Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (Cell cell : cells) {
            if (!inside.contains(cell.next(Direction.UP)) && !tracedTopEdges.contains(cell)) {
                Edge edge = new Edge(cell, Direction.RIGHT);
                Path2D loop = new Path2D.Double();
                while (edge.heading() != Direction.RIGHT || tracedTopEdges.add(edge.cell())) {
                    edge = follow(edge, inside, loop, inset, radius);
                }
                loop.closePath();
                outline.append(loop, false);
            }
        }
        return outline;
    }

    /** Returns the next edge, and adds the corner if there is one between them. */
    private static Edge follow(Edge edge, Set<Cell> inside, Path2D loop, double inset, double radius) {
        Direction heading = edge.heading();
        Direction left = leftOf(heading);
        Cell ahead = edge.cell().next(heading);
        boolean isOuterCorner = !inside.contains(ahead);
        if (!isOuterCorner && !inside.contains(ahead.next(left))) {
            return new Edge(ahead, heading);
        }
        Edge next = isOuterCorner ? new Edge(edge.cell(), left.opposite()) : new Edge(ahead.next(left), left);
        double forward = CELL / 2.0 + (isOuterCorner ? -inset : inset);
        double sideways = CELL / 2.0 - inset;
        double x = middle(edge.cell().column()) + heading.columns() * forward + left.columns() * sideways;
        double y = middle(edge.cell().row()) + heading.rows() * forward + left.rows() * sideways;
        if (loop.getCurrentPoint() == null) {
            loop.moveTo(x - heading.columns() * radius, y - heading.rows() * radius);
        } else {
            loop.lineTo(x - heading.columns() * radius, y - heading.rows() * radius);
        }
        loop.quadTo(
                x, y, x + next.heading().columns() * radius, y + next.heading().rows() * radius);
        return next;
    }

    /** The coordinate of the middle of a row or a column. */
    static double middle(double index) {
        return (index + 0.5) * CELL;
    }

    private static Direction leftOf(Direction heading) {
        return switch (heading) {
            case UP -> Direction.LEFT;
            case LEFT -> Direction.DOWN;
            case DOWN -> Direction.RIGHT;
            case RIGHT -> Direction.UP;
        };
    }
}
