package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Paints the maiden's way out: she opens her eyes, the light grows at the door, and she walks into it. */
final class Departure {
    private static final int CELL = Outline.CELL;
    private static final double WAKES_AT = 0.02;
    private static final double WALKS_AT = 0.25;
    private static final int FOOTSTEPS = 6;
    private static final int RAYS = 9;

    /** The maiden fades out in so many bands of this width before the edge of the view. */
    private static final int BANDS = 14;

    private static final double BAND_WIDTH = 3;
    private static final Color LIGHT = new Color(0xFFE9A8);

    private final BlocksPuzzle puzzle;
    private final PiecePainter pieces;
    private final Rectangle2D view;

    /** Nothing reaches the edge of the view, which is in board units, since it would be cut off there. */
    Departure(BlocksPuzzle puzzle, PiecePainter pieces, Rectangle2D view) {
        this.view = view;
        this.puzzle = puzzle;
        this.pieces = pieces;
    }

    /** The progress goes from 0 to 1, when both she and the light are gone. */
    void paint(Graphics2D board, Position position, Direction out, double progress, PaintStyle style) {
        if (progress >= 1) {
            return;
        }
        Rectangle2D body =
                Outline.of(puzzle.cellsOf(position, puzzle.maiden()), 0, 0).getBounds2D();
        double length = out.rows() == 0 ? body.getWidth() : body.getHeight();
        double toDoor = length / 2 + BoxPainter.WALL;
        paintLight(
                board,
                new Point2D.Double(body.getCenterX() + out.columns() * toDoor, body.getCenterY() + out.rows() * toDoor),
                Math.max(body.getWidth(), body.getHeight()) + 1.6 * CELL,
                progress);
        double walked = Math.max(0, (progress - WALKS_AT) / (1 - WALKS_AT));
        double ahead = walked * (length + BoxPainter.WALL) / CELL;
        double stride = 0.035 * Math.sin(Math.PI * FOOTSTEPS * walked);
        Cell anchor = puzzle.anchorOf(position, puzzle.maiden());
        Point2D at = new Point2D.Double(
                anchor.column() + out.columns() * ahead + out.rows() * stride,
                anchor.row() + out.rows() * ahead - Math.abs(out.columns() * stride));
        for (int band = 1; band <= BANDS; band++) {
            Area clip = new Area(viewWithin(band, out));
            if (band < BANDS) {
                clip.subtract(new Area(viewWithin(band + 1, out)));
            }
            Graphics2D faded = (Graphics2D) board.create();
            faded.clip(clip);
            faded.setComposite(AlphaComposite.SrcOver.derive((float) Math.min(1, 3.5 * (1 - walked)) * band / BANDS));
            pieces.paint(
                    faded, puzzle.maiden(), at, progress < WAKES_AT ? PieceState.RESTING : PieceState.LEAVING, style);
            faded.dispose();
        }
    }

    /** The view without so many bands on the side where she leaves. */
    private Rectangle2D viewWithin(int bands, Direction out) {
        double back = bands * BAND_WIDTH;
        return new Rectangle2D.Double(
                view.getX() - out.columns() * back, view.getY() - out.rows() * back, view.getWidth(), view.getHeight());
    }

    /** Each quarter of the light is flattened as much as it must be to end inside the view. */
    private void paintLight(Graphics2D g, Point2D door, double reach, double progress) {
        double radius = reach * (0.5 + 0.7 * progress);
        for (double across : new double[] {view.getMinX() - door.getX(), view.getMaxX() - door.getX()}) {
            for (double down : new double[] {view.getMinY() - door.getY(), view.getMaxY() - door.getY()}) {
                Graphics2D quarter = (Graphics2D) g.create();
                quarter.translate(door.getX(), door.getY());
                quarter.scale(Math.min(1, Math.abs(across) / radius), Math.min(1, Math.abs(down) / radius));
                quarter.clip(new Rectangle2D.Double(across < 0 ? -radius : 0, down < 0 ? -radius : 0, radius, radius));
                paintGlow(quarter, radius, progress);
                quarter.dispose();
            }
        }
    }

    private static void paintGlow(Graphics2D g, double radius, double progress) {
        double brightness = Math.sqrt(Math.sin(Math.PI * progress));
        Color[] colors = {
            Painting.alpha(Color.WHITE, 0.85 * brightness),
            Painting.alpha(LIGHT, 0.5 * brightness),
            Painting.alpha(LIGHT, 0)
        };
        g.setPaint(new RadialGradientPaint(0, 0, (float) radius, new float[] {0, 0.4f, 1}, colors));
        Rectangle2D bounds = new Rectangle2D.Double(-radius, -radius, 2 * radius, 2 * radius);
        g.fill(bounds);
        Path2D rays = new Path2D.Double();
        for (int ray = 0; ray < RAYS; ray++) {
            rays.append(new Arc2D.Double(bounds, 360.0 * ray / RAYS + 30 * progress, 13, Arc2D.PIE), false);
        }
        g.fill(rays);
    }
}
