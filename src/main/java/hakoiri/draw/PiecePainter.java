package hakoiri.draw;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Direction;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints one sliding block, in full with its decoration or simplified for a thumbnail. */
final class PiecePainter {
    private static final int CELL = Outline.CELL;
    private static final int THICKNESS = 4;
    private static final double SELECTION_WIDTH = 6.5;
    private static final double MIN_SELECTION_PIXELS = 2.5;
    private static final Path2D RING =
            new Path2D.Double(Painting.pen(11).createStrokedShape(new Ellipse2D.Double(-22, -22, 44, 44)));
    private static final Font THUMBNAIL_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 66);

    private final BlocksPuzzle puzzle;
    private final List<ShapeGeometry> shapes;
    private final PieceDecoration decoration;
    private final SpriteCache sprites = new SpriteCache();

    PiecePainter(BlocksPuzzle puzzle, List<ShapeGeometry> shapes) {
        this.puzzle = puzzle;
        this.shapes = shapes;
        decoration = new PieceDecoration(puzzle, shapes);
    }

    void paint(Graphics2D board, int index, Point2D anchor, PieceState state, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        Graphics2D g = (Graphics2D) board.create();
        g.translate(anchor.getX() * CELL, anchor.getY() * CELL);
        PieceDecoration.Content content = decoration.contentOf(g, index, state, style);
        double selectionWidth = Math.max(
                SELECTION_WIDTH, MIN_SELECTION_PIXELS / g.getTransform().getScaleX());
        Object key = List.of(content, piece.shape(), Fabric.of(piece), state);
        Rectangle2D bounds = SpriteCache.around(shapes.get(index).outline().getBounds2D(), 4 + selectionWidth);
        sprites.draw(g, style, key, bounds, sprite -> {
            paintBlock(sprite, index);
            decoration.paint(sprite, index, content, style);
            if (state == PieceState.SELECTED) {
                paintSelection(sprite, index, selectionWidth);
            }
        });
        g.dispose();
    }

    /**
     * The maiden gets a ring, so that colour is not her only mark, and a piece with a goal its name. A piece that has just
     * moved gets a white edge and an arrowhead.
     */
    void paintThumbnail(Graphics2D g, int index, Cell anchor, @Nullable Direction arrival) {
        Piece piece = puzzle.pieces().get(index);
        ShapeGeometry shape = shapes.get(index);
        AffineTransform board = g.getTransform();
        g.translate(anchor.column() * CELL, anchor.row() * CELL);
        g.setColor(Fabric.of(piece).color());
        g.fill(shape.thumbnailOutline());
        if (arrival != null) {
            g.setColor(Color.WHITE);
            g.setStroke(Painting.pen(13));
            g.draw(shape.thumbnailOutline());
        }
        g.translate(shape.labelCentre().getX(), shape.labelCentre().getY());
        g.setColor(piece.isMaiden() ? Color.WHITE : Palette.FLOOR);
        boolean showsName = piece.goal() != null && !piece.isMaiden();
        if (showsName) {
            Painting.centre(g, piece.name(), THUMBNAIL_FONT, 0, 0, 70);
        } else if (piece.isMaiden() && arrival == null) {
            g.fill(RING);
        }
        if (arrival != null) {
            // Beside a name, the arrowhead goes in the cell that the piece came from.
            double back = showsName ? -82 : 0;
            g.setColor(showsName ? Color.WHITE : g.getColor());
            g.fill(Painting.chevron(arrival.columns() * back, arrival.rows() * back, arrival, showsName ? 26 : 36));
        }
        g.setTransform(board);
    }

    private void paintBlock(Graphics2D g, int index) {
        Path2D outline = shapes.get(index).outline();
        Color color = Fabric.of(puzzle.pieces().get(index)).color();
        g.translate(0, THICKNESS / 2.0);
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
    }

    /** The dark edge sets the blue apart from pale pieces and from blue ones. */
    private void paintSelection(Graphics2D g, int index, double width) {
        Path2D outline = Outline.of(puzzle.pieces().get(index).shape().cells(), 2, 15);
        g.translate(0, THICKNESS / 2.0);
        g.setColor(Palette.SELECTION_EDGE);
        g.setStroke(Painting.pen(1.8 * width));
        g.draw(outline);
        g.setColor(Palette.SELECTION);
        g.setStroke(Painting.pen(width));
        g.draw(outline);
    }
}
