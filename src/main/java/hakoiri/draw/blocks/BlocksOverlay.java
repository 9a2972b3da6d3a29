package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Paints the marks that lie over the pieces: goals, the steps that a piece can take, and the arrow of a move. */
final class BlocksOverlay {
    static final int MAX_GOAL_OUTLINES = 3;

    /** Her own red is too dark against the floor. */
    static final Color MAIDEN_GOAL = new Color(0xF4584A);

    private static final int CELL = Outline.CELL;

    private final BlocksPuzzle puzzle;
    private final List<ShapeGeometry> shapes;
    private final boolean isTiles;

    BlocksOverlay(BlocksPuzzle puzzle, List<ShapeGeometry> shapes) {
        this.puzzle = puzzle;
        this.shapes = shapes;
        isTiles = puzzle.isTiles();
    }

    /**
     * An unmet goal gets an outline in its piece's colour, and a badge if it is for one piece alone. Many outlines would
     * clutter, unless crests tell them apart, so then only the goals that the selected piece could fill have one. A met
     * goal gets a tick. Tiles get no marks, since each shows whether it is at home.
     */
    void paintGoals(Graphics2D g, Position position, int selected, PaintStyle style) {
        if (isTiles) {
            return;
        }
        boolean areFew = puzzle.goals().size() <= MAX_GOAL_OUTLINES;
        for (Goal goal : puzzle.goals()) {
            int index = goal.piece();
            Color color = index == puzzle.maiden()
                    ? MAIDEN_GOAL
                    : Fabric.of(puzzle, index).color();
            if (goal.isMet(position)) {
                paintTick(g, goal);
                continue;
            }
            if (areFew
                    || goal.fillers().contains(selected)
                    || Crest.of(puzzle, index).isPresent()) {
                paintGoalOutline(g, goal, color);
            }
            if (puzzle.isUnique(index)) {
                paintBadge(g, goal, color, style);
            }
        }
    }

    /** It follows the edge of the cells, where it covers no face or letter. The dark rim sets it off from any piece. */
    private void paintGoalOutline(Graphics2D g, Goal goal, Color color) {
        Path2D outline = Outline.of(puzzle.pieces().get(goal.piece()).shape().at(goal.anchor()), 4.5, 12);
        g.setColor(Palette.FLOOR);
        g.setStroke(goalDashes(9));
        g.draw(outline);
        g.setColor(color);
        g.setStroke(goalDashes(5.5f));
        g.draw(outline);
    }

    private static Stroke goalDashes(float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {12, 11}, 0);
    }

    /**
     * The piece's crest, or else its name. It is at the bottom left of the goal, because a piece that stands there may have
     * its letter at the top left.
     */
    private void paintBadge(Graphics2D g, Goal goal, Color color, PaintStyle style) {
        Cell corner = Collections.min(
                puzzle.pieces().get(goal.piece()).shape().at(goal.anchor()),
                Comparator.comparing(Cell::row).reversed().thenComparing(Cell::column));
        Point2D at = new Point2D.Double(corner.column() * CELL + 19.0, (corner.row() + 1) * CELL - 18.0);
        Optional<Crest> crest = Crest.of(puzzle, goal.piece());
        Shape badge = crest.map(own -> own.around(at, 14))
                .orElseGet(() -> new Ellipse2D.Double(at.getX() - 13, at.getY() - 13, 26, 26));
        g.setColor(Palette.FLOOR);
        g.setStroke(Painting.pen(6));
        g.draw(badge);
        g.setColor(color);
        g.fill(badge);
        if (crest.isEmpty()) {
            g.setColor(Palette.FLOOR);
            Painting.centre(
                    g, puzzle.wording().nameOf(goal.piece()), style.font(Font.BOLD, 17), at.getX(), at.getY(), 22);
        }
    }

    /** The tick is at the right end of the piece's top row, because a doll's letter is at the left. */
    private void paintTick(Graphics2D g, Goal goal) {
        Cell corner = Collections.max(puzzle.pieces().get(goal.piece()).shape().at(goal.anchor()).stream()
                .filter(cell -> cell.row() == goal.anchor().row())
                .toList());
        double x = (corner.column() + 1) * CELL - 20.0;
        double y = corner.row() * CELL + 19.0;
        g.setColor(Painting.alpha(Palette.CREAM, 0.85));
        g.fill(new Ellipse2D.Double(x - 10, y - 10, 20, 20));
        Path2D tick = new Path2D.Double();
        tick.moveTo(x - 5, y);
        tick.lineTo(x - 1.5, y + 4);
        tick.lineTo(x + 5, y - 4);
        g.setColor(Palette.TEXT);
        g.setStroke(Painting.pen(2.6));
        g.draw(tick);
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

    void paintCandidates(Graphics2D g, Position position, List<Step> steps) {
        Set<Integer> candidates = steps.stream().map(Step::piece).collect(Collectors.toSet());
        g.setStroke(Painting.pen(6));
        for (int piece = 0; piece < position.pieces(); piece++) {
            Path2D outline = Outline.of(puzzle.cellsOf(position, piece), 3, 14);
            if (candidates.contains(piece)) {
                g.setColor(Palette.DOOR);
                g.draw(outline);
            } else {
                g.setColor(Painting.alpha(Palette.FLOOR, 0.5));
                g.fill(outline);
            }
        }
        steps.forEach(step -> paintArrowhead(g, position, step, Palette.DOOR));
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
