package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints a sliding-block puzzle. Besides whole pictures it paints single layers, which the window combines for animation.
 * The layers are in board units: a cell is 100 wide, and the origin is the top left corner inside the wall.
 */
public final class BlocksPainter implements PuzzlePainter {
    private static final int CELL = Outline.CELL;
    /** The wall, and space outside it for the shadow and the light from the door. */
    private static final int MARGIN = BoxPainter.WALL + 46;

    private static final double MAX_WINDOW_SCALE = 3;

    /** A window lacks height sooner than width, so there the margins above and below the box are cut by this much. */
    private static final int TRIM = 24;

    private final BlocksPuzzle puzzle;
    private final BoxPainter box;
    private final PiecePainter pieces;
    private final BlocksOverlay overlay;
    private final GoalCard goalCard;

    public BlocksPainter(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        List<ShapeGeometry> shapes = ShapeGeometry.ofPieces(puzzle);
        box = new BoxPainter(puzzle.box());
        pieces = new PiecePainter(puzzle, shapes);
        overlay = new BlocksOverlay(puzzle, shapes);
        goalCard = new GoalCard(puzzle, box, pieces);
    }

    @Override
    public Dimension naturalSize() {
        Dimension board = sizeWith(MARGIN);
        return new Dimension(board.width + goalCard.width(), board.height);
    }

    @Override
    public void paintStill(Graphics2D graphics, Dimension area, Position position, PaintStyle style) {
        Graphics2D g = fitted(graphics, naturalSize(), area, MARGIN);
        paintBoard(g, position, style);
        g.dispose();
    }

    @Override
    public void paintMove(Graphics2D graphics, Dimension area, Position position, Move move) {
        Graphics2D g = fitted(graphics, naturalSize(), area, MARGIN);
        paintArrow(g, position, move);
        g.dispose();
    }

    @Override
    public Dimension thumbnailSize() {
        return sizeWith(BoxPainter.WALL);
    }

    @Override
    public void paintThumbnail(Graphics2D graphics, Dimension area, Position position, @Nullable Move arrival) {
        Graphics2D g = fitted(graphics, thumbnailSize(), area, BoxPainter.WALL);
        box.paintThumbnail(g);
        for (int piece = 0; piece < position.pieces(); piece++) {
            pieces.paintThumbnail(
                    g,
                    piece,
                    puzzle.anchorOf(position, piece),
                    arrival != null && arrival.piece() == piece ? arrival.lastDirection() : null);
        }
        g.dispose();
    }

    @Override
    public Diagram diagram() {
        return new BlocksDiagram(puzzle);
    }

    /** The transform from board units to a window's pixels. It limits the scale, so that a small board is not huge. */
    public AffineTransform fit(Dimension area, double uiScale) {
        Dimension trimmed = new Dimension(naturalSize().width, naturalSize().height - 2 * TRIM);
        AffineTransform fit = Painting.fit(trimmed, area, uiScale * MAX_WINDOW_SCALE);
        fit.translate(MARGIN, MARGIN - TRIM);
        return fit;
    }

    /** Converts a point of the window to columns and rows, with fractions. */
    public Point2D locate(Dimension area, double uiScale, Point point) {
        Point2D units = Painting.unfit(fit(area, uiScale), point);
        return new Point2D.Double(units.getX() / CELL, units.getY() / CELL);
    }

    public Cell cellAt(Dimension area, double uiScale, Point point) {
        Point2D at = locate(area, uiScale, point);
        return new Cell((int) Math.floor(at.getY()), (int) Math.floor(at.getX()));
    }

    public Rectangle2D bounds(Cell cell) {
        return box.bounds(cell);
    }

    /** Paints the box, the pieces and the goals, with nothing selected. */
    public void paintBoard(Graphics2D g, Position position, PaintStyle style) {
        paintBox(g, 0, style);
        for (int piece = 0; piece < position.pieces(); piece++) {
            Cell anchor = puzzle.anchorOf(position, piece);
            paintPiece(g, piece, new Point2D.Double(anchor.column(), anchor.row()), false, style);
        }
        paintGoals(g, position, BlocksPuzzle.NO_PIECE, style);
    }

    /** The glow of the doors goes from 0 to 1. */
    public void paintBox(Graphics2D g, double glow, PaintStyle style) {
        box.paint(g, glow, style);
        goalCard.paint(g, style);
    }

    /** The anchor is in columns and rows, and may lie between cells. */
    public void paintPiece(Graphics2D g, int piece, Point2D anchor, boolean isSelected, PaintStyle style) {
        pieces.paint(g, piece, anchor, isSelected ? PieceState.SELECTED : PieceState.RESTING, style);
    }

    /**
     * Paints the maiden on her way out of a won board, within a view of this area. The progress goes from 0 to 1. Call this
     * after the other pieces.
     */
    public void paintDeparture(
            Graphics2D g, Dimension area, Position position, Direction out, double progress, PaintStyle style) {
        AffineTransform fit = fit(area, style.uiScale());
        Rectangle2D view = new Rectangle2D.Double();
        view.setFrameFromDiagonal(
                Painting.unfit(fit, new Point()), Painting.unfit(fit, new Point(area.width, area.height)));
        new Departure(puzzle, pieces, view).paint(g, position, out, progress, style);
    }

    /** Call this after painting the pieces, since a goal is usually under one of them. */
    public void paintGoals(Graphics2D g, Position position, int selected, PaintStyle style) {
        overlay.paintGoals(g, position, selected, style);
    }

    /** Paints an arrowhead in each direction in which the piece can take a step. */
    public void paintLegalSteps(Graphics2D g, Position position, int piece) {
        overlay.paintLegalSteps(g, position, piece);
    }

    /** Marks the pieces that could take the step that the player asked for, and dims the others. */
    public void paintCandidates(Graphics2D g, Position position, List<Step> steps) {
        overlay.paintCandidates(g, position, steps);
    }

    /** Paints the path of a move, and a dashed outline where it ends. */
    public void paintArrow(Graphics2D g, Position position, Move move) {
        overlay.paintMove(g, position, move);
    }

    private Dimension sizeWith(int margin) {
        return new Dimension(
                puzzle.box().columns() * CELL + 2 * margin, puzzle.box().rows() * CELL + 2 * margin);
    }

    private static Graphics2D fitted(Graphics2D graphics, Dimension drawing, Dimension area, int margin) {
        Graphics2D g = Painting.fitted(graphics, drawing, area);
        g.translate(margin, margin);
        return g;
    }
}
