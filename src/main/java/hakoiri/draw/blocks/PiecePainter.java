package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.SpriteCache;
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
    /** In cells. A tile that is nudged against its neighbour does not stop looking at home. */
    private static final double NEARLY_HOME = 0.25;

    private static final double SELECTION_WIDTH = 6.5;
    private static final double MIN_SELECTION_PIXELS = 2.5;
    private static final Path2D RING =
            new Path2D.Double(Painting.pen(11).createStrokedShape(new Ellipse2D.Double(-22, -22, 44, 44)));
    private static final Font THUMBNAIL_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 66);

    private final BlocksPuzzle puzzle;
    private final List<ShapeGeometry> shapes;
    private final PieceLook look;
    private final PieceDecoration decoration;
    private final SpriteCache sprites = new SpriteCache();

    PiecePainter(BlocksPuzzle puzzle, List<ShapeGeometry> shapes) {
        this.puzzle = puzzle;
        this.shapes = shapes;
        look = PieceLook.of(puzzle);
        decoration = new PieceDecoration(puzzle, shapes);
    }

    void paint(Graphics2D board, int index, Point2D anchor, PieceState state, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        Graphics2D g = (Graphics2D) board.create();
        g.translate(anchor.getX() * CELL, anchor.getY() * CELL);
        if (look == PieceLook.TILES) {
            paintTile(g, index, isHome(piece, anchor), style);
        } else {
            paintBlockOrCart(g, index, state, style);
        }
        g.dispose();
    }

    private static boolean isHome(Piece piece, Point2D anchor) {
        Cell goal = piece.goal();
        return goal != null && anchor.distance(goal.column(), goal.row()) < NEARLY_HOME;
    }

    private void paintTile(Graphics2D g, int index, boolean isHome, PaintStyle style) {
        Rectangle2D bounds = SpriteCache.around(shapes.get(index).outline().getBounds2D(), THICKNESS);
        sprites.draw(g, style, List.of(index, isHome), bounds, sprite -> {
            paintBlock(sprite, index, TilePainter.color(isHome));
            TilePainter.paintFace(sprite, puzzle.wording().nameOf(index), isHome);
        });
    }

    private void paintBlockOrCart(Graphics2D g, int index, PieceState state, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        Fabric fabric = Fabric.of(puzzle, index);
        boolean isCart = look == PieceLook.CARTS && !style.plainLetters();
        PieceDecoration.Appearance content = decoration.contentOf(g, index, state, style);
        double selectionWidth = Math.max(
                SELECTION_WIDTH, MIN_SELECTION_PIXELS / g.getTransform().getScaleX());
        Object key = List.of(content, piece.shape(), fabric, state, piece.isLengthwise(), isCart);
        Rectangle2D bounds = SpriteCache.around(shapes.get(index).outline().getBounds2D(), 4 + selectionWidth);
        sprites.draw(g, style, key, bounds, sprite -> {
            paintBlock(sprite, index, fabric.color());
            if (isCart) {
                paintCart(sprite, index, content);
            } else {
                decoration.paint(sprite, index, content, style);
                DirectionMarks.paint(sprite, piece, 10);
            }
            if (state == PieceState.SELECTED) {
                paintSelection(sprite, index, selectionWidth);
            }
        });
    }

    /** A cart is drawn on a plain block, which shows the cells that it takes up. */
    private void paintCart(Graphics2D g, int index, PieceDecoration.Appearance content) {
        CartPainter cart = cartOf(index);
        cart.paint(g, content.doll());
        decoration.paintName(g, index, content, cart.label(), 38);
    }

    /** The maiden's cart faces a door that lies behind it. */
    private CartPainter cartOf(int index) {
        Piece piece = puzzle.pieces().get(index);
        Cell start = piece.start();
        Cell behind = piece.shape().isFlat() ? new Cell(start.row(), -1) : new Cell(-1, start.column());
        boolean isReversed = piece.isMaiden() && puzzle.box().at(behind) == Terrain.DOOR;
        return new CartPainter(piece, Fabric.of(puzzle, index).color(), isReversed);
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
        paintThumbnailBody(g, index, anchor);
        if (arrival != null) {
            g.setColor(Color.WHITE);
            g.setStroke(Painting.pen(13));
            g.draw(shape.thumbnailOutline());
        }
        g.translate(shape.labelCentre().getX(), shape.labelCentre().getY());
        g.setColor(piece.isMaiden() ? Color.WHITE : Palette.FLOOR);
        boolean showsName = look == PieceLook.TILES || (puzzle.isUnique(index) && !piece.isMaiden());
        if (showsName) {
            g.setColor(look == PieceLook.TILES ? TilePainter.ink(anchor.equals(piece.goal())) : Palette.FLOOR);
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

    private void paintThumbnailBody(Graphics2D g, int index, Cell anchor) {
        Piece piece = puzzle.pieces().get(index);

        g.setColor(
                look == PieceLook.TILES
                        ? TilePainter.color(anchor.equals(piece.goal()))
                        : Fabric.of(puzzle, index).color());
        g.fill(shapes.get(index).thumbnailOutline());
        DirectionMarks.paint(g, piece, 24);
    }

    private void paintBlock(Graphics2D g, int index, Color color) {
        Path2D outline = shapes.get(index).outline();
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
