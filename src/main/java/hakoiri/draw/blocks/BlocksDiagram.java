package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A box with its lettered pieces. If the level has a goal, a smaller box on the right shows it. */
final class BlocksDiagram implements Diagram {
    private static final int CELL = Outline.CELL;
    private static final int WALL = 14;
    private static final int DOOR_DEPTH = 44;
    private static final double GOAL_SCALE = 0.6;
    private static final int GOAL_GAP = 20;
    private static final int GOAL_CAPTION = 60;

    private final BlocksPuzzle puzzle;
    private final Box box;
    private final List<ShapeGeometry> shapes;
    private final int margin;

    /** The size of one box, with its margin. */
    private final Dimension board;

    BlocksDiagram(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        box = puzzle.box();
        shapes = ShapeGeometry.ofPieces(puzzle);
        margin = box.hasDoor() ? DOOR_DEPTH : WALL + 2;
        board = new Dimension(box.columns() * CELL + 2 * margin, box.rows() * CELL + 2 * margin);
    }

    @Override
    public Dimension size() {
        return puzzle.hasGoal()
                ? new Dimension(
                        board.width + GOAL_GAP + (int) Math.ceil(GOAL_SCALE * board.width),
                        Math.max(board.height, GOAL_CAPTION + (int) Math.ceil(GOAL_SCALE * board.height)))
                : new Dimension(board);
    }

    @Override
    public void paint(Graphics2D g, PaintStyle style) {
        Graphics2D start = (Graphics2D) g.create();
        start.translate(0, size().height - board.height);
        paintBoard(start, piece -> puzzle.pieces().get(piece).start(), true, style.font(Font.BOLD, 50));
        start.dispose();
        if (puzzle.hasGoal()) {
            double width = GOAL_SCALE * board.width;
            g.translate(board.width + GOAL_GAP, size().height - GOAL_SCALE * board.height);
            g.setColor(INK);
            Painting.centre(
                    g,
                    style.text().get("board.goal"),
                    style.font(Font.PLAIN, 42),
                    width / 2,
                    -GOAL_CAPTION / 2.0,
                    width);
            g.scale(GOAL_SCALE, GOAL_SCALE);
            paintBoard(
                    g, piece -> puzzle.pieces().get(piece).goal(), !puzzle.goalsByShape(), style.font(Font.BOLD, 60));
        }
    }

    @Override
    public Dimension positionSize() {
        return new Dimension(board);
    }

    @Override
    public void paintPosition(Graphics2D g, Position position, PaintStyle style) {
        paintBoard(g, piece -> puzzle.anchorOf(position, piece), true, style.font(Font.BOLD, 62));
    }

    /** A piece with no anchor is left out. The maiden is named even where the others are not. */
    private void paintBoard(Graphics2D g, IntFunction<@Nullable Cell> anchorOf, boolean namesAll, Font font) {
        g.translate(margin, margin);
        paintBox(g, font);
        for (int index = 0; index < shapes.size(); index++) {
            Piece piece = puzzle.pieces().get(index);
            Cell anchor = anchorOf.apply(index);
            if (anchor != null) {
                Graphics2D atAnchor = (Graphics2D) g.create();
                atAnchor.translate(anchor.column() * CELL, anchor.row() * CELL);
                paintPiece(atAnchor, index, anchor);
                if (namesAll || piece.isMaiden()) {
                    Point2D centre = shapes.get(index).labelCentre();
                    atAnchor.setColor(piece.isMaiden() ? Color.WHITE : INK);
                    Painting.centre(atAnchor, puzzle.wording().labelOf(index), font, centre.getX(), centre.getY(), 74);
                }
                atAnchor.dispose();
            }
        }
    }

    private void paintBox(Graphics2D g, Font font) {
        List<Cell> open = cellsOf(Terrain::isOpen);
        if (open.size() < box.area()) {
            g.setColor(MEDIUM);
            g.fill(new RoundRectangle2D.Double(
                    -WALL, -WALL, box.columns() * CELL + 2 * WALL, box.rows() * CELL + 2 * WALL, 2 * WALL, 2 * WALL));
        }
        // The floor then covers the inner half of this line, and a door all of it.
        g.setColor(INK);
        g.setStroke(Painting.pen(2 * WALL));
        g.draw(Outline.of(open, 0, 0));
        Area floor = new Area(Outline.of(cellsOf(terrain -> terrain != Terrain.WALL), 0, 0));
        floor.intersect(new Area(new Rectangle(-margin, -margin, board.width, board.height)));
        g.setColor(Color.WHITE);
        g.fill(floor);
        for (Cell cell : open) {
            paintFloor(g, cell, font);
        }
    }

    private List<Cell> cellsOf(Predicate<Terrain> test) {
        return box.cellsWithWall().stream()
                .filter(cell -> test.test(box.at(cell)))
                .toList();
    }

    /** A dot lets empty cells be counted, and an S marks each door beside the cell. */
    private void paintFloor(Graphics2D g, Cell cell, Font font) {
        double x = Outline.middle(cell.column());
        double y = Outline.middle(cell.row());
        if (box.at(cell) == Terrain.GATE) {
            paintHatching(g, cell);
        } else {
            g.setColor(MEDIUM);
            g.fill(new Ellipse2D.Double(x - 4, y - 4, 8, 8));
        }
        g.setColor(INK);
        for (Direction way : Direction.values()) {
            if (box.at(cell.next(way)) == Terrain.DOOR) {
                Painting.centre(g, "S", font.deriveFont(50f), x + 72 * way.columns(), y + 72 * way.rows(), DOOR_DEPTH);
            }
        }
    }

    private static void paintHatching(Graphics2D g, Cell cell) {
        int x = cell.column() * CELL + 14;
        int y = cell.row() * CELL + 14;
        int side = CELL - 28;
        g.setColor(MEDIUM);
        g.setStroke(Painting.pen(4));
        for (int along = side / 3; along <= side; along += side / 3) {
            g.drawLine(x + along, y, x, y + along);
            g.drawLine(x + side, y + side - along, x + side - along, y + side);
        }
    }

    /** The origin is the corner of the anchor cell. */
    private void paintPiece(Graphics2D g, int index, Cell anchor) {
        Piece piece = puzzle.pieces().get(index);
        Path2D outline = shapes.get(index).thumbnailOutline();
        g.setColor(piece.isMaiden() ? DARK : LIGHT);
        g.fill(outline);
        g.setColor(INK);
        g.setStroke(Painting.pen(3.5));
        g.draw(outline);
        if (piece.isLengthwise()) {
            Cell last = piece.shape().cells().get(piece.shape().size() - 1);
            Direction way = piece.shape().isFlat() ? Direction.RIGHT : Direction.DOWN;
            g.setColor(piece.isMaiden() ? Color.WHITE : DARK);
            paintEnd(g, new Cell(0, 0), way.opposite());
            paintEnd(g, last, way);
        }
        // A gate must show through the maiden who stands on it.
        for (Cell offset : piece.shape().cells()) {
            if (box.at(anchor.plus(offset)) == Terrain.GATE) {
                paintHatching(g, offset);
            }
        }
    }

    private static void paintEnd(Graphics2D g, Cell cell, Direction way) {
        g.fill(Painting.chevron(
                Outline.middle(cell.column()) + 22 * way.columns(),
                Outline.middle(cell.row()) + 22 * way.rows(),
                way,
                14));
    }
}
