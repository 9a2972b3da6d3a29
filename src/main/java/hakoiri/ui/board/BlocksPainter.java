package hakoiri.ui.board;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.ui.kit.Painting;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Paints a box and its pieces, in units of which a cell has 100 to a side. */
public final class BlocksPainter implements Thumbnails {
    static final int CELL = Outline.CELL;

    private static final int GAP = 4;
    private static final int THICKNESS = 4;
    private static final int DESK = 46;
    private static final int MOST_GOAL_OUTLINES = 3;
    private static final double GREATEST_CELL = 190;
    private static final double LEAST_CELL_FOR_NAMES = 54;

    private final BlocksPuzzle puzzle;
    private final BoxPainter box;
    private final SpriteCache sprites = new SpriteCache();
    private final Map<Shape, Path2D> outlines = new HashMap<>();

    public BlocksPainter(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        box = new BoxPainter(puzzle.box());
    }

    /** From the board's units to a component of this size. */
    public AffineTransform fit(Dimension area) {
        return fit(area, BoxPainter.WALL + DESK);
    }

    private AffineTransform fit(Dimension area, int margin) {
        AffineTransform fit = Painting.fit(
                puzzle.box().columns() * CELL + 2 * margin,
                puzzle.box().rows() * CELL + 2 * margin,
                area,
                UIScale.scale(1f) * GREATEST_CELL / CELL);
        fit.translate(margin, margin);
        return fit;
    }

    /** A point of the component, in columns and rows. */
    Point2D locate(Dimension area, Point point) {
        Point2D units = Painting.unfit(fit(area), point);
        return new Point2D.Double(units.getX() / CELL, units.getY() / CELL);
    }

    public Cell cellAt(Dimension area, Point point) {
        Point2D at = locate(area, point);
        return new Cell((int) Math.floor(at.getY()), (int) Math.floor(at.getX()));
    }

    public Rectangle2D bounds(Cell cell) {
        return box.bounds(cell);
    }

    /** A position at rest, with nothing selected. */
    public void paintStill(Graphics2D g, Position position) {
        paintBox(g, 0);
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            Cell anchor = puzzle.anchorOf(position, piece);
            paintPiece(g, piece, new Point2D.Double(anchor.column(), anchor.row()), false);
        }
        paintGoals(g, position, BlocksPuzzle.NO_PIECE);
    }

    void paintBox(Graphics2D g, double glow) {
        box.paint(g, glow);
    }

    /** The anchor is in columns and rows, and may lie between cells. */
    void paintPiece(Graphics2D board, int index, Point2D anchor, boolean isSelected) {
        Piece piece = puzzle.pieces().get(index);
        Graphics2D g = (Graphics2D) board.create();
        g.translate(anchor.getX() * CELL, anchor.getY() * CELL);
        Object look = List.of(piece.name(), piece.shape(), Palette.of(piece), isSelected);
        sprites.draw(
                g,
                look,
                SpriteCache.around(outlineOf(piece).getBounds2D(), 10),
                sprite -> paintBlock(sprite, index, isSelected));
        g.dispose();
    }

    private void paintBlock(Graphics2D g, int index, boolean isSelected) {
        Piece piece = puzzle.pieces().get(index);
        Path2D outline = outlineOf(piece);
        Color color = Palette.of(piece);
        g.translate(0, THICKNESS / 2.0);
        if (isSelected) {
            // The dark line sets the white one off from the palest pieces.
            Path2D sides = new Path2D.Double(outline);
            sides.append(AffineTransform.getTranslateInstance(0, -THICKNESS).createTransformedShape(outline), false);
            g.setColor(Color.WHITE);
            g.setStroke(Painting.pen(11));
            g.draw(sides);
            g.setColor(Palette.FLOOR);
            g.setStroke(Painting.pen(4));
            g.draw(sides);
        }
        g.setColor(Palette.darker(color, 0.38));
        g.fill(outline);
        g.translate(0, -THICKNESS);
        Rectangle2D bounds = outline.getBounds2D();
        g.setPaint(Palette.lit(color, bounds));
        g.fill(outline);
        g.setPaint(new GradientPaint(
                0, 0, Palette.lighter(color, 0.4), 0, (float) bounds.getMaxY(), Palette.darker(color, 0.12)));
        g.setStroke(Painting.pen(1.4));
        g.draw(outline);
        paintLabel(g, index);
    }

    private void paintLabel(Graphics2D g, int index) {
        Piece piece = puzzle.pieces().get(index);
        Point2D at = heartOf(piece.shape());
        boolean isRoomy = isRectangle(piece.shape()) && piece.shape().covers(new Cell(1, 1));
        double scale = piece.isMaiden() && isRoomy ? 1.7 : 1;
        boolean hasRoomForName = g.getTransform().getScaleX() * CELL >= UIScale.scale(1f) * LEAST_CELL_FOR_NAMES
                && (!piece.isMaiden() || isRoomy);
        Optional<String> name = puzzle.familyName(index).filter(given -> hasRoomForName);
        if (piece.isMaiden()) {
            double radius = isRoomy ? 66 : 33;
            g.setColor(Painting.alpha(Palette.lighter(Palette.DOOR, 0.4), 0.8));
            g.setStroke(Painting.pen(2.2));
            g.draw(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
        g.setColor(piece.isMaiden() ? Palette.CREAM : Palette.INK);
        Painting.centre(
                g,
                piece.name(),
                Painting.serif((name.isPresent() ? 35 : 40) * scale),
                at.getX(),
                at.getY() - (name.isPresent() ? 9 * scale : 0),
                74 * scale);
        name.ifPresent(given -> Painting.centre(
                g,
                given,
                Painting.sans(Font.PLAIN, scale > 1 ? 19 : 16.5),
                at.getX(),
                at.getY() + 21 * scale - (scale - 1) * 4,
                82 * scale));
    }

    /** Where a piece's label goes: its middle, or the cell with the most neighbours if its middle is not on it. */
    static Point2D heartOf(Shape shape) {
        Cell last = shape.cells().get(shape.size() - 1);
        if (isRectangle(shape)) {
            return new Point2D.Double(Outline.middle(last.column() / 2.0), Outline.middle(last.row() / 2.0));
        }
        Cell heart = Collections.max(
                shape.cells(),
                Comparator.comparingLong(cell -> Arrays.stream(Direction.values())
                        .filter(way -> shape.covers(cell.next(way)))
                        .count()));
        return new Point2D.Double(Outline.middle(heart.column()), Outline.middle(heart.row()));
    }

    private static boolean isRectangle(Shape shape) {
        Cell last = shape.cells().get(shape.size() - 1);
        return shape.size() == (last.row() + 1) * (last.column() + 1)
                && shape.cells().stream().allMatch(cell -> cell.column() >= 0 && cell.column() <= last.column());
    }

    /**
     * Over the pieces, since a goal is usually covered. One that is met has nothing more to say, and of many, only the
     * selected piece's has an outline besides its badge.
     */
    void paintGoals(Graphics2D g, Position position, int selected) {
        boolean areFew =
                puzzle.pieces().stream().filter(piece -> piece.goal() != null).count() <= MOST_GOAL_OUTLINES;
        for (int index = 0; index < puzzle.pieces().size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            Cell goal = piece.goal();
            if (goal != null && !goal.equals(puzzle.anchorOf(position, index))) {
                Color color = piece.isMaiden() ? Palette.MAIDEN : Palette.darker(Palette.of(piece), 0.45);
                if (areFew || index == selected) {
                    paintGhost(g, index, goal, color);
                }
                g.setColor(color);
                double x = goal.column() * CELL + 21.0;
                double y = goal.row() * CELL + 21.0;
                g.fill(new Ellipse2D.Double(x - 13, y - 13, 26, 26));
                g.setColor(Color.WHITE);
                Painting.centre(g, piece.name(), Painting.sans(Font.BOLD, 16), x, y, 21);
            }
        }
    }

    /** A dashed outline where a piece could be. */
    void paintGhost(Graphics2D g, int index, Cell anchor, Color color) {
        Path2D ghost = Outline.of(puzzle.pieces().get(index).shape().at(anchor), 9, 10);
        g.setColor(Painting.alpha(Palette.CREAM, 0.85));
        g.setStroke(Painting.pen(5));
        g.draw(ghost);
        g.setColor(color);
        g.setStroke(Painting.dashes(3.6f));
        g.draw(ghost);
    }

    @Override
    public void paint(Graphics2D graphics, Dimension area, Position position, int highlighted) {
        Graphics2D g = Painting.smooth(graphics);
        g.transform(fit(area, BoxPainter.WALL));
        box.paintSmall(g);
        for (int index = 0; index < puzzle.pieces().size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            g.setColor(index == highlighted ? Palette.ADVICE : Palette.of(piece));
            g.fill(Outline.of(puzzle.cellsOf(position, index), 7, 12));
            if (piece.isMaiden() || index == highlighted) {
                Point2D heart = heartOf(piece.shape());
                Cell anchor = puzzle.anchorOf(position, index);
                Ellipse2D mark = new Ellipse2D.Double(
                        anchor.column() * CELL + heart.getX() - 22, anchor.row() * CELL + heart.getY() - 22, 44, 44);
                g.setColor(Palette.CREAM);
                g.fill(piece.isMaiden() ? Painting.pen(11).createStrokedShape(mark) : mark);
            }
        }
        g.dispose();
    }

    private Path2D outlineOf(Piece piece) {
        return outlines.computeIfAbsent(piece.shape(), shape -> Outline.of(shape.cells(), GAP + 1, 13));
    }
}
