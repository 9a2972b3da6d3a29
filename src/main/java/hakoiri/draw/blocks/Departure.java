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
    private static final Color LIGHT = new Color(0xFFE9A8);

    private final BlocksPuzzle puzzle;
    private final PiecePainter pieces;

    Departure(BlocksPuzzle puzzle, PiecePainter pieces) {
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
        Graphics2D g = (Graphics2D) board.create();
        paintLight(
                g,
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
        g.setComposite(AlphaComposite.SrcOver.derive((float) Math.min(1, 3.5 * (1 - walked))));
        pieces.paint(g, puzzle.maiden(), at, progress < WAKES_AT ? PieceState.RESTING : PieceState.LEAVING, style);
        g.dispose();
    }

    private static void paintLight(Graphics2D g, Point2D door, double reach, double progress) {
        double brightness = Math.sqrt(Math.sin(Math.PI * progress));
        double radius = reach * (0.5 + 0.7 * progress);
        Color[] colors = {
            Painting.alpha(Color.WHITE, 0.85 * brightness),
            Painting.alpha(LIGHT, 0.5 * brightness),
            Painting.alpha(LIGHT, 0)
        };
        g.setPaint(new RadialGradientPaint(door, (float) radius, new float[] {0, 0.4f, 1}, colors));
        Rectangle2D bounds = new Rectangle2D.Double(door.getX() - radius, door.getY() - radius, 2 * radius, 2 * radius);
        g.fill(bounds);
        Path2D rays = new Path2D.Double();
        for (int ray = 0; ray < RAYS; ray++) {
            rays.append(new Arc2D.Double(bounds, 360.0 * ray / RAYS + 30 * progress, 13, Arc2D.PIE), false);
        }
        g.fill(rays);
    }
}
