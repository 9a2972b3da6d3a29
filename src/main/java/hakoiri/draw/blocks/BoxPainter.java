package hakoiri.draw.blocks;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.SpriteCache;
import hakoiri.draw.WoodPanel;
import hakoiri.puzzle.Direction;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Paints what never moves: the frame, the floor, the gates and the doors. */
final class BoxPainter {
    static final int WALL = 40;

    private static final int CELL = Outline.CELL;
    private static final int FLOOR_OVERLAP = 4;
    private static final int LIGHT_LENGTH = 44;

    /** Neighbouring door cells, as one opening in the wall. */
    private record Door(Rectangle2D opening, Direction outward) {}

    private final SpriteCache sprites = new SpriteCache();
    private final Box box;
    private final Path2D floor;
    private final RoundRectangle2D frame;
    private final List<Rectangle2D> gates;
    private final List<Door> doors = new ArrayList<>();

    BoxPainter(Box box) {
        this.box = box;
        floor = Outline.of(
                box.cells().stream().filter(cell -> box.at(cell).isOpen()).toList(), -FLOOR_OVERLAP, 10);
        frame = new RoundRectangle2D.Double(
                -WALL, -WALL, box.columns() * CELL + 2 * WALL, box.rows() * CELL + 2 * WALL, 26, 26);
        gates = box.cells().stream()
                .filter(cell -> box.at(cell) == Terrain.GATE)
                .map(this::bounds)
                .toList();
        Set<Cell> seen = new HashSet<>();
        for (Cell cell : box.cellsWithWall()) {
            if (box.at(cell) == Terrain.DOOR && !seen.contains(cell)) {
                List<Cell> run = cell.connected(next -> box.at(next) == Terrain.DOOR);
                seen.addAll(run);
                doors.add(new Door(bounds(cell).createUnion(bounds(Collections.max(run))), outward(cell)));
            }
        }
    }

    private Direction outward(Cell door) {
        if (door.row() < 0 || door.row() == box.rows()) {
            return door.row() < 0 ? Direction.UP : Direction.DOWN;
        }
        return door.column() < 0 ? Direction.LEFT : Direction.RIGHT;
    }

    /** The rectangle of a cell. A cell of the outer wall is thinner than the others. */
    Rectangle2D bounds(Cell cell) {
        return new Rectangle2D.Double(cell.column() * (double) CELL, cell.row() * (double) CELL, CELL, CELL)
                .createIntersection(frame.getBounds2D());
    }

    /** The glow of the doors goes from 0 to 1 while the maiden leaves. */
    void paint(Graphics2D g, double glow, PaintStyle style) {
        sprites.draw(
                g, style, box, SpriteCache.around(frame.getBounds2D(), WoodPanel.SHADOW), this::paintFrameAndFloor);
        for (Door door : doors) {
            paintDoor(g, door, glow);
        }
    }

    private void paintFrameAndFloor(Graphics2D g) {
        WoodPanel.paint(g, frame);
        g.setColor(Painting.alpha(Palette.CREAM, 0.16));
        g.fill(AffineTransform.getTranslateInstance(0, 2).createTransformedShape(floor));
        g.setColor(Palette.FLOOR);
        g.fill(floor);
        for (Cell cell : box.cells()) {
            if (box.at(cell) == Terrain.GATE) {
                paintGate(g, bounds(cell));
            } else if (box.at(cell) == Terrain.FLOOR) {
                g.setColor(Painting.alpha(Palette.LARGE, 0.22));
                g.fill(new Ellipse2D.Double(Outline.middle(cell.column()) - 4, Outline.middle(cell.row()) - 4, 8, 8));
            }
        }
    }

    void paintThumbnail(Graphics2D g) {
        g.setColor(Palette.FRAME);
        g.fill(frame);
        g.setColor(Palette.FLOOR);
        g.fill(floor);
        g.setColor(Palette.darker(Palette.MAIDEN, 0.5));
        gates.forEach(g::fill);
        g.setColor(Palette.lighter(Palette.DOOR, 0.3));
        doors.forEach(door -> g.fill(door.opening()));
    }

    private static void paintGate(Graphics2D g, Rectangle2D cell) {
        g.setColor(Painting.alpha(Palette.MAIDEN, 0.25));
        g.fill(cell);
        g.setColor(Painting.alpha(Palette.lighter(Palette.MAIDEN, 0.2), 0.7));
        g.setStroke(Painting.pen(4));
        for (int bar = 20; bar < CELL; bar += 20) {
            g.draw(new Line2D.Double(cell.getX() + bar, cell.getY() + 12, cell.getX() + bar, cell.getMaxY() - 12));
        }
    }

    /** The door is drawn facing right, in graphics that are rotated to its real direction. */
    private static void paintDoor(Graphics2D board, Door door, double glow) {
        Rectangle2D opening = door.opening();
        float half = (float) Math.max(opening.getWidth(), opening.getHeight()) / 2;
        float edge = WALL / 2f;
        Graphics2D g = (Graphics2D) board.create();
        g.translate(opening.getCenterX(), opening.getCenterY());
        g.transform(AffineTransform.getRotateInstance(
                door.outward().columns(), door.outward().rows()));
        Color bright = Palette.lighter(Palette.DOOR, 0.55);
        g.setPaint(new GradientPaint(-edge, 0, Palette.DOOR, edge, 0, bright));
        g.fill(new Rectangle2D.Double(-edge + FLOOR_OVERLAP, -half, WALL - FLOOR_OVERLAP + 1, 2.0 * half));
        Path2D light = new Path2D.Double();
        light.moveTo(edge, -half);
        light.lineTo(edge + LIGHT_LENGTH, -half - 18);
        light.lineTo(edge + LIGHT_LENGTH, half + 18);
        light.lineTo(edge, half);
        Color warm = Palette.lighter(Palette.DOOR, 0.25);
        g.setPaint(new GradientPaint(
                edge, 0, Painting.alpha(warm, 0.7 + 0.3 * glow), edge + LIGHT_LENGTH, 0, Painting.alpha(warm, 0)));
        g.fill(light);
        float reach = (float) (22 + 70 * glow);
        g.setPaint(new GradientPaint(
                -edge,
                0,
                Painting.alpha(Palette.DOOR, 0.25 + 0.35 * glow),
                -edge - reach,
                0,
                Painting.alpha(Palette.DOOR, 0)));
        g.fill(new Rectangle2D.Double(-edge - reach, -half, reach + FLOOR_OVERLAP, 2.0 * half));
        g.dispose();
        board.setColor(Palette.TEXT);
        Painting.centre(
                board,
                "S",
                Painting.serif(29),
                opening.getCenterX() + door.outward().columns() * 2,
                opening.getCenterY() + door.outward().rows() * 2,
                WALL);
    }
}
