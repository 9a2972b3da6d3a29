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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Paints one sliding block, in full with its label or simplified for a thumbnail. */
final class PiecePainter {
    private static final int CELL = Outline.CELL;
    private static final int THICKNESS = 4;
    private static final double MIN_CELL_PIXELS_FOR_NAMES = 54;
    private static final Path2D RING =
            new Path2D.Double(Painting.pen(11).createStrokedShape(new Ellipse2D.Double(-22, -22, 44, 44)));
    private static final Font THUMBNAIL_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 66);

    private final BlocksPuzzle puzzle;
    private final List<ShapeGeometry> shapes;
    private final SpriteCache sprites = new SpriteCache();

    PiecePainter(BlocksPuzzle puzzle, List<ShapeGeometry> shapes) {
        this.puzzle = puzzle;
        this.shapes = shapes;
    }

    void paint(Graphics2D board, int index, Point2D anchor, boolean isSelected, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        Graphics2D g = (Graphics2D) board.create();
        g.translate(anchor.getX() * CELL, anchor.getY() * CELL);
        Object key = List.of(puzzle.labelOf(index), piece.shape(), Palette.of(piece), isSelected);
        Rectangle2D bounds = SpriteCache.around(shapes.get(index).outline().getBounds2D(), 10);
        sprites.draw(g, style, key, bounds, sprite -> paintBlock(sprite, index, isSelected, style));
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
        g.setColor(Palette.of(piece));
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

    private void paintBlock(Graphics2D g, int index, boolean isSelected, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        Path2D outline = shapes.get(index).outline();
        Color color = Palette.of(piece);
        g.translate(0, THICKNESS / 2.0);
        if (isSelected) {
            // A dark line inside the white one keeps the selection visible on pale pieces.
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
        paintLabel(g, index, style);
    }

    private void paintLabel(Graphics2D g, int index, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        Point2D at = shapes.get(index).labelCentre();
        boolean isLarge = shapes.get(index).isLargeRectangle();
        double scale = piece.isMaiden() && isLarge ? 1.7 : 1;
        boolean hasRoomForName = g.getTransform().getScaleX() * CELL >= style.uiScale() * MIN_CELL_PIXELS_FOR_NAMES
                && (!piece.isMaiden() || isLarge);
        Optional<String> name = puzzle.relativeOf(index)
                .filter(given -> hasRoomForName)
                .map(given -> style.text().get(given.phrase()));
        if (piece.isMaiden()) {
            double radius = isLarge ? 66 : 33;
            g.setColor(Painting.alpha(Palette.lighter(Palette.DOOR, 0.4), 0.8));
            g.setStroke(Painting.pen(2.2));
            g.draw(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
        g.setColor(piece.isMaiden() ? Palette.CREAM : Palette.TEXT);
        Painting.centre(
                g,
                puzzle.labelOf(index),
                Painting.serif((name.isPresent() ? 35 : 40) * scale),
                at.getX(),
                at.getY() - (name.isPresent() ? 9 * scale : 0),
                74 * scale);
        name.ifPresent(given -> Painting.centre(
                g,
                given,
                style.font(Font.PLAIN, scale > 1 ? 19 : 16.5),
                at.getX(),
                at.getY() + 21 * scale - (scale - 1) * 4,
                82 * scale));
    }
}
