package hakoiri.draw;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Paints the marks that lie over the pieces: goals, the steps that a piece can take, and the arrow of a move. */
final class BlocksOverlay {
    private static final int CELL = Outline.CELL;
    private static final int MAX_GOAL_OUTLINES = 3;

    private final BlocksPuzzle puzzle;
    private final List<ShapeGeometry> shapes;

    BlocksOverlay(BlocksPuzzle puzzle, List<ShapeGeometry> shapes) {
        this.puzzle = puzzle;
        this.shapes = shapes;
    }

    /** Each unmet goal gets a badge and an outline. Many outlines would clutter, so then only the selected piece has one. */
    void paintGoals(Graphics2D g, Position position, int selected, PaintStyle style) {
        boolean areFew =
                puzzle.pieces().stream().filter(piece -> piece.goal() != null).count() <= MAX_GOAL_OUTLINES;
        for (int index = 0; index < puzzle.pieces().size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            Cell goal = piece.goal();
            if (goal != null && !goal.equals(puzzle.anchorOf(position, index))) {
                Color color = piece.isMaiden()
                        ? Palette.MAIDEN
                        : Palette.darker(Fabric.of(piece).color(), 0.45);
                if (areFew || index == selected) {
                    paintDashedOutline(g, index, goal, color);
                }
                g.setColor(color);
                double x = goal.column() * CELL + 21.0;
                double y = goal.row() * CELL + 21.0;
                g.fill(new Ellipse2D.Double(x - 13, y - 13, 26, 26));
                g.setColor(Color.WHITE);
                Painting.centre(g, piece.name(), style.font(Font.BOLD, 16), x, y, 21);
            }
        }
    }

    /** Shows where a piece would stand if its anchor were on this cell. */
    private void paintDashedOutline(Graphics2D g, int index, Cell anchor, Color color) {
        Path2D outline = Outline.of(puzzle.pieces().get(index).shape().at(anchor), 9, 10);
        g.setColor(Painting.alpha(Palette.CREAM, 0.85));
        g.setStroke(Painting.pen(5));
        g.draw(outline);
        g.setColor(color);
        g.setStroke(Painting.dashes(3.6f));
        g.draw(outline);
    }

    void paintLegalSteps(Graphics2D g, Position position, int piece) {
        for (Direction direction : Direction.values()) {
            if (puzzle.step(position, new Step(piece, direction)).isPresent()) {
                paintArrowhead(g, position, new Step(piece, direction), Color.WHITE);
            }
        }
    }

    void paintCandidate(Graphics2D g, Position position, Step step) {
        paintDashedOutline(g, step.piece(), puzzle.anchorOf(position, step.piece()), Palette.FLOOR);
        paintArrowhead(g, position, step, Palette.DOOR);
    }

    private void paintArrowhead(Graphics2D g, Position position, Step step, Color color) {
        Direction direction = step.direction();
        Point2D at = middleOfFront(position, step.piece(), direction);
        g.setColor(color);
        g.setStroke(Painting.pen(6.5));
        g.draw(Painting.chevron(
                at.getX() - direction.columns() * 27, at.getY() - direction.rows() * 27, direction, 13));
    }

    /** Where the arrowhead for a step goes: the middle of the furthest group of cells that the step would enter. */
    private Point2D middleOfFront(Position position, int piece, Direction direction) {
        List<Cell> front = puzzle.pieces().get(piece).shape().front(direction);
        Cell foremost = Collections.max(front, Comparator.comparingInt(cell -> cell.along(direction)));
        List<Cell> run = foremost.connected(front::contains);
        Cell anchor = puzzle.anchorOf(position, piece);
        Cell ends = Collections.min(run).plus(Collections.max(run));
        return new Point2D.Double(
                Outline.middle(anchor.column() + ends.column() / 2.0), Outline.middle(anchor.row() + ends.row() / 2.0));
    }

    void paintMove(Graphics2D g, Position position, Move move) {
        Point2D centre = shapes.get(move.piece()).labelCentre();
        Cell cell = puzzle.anchorOf(position, move.piece());
        Direction last = move.path().get(0);
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(
                cell.column() * CELL + centre.getX() + last.columns() * 34,
                cell.row() * CELL + centre.getY() + last.rows() * 34);
        for (Direction direction : move.path()) {
            cell = cell.next(direction);
            last = direction;
            arrow.lineTo(cell.column() * CELL + centre.getX(), cell.row() * CELL + centre.getY());
        }
        Point2D tip = arrow.getCurrentPoint();
        arrow.append(Painting.chevron(tip.getX() - last.columns() * 8, tip.getY() - last.rows() * 8, last, 20), false);
        paintDashedOutline(g, move.piece(), cell, Palette.HIGHLIGHT);
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(16));
        g.draw(arrow);
        g.setColor(Palette.HIGHLIGHT);
        g.setStroke(Painting.pen(10));
        g.draw(arrow);
    }
}
