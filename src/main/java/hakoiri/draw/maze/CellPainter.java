package hakoiri.draw.maze;

import static java.util.Objects.requireNonNull;

import hakoiri.blocks.Cell;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.tree.StepText;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** Paints the cells of a maze that are large enough for numbers, layer by layer. A cell is 100 units wide. */
final class CellPainter {
    /** Cells of fewer pixels have room for one number only. */
    private static final double LEAST_FOR_SUM = 36;

    /** Cells of fewer pixels have no room for the node's own number. */
    private static final double LEAST_FOR_LABEL = 50;

    private static final double HALF = 46;
    private static final Color ARROW = new Color(0x4A3C2E);

    private final Graphics2D g;
    private final MazeScene scene;
    private final PaintStyle style;
    private final double pixels;

    CellPainter(Graphics2D g, MazeScene scene, PaintStyle style, double pixels) {
        this.g = g;
        this.scene = scene;
        this.style = style;
        this.pixels = pixels;
    }

    void paintTile(Cell cell) {
        CellLook look = markAt(cell).look();
        boolean isInHand = !scene.path().isEmpty()
                && scene.path().get(scene.path().size() - 1).equals(cell);
        if (isInHand) {
            g.setColor(Color.WHITE);
            g.fill(tile(cell, -6));
        }
        g.setColor(
                isStart(cell) && (look == CellLook.EXPANDED || look == CellLook.PATH)
                        ? CellLook.START.edge()
                        : look.edge());
        g.fill(tile(cell, 0));
        g.setColor(faceOf(cell).fill());
        g.fill(tile(cell, look == CellLook.EXPANDING ? 8 : look == CellLook.PATH ? 3 : 5));
    }

    void paintNumbers(Cell cell) {
        MazeScene.CellNode mark = markAt(cell);
        double x = MazePainter.middle(cell.column());
        double y = MazePainter.middle(cell.row());
        boolean hasSum = scene.showsSum() && pixels >= LEAST_FOR_SUM;
        boolean hasLabel = pixels >= LEAST_FOR_LABEL && mark.node() != SearchTree.NONE;
        boolean hasCopies = pixels >= LEAST_FOR_SUM && mark.copies() > 1;
        double down = (hasLabel || hasCopies ? 6 : 0) - (hasSum ? 9 : 0);
        Color ink = faceOf(cell).ink();
        g.setColor(ink);
        Painting.centre(
                g, Integer.toString(scene.valueOf(mark)), style.font(Font.BOLD, hasSum ? 33 : 40), x, y + down, 66);
        g.setColor(Painting.alpha(ink, 0.8));
        if (hasSum) {
            Painting.centre(
                    g, mark.g() + "+" + mark.h(), style.font(Font.PLAIN, hasLabel ? 21 : 24), x, y + down + 27, 78);
        }
        if (hasCopies) {
            Painting.centre(g, "×" + mark.copies(), style.font(Font.BOLD, 18), x + 22, y - 28, 32);
        }
        if (hasLabel) {
            g.setColor(Painting.alpha(ink, 0.62));
            Painting.centre(g, StepText.label(mark.node()), style.font(Font.PLAIN, 15), x - 22, y - 29, 32);
        }
    }

    /** An arrowhead on the edge that faces the parent. */
    void paintArrow(Cell cell) {
        MazeScene.CellNode mark = markAt(cell);
        mark.parent().map(parent -> parent.minus(cell)).ifPresent(towards -> {
            double reach = 50.0 / Math.max(Math.abs(towards.row()), Math.abs(towards.column()));
            AffineTransform place = AffineTransform.getTranslateInstance(
                    MazePainter.middle(cell.column()) + reach * towards.column(),
                    MazePainter.middle(cell.row()) + reach * towards.row());
            place.rotate(towards.column(), towards.row());
            Path2D head = new Path2D.Double();
            head.moveTo(10, 0);
            head.lineTo(-8, 10);
            head.lineTo(-8, -10);
            head.closePath();
            head.transform(place);
            g.setColor(Palette.CREAM);
            g.setStroke(Painting.pen(4));
            g.draw(head);
            g.setColor(
                    switch (mark.look()) {
                        case SOLUTION -> Palette.darker(CellLook.SOLUTION.edge(), 0.15);
                        case PATH, EXPANDING -> Palette.darker(CellLook.EXPANDING.edge(), 0.08);
                        default -> ARROW;
                    });
            g.fill(head);
        });
    }

    private MazeScene.CellNode markAt(Cell cell) {
        return requireNonNull(scene.marks().get(cell));
    }

    private boolean isStart(Cell cell) {
        return cell.equals(scene.maze().cellOf(scene.root()));
    }

    private CellLook faceOf(Cell cell) {
        return isStart(cell) ? CellLook.START : markAt(cell).look();
    }

    private static RoundRectangle2D tile(Cell cell, double inset) {
        double half = HALF - inset;
        double corner = 22 - 2 * inset;
        return new RoundRectangle2D.Double(
                MazePainter.middle(cell.column()) - half,
                MazePainter.middle(cell.row()) - half,
                2 * half,
                2 * half,
                corner,
                corner);
    }
}
