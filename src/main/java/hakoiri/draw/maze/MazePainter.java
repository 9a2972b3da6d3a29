package hakoiri.draw.maze;

import static java.util.Objects.requireNonNull;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Maze;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.blocks.BlocksPainter;
import hakoiri.draw.map.MapViewport;
import hakoiri.puzzle.Metric;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Paints a maze's box, and a search on its cells. It keeps caches, so reuse it, and use it from one thread only. */
public final class MazePainter {
    /** The side of a cell in the units of {@link BlocksPainter}. */
    private static final double CELL = 100;

    /** Cells of fewer pixels than this have colours in place of numbers. */
    private static final double LEAST_FOR_NUMBERS = 26;

    private static final double LARGEST_CELL = 110;

    /** The outer wall and the light from a door, in cells. */
    private static final double MARGIN = 0.6;

    private final Maze maze;
    private final BlocksPainter board;

    public MazePainter(Maze maze) {
        this.maze = maze;
        board = new BlocksPainter(maze.puzzle());
    }

    /** The whole box in an area. The viewport's unit is a cell, and its origin is the corner inside the wall. */
    public MapViewport fit(int width, int height, double scale) {
        Box box = maze.puzzle().box();
        // A card with the goal may stand beside the box.
        double columns = box.rows() + (board.naturalSize().width - board.naturalSize().height) / CELL;
        double padding = 12 * scale;
        double zoom =
                Math.min((width - padding) / (columns + 2 * MARGIN), (height - padding) / (box.rows() + 2 * MARGIN));
        return new MapViewport(
                width, height, columns / 2, box.rows() / 2.0, Math.max(1, Math.min(LARGEST_CELL * scale, zoom)), scale);
    }

    public static boolean showsNumbers(MapViewport view) {
        return view.zoom() >= LEAST_FOR_NUMBERS * view.scale();
    }

    public static Cell cellAt(MapViewport view, Point2D pixel) {
        return new Cell((int) Math.floor(view.mapY(pixel.getY())), (int) Math.floor(view.mapX(pixel.getX())));
    }

    /** Paints no background. */
    public void paint(Graphics2D graphics, MazeScene scene, MapViewport view, PaintStyle style) {
        Graphics2D g = Painting.smooth(graphics);
        g.translate(view.screenX(0), view.screenY(0));
        g.scale(view.zoom() / CELL, view.zoom() / CELL);
        // The cached image of a big box that is magnified would fill the memory.
        boolean isMagnified =
                view.zoom() > fit(view.width(), view.height(), view.scale()).zoom();
        board.paintBox(g, 0, isMagnified ? style.uncached() : style);
        paintPieces(g, scene, style);
        List<Cell> inView = scene.marks().keySet().stream()
                .filter(cell -> isInView(view, cell))
                .toList();
        if (showsNumbers(view)) {
            CellPainter cells = new CellPainter(g, scene, style, view.zoom() / view.scale());
            inView.forEach(cells::paintTile);
            if (scene.plan().problem().metric() != Metric.STEPS) {
                // A move passes cells that are not on its path of boards. The line is faint, so that their numbers
                // show.
                Graphics2D faint = (Graphics2D) g.create();
                faint.setComposite(AlphaComposite.SrcOver.derive(0.4f));
                paintWays(faint, scene, 26);
                faint.dispose();
            }
            inView.forEach(cells::paintNumbers);
            inView.forEach(cells::paintArrow);
        } else {
            paintColors(g, scene, inView);
            paintWays(g, scene, Math.max(30, 2.5 * CELL * view.scale() / view.zoom()));
            paintRings(g, scene, CELL * view.scale() / view.zoom());
        }
        board.paintGoals(g, scene.root(), BlocksPuzzle.NO_PIECE, style);
        if (!scene.path().isEmpty() && showsNumbers(view) && maze.shape().size() > 1) {
            paintFootprint(g, scene);
        }
        g.dispose();
    }

    /** Paints the moving piece over the search, while it is dragged. Its anchor is in columns and rows. */
    public void paintDragged(Graphics2D graphics, MapViewport view, Point2D anchor, PaintStyle style) {
        Graphics2D g = Painting.smooth(graphics);
        g.translate(view.screenX(0), view.screenY(0));
        g.scale(view.zoom() / CELL, view.zoom() / CELL);
        board.paintPiece(g, maze.piece(), anchor, true, style.uncached());
        g.dispose();
    }

    /** During a search the piece that moves is only a tint on the floor, or it would show between the cells. */
    private void paintPieces(Graphics2D g, MazeScene scene, PaintStyle style) {
        for (int piece = 0; piece < scene.root().pieces(); piece++) {
            if (piece == maze.piece() && !scene.marks().isEmpty()) {
                g.setColor(Painting.alpha(CellLook.START.fill(), 0.45));
                maze.puzzle().cellsOf(scene.root(), piece).forEach(cell -> g.fill(board.bounds(cell)));
            } else {
                Cell anchor = maze.puzzle().anchorOf(scene.root(), piece);
                board.paintPiece(g, piece, new Point2D.Double(anchor.column(), anchor.row()), false, style);
            }
        }
    }

    private static boolean isInView(MapViewport view, Cell cell) {
        return Math.abs(cell.column() + 0.5 - view.centreX()) < view.width() / 2.0 / view.zoom() + 1
                && Math.abs(cell.row() + 0.5 - view.centreY()) < view.height() / 2.0 / view.zoom() + 1;
    }

    /** The colour of an expanded cell without numbers, from 0 for the least value to 1 for the greatest. */
    static Color shade(double share) {
        Color middle = new Color(0xF0A088);
        return share < 0.5
                ? Palette.mix(new Color(0xFFF1CC), middle, (float) (2 * share))
                : Palette.mix(middle, new Color(0xB4579E), (float) (2 * share - 1));
    }

    private static void paintColors(Graphics2D g, MazeScene scene, List<Cell> cells) {
        IntSummaryStatistics values = scene.values();
        double range = Math.max(1, values.getMax() - values.getMin());
        for (Cell cell : cells) {
            MazeScene.CellNode mark = requireNonNull(scene.marks().get(cell));
            g.setColor(
                    mark.look().isShaded()
                            ? shade((scene.valueOf(mark) - values.getMin()) / range)
                            : mark.look().solid());
            g.fill(new Rectangle2D.Double(cell.column() * CELL + 2, cell.row() * CELL + 2, CELL - 4, CELL - 4));
        }
    }

    private static void paintWays(Graphics2D g, MazeScene scene, double width) {
        if (!scene.path().equals(scene.solution())) {
            paintLine(g, scene.path(), CellLook.EXPANDING.edge(), width);
        }
        paintLine(g, scene.solution(), CellLook.SOLUTION.edge(), width);
    }

    private static void paintLine(Graphics2D g, List<Cell> cells, Color color, double width) {
        if (cells.size() < 2) {
            return;
        }
        Path2D line = new Path2D.Double();
        line.moveTo(middle(cells.get(0).column()), middle(cells.get(0).row()));
        cells.forEach(cell -> line.lineTo(middle(cell.column()), middle(cell.row())));
        g.setColor(Painting.alpha(Color.WHITE, 0.8));
        g.setStroke(Painting.pen(1.6 * width));
        g.draw(line);
        g.setColor(color);
        g.setStroke(Painting.pen(width));
        g.draw(line);
    }

    /** The start and the board in hand keep a size that can be seen, however small the cells are. */
    private void paintRings(Graphics2D g, MazeScene scene, double pixel) {
        paintDot(g, maze.cellOf(scene.root()), CellLook.START.fill(), pixel);
        if (!scene.path().isEmpty()) {
            Cell last = scene.path().get(scene.path().size() - 1);
            paintDot(g, last, requireNonNull(scene.marks().get(last)).look().edge(), pixel);
        }
    }

    private static void paintDot(Graphics2D g, Cell cell, Color color, double pixel) {
        double radius = Math.max(CELL / 2, 6 * pixel);
        Ellipse2D dot = new Ellipse2D.Double(
                middle(cell.column()) - radius, middle(cell.row()) - radius, 2 * radius, 2 * radius);
        g.setColor(color);
        g.fill(dot);
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(1.6 * pixel));
        g.draw(dot);
    }

    /** Outlines all that a large piece covers on the board in hand. */
    private void paintFootprint(Graphics2D g, MazeScene scene) {
        Area covered = new Area();
        maze.shape()
                .at(scene.path().get(scene.path().size() - 1))
                .forEach(cell -> covered.add(new Area(board.bounds(cell))));
        g.setColor(Palette.SELECTION_EDGE);
        g.setStroke(Painting.pen(10));
        g.draw(covered);
        g.setColor(Color.WHITE);
        g.setStroke(Painting.pen(5));
        g.draw(covered);
    }

    static double middle(int rowOrColumn) {
        return (rowOrColumn + 0.5) * CELL;
    }
}
