package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.doll.Casting;
import hakoiri.draw.doll.Doll;
import hakoiri.draw.doll.Expression;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Paints what is on top of a piece: its pattern, its doll, its letter and its crest. The smaller the piece, the less of them. */
final class PieceDecoration {
    private static final double MIN_CELL_PIXELS_FOR_NAMES = 54;
    private static final double MIN_CELL_PIXELS_FOR_PATTERNS = 50;
    private static final double MIN_CELL_PIXELS_FOR_DOLLS = 36;
    private static final double MIN_CELL_PIXELS_FOR_ORDINALS = 20;
    private static final double MIN_LETTER_PIXELS = 11;
    private static final double SUBSCRIPT_SIZE = 0.72;
    /** As a fraction of the size of the letter on it. */
    private static final double CREST_RADIUS = 0.66;

    /** All that can differ between two pieces of one shape and fabric, so that equal ones share a cached image. */
    record Appearance(String name, int ordinal, @Nullable Doll doll, String caption, boolean hasPattern) {}

    private final BlocksPuzzle puzzle;
    private final List<ShapeGeometry> shapes;
    private @Nullable Map<Integer, Doll> dolls;

    PieceDecoration(BlocksPuzzle puzzle, List<ShapeGeometry> shapes) {
        this.puzzle = puzzle;
        this.shapes = shapes;
    }

    /** What there is room for at the scale of the graphics. */
    Appearance contentOf(Graphics2D g, int index, PieceState state, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        double cellPixels = cellPixels(g, style);
        Doll doll = null;
        String caption = "";
        if (style.plainLetters()) {
            boolean hasRoom = cellPixels >= MIN_CELL_PIXELS_FOR_NAMES
                    && (!piece.isMaiden() || shapes.get(index).isLargeRectangle());
            caption = puzzle.relativeOf(index)
                    .filter(relative -> hasRoom)
                    .map(relative -> style.text().get(relative.phrase()))
                    .orElse("");
        } else if (piece.isMaiden() || cellPixels >= MIN_CELL_PIXELS_FOR_DOLLS) {
            doll = dolls().get(index);
        }
        // A number needs only enough pixels, however much the user has enlarged everything else.
        boolean showsOrdinal = cellPixels * style.uiScale() >= MIN_CELL_PIXELS_FOR_ORDINALS;
        return new Appearance(
                piece.name(),
                showsOrdinal ? puzzle.wording().ordinalOf(index) : 0,
                doll != null && state == PieceState.LEAVING ? doll.with(Expression.DELIGHTED) : doll,
                caption,
                !style.plainLetters() && cellPixels >= MIN_CELL_PIXELS_FOR_PATTERNS);
    }

    /** Most painters draw only thumbnails, and never need the dolls. */
    private Map<Integer, Doll> dolls() {
        if (dolls == null) {
            dolls = Casting.of(puzzle);
        }
        return dolls;
    }

    private static double cellPixels(Graphics2D g, PaintStyle style) {
        return g.getTransform().getScaleX() * Outline.CELL / style.uiScale();
    }

    void paint(Graphics2D g, int index, Appearance content, PaintStyle style) {
        Piece piece = puzzle.pieces().get(index);
        if (content.hasPattern()) {
            Fabric.of(puzzle, index)
                    .paintPattern(g, piece.shape().cells(), shapes.get(index).outline());
        }
        Doll doll = content.doll();
        if (doll == null) {
            paintPlainLabel(g, index, content, style);
            return;
        }
        DollLayout layout = DollLayout.of(piece.shape());
        Graphics2D figure = (Graphics2D) g.create();
        figure.translate(layout.face().getX(), layout.face().getY());
        figure.scale(layout.scale(), layout.scale());
        doll.paint(figure, (layout.floor() - layout.face().getY()) / layout.scale());
        figure.dispose();
        Point2D at = layout.letter();
        // The letter is the key that selects the piece, so it shrinks less than the doll does.
        double readable = MIN_LETTER_PIXELS * Outline.CELL / cellPixels(g, style);
        double size = Math.min(Math.max(layout.letterSize(), readable), 1.3 * layout.letterSize());
        Optional<Crest> crest = Crest.of(puzzle, index);
        if (crest.isPresent()) {
            // A crest is taller than a letter, and must stay below the piece's upper edge.
            Point2D inside = new Point2D.Double(at.getX() + 2, Math.max(at.getY(), CREST_RADIUS * size + 11));
            paintOnCrest(g, crest.get(), content, inside, size);
            return;
        }
        if (layout.isLetterOnDoll()) {
            g.setColor(Palette.CREAM);
            g.fill(new Ellipse2D.Double(at.getX() - 23, at.getY() - 23, 46, 46));
        }
        g.setColor(piece.isMaiden() && !layout.isLetterOnDoll() ? Palette.CREAM : Palette.TEXT);
        paintLetter(g, content, at, size, 1.4 * size);
    }

    /** Paints only the letter, on its crest if it has one. */
    void paintName(Graphics2D g, int index, Appearance content, Point2D at, double size) {
        g.setColor(index == puzzle.maiden() ? Palette.CREAM : Palette.TEXT);
        Crest.of(puzzle, index)
                .ifPresentOrElse(
                        crest -> paintOnCrest(g, crest, content, at, size),
                        () -> paintLetter(g, content, at, size, 1.4 * size));
    }

    private void paintPlainLabel(Graphics2D g, int index, Appearance content, PaintStyle style) {
        boolean isMaiden = puzzle.pieces().get(index).isMaiden();
        Point2D at = shapes.get(index).labelCentre();
        boolean isLarge = shapes.get(index).isLargeRectangle();
        double scale = isMaiden && isLarge ? 1.7 : 1;
        Optional<Crest> crest = Crest.of(puzzle, index);
        if (crest.isPresent()) {
            boolean hasCaption = !content.caption().isEmpty();
            Point2D raised = new Point2D.Double(at.getX(), at.getY() - (hasCaption ? 13 * scale : 0));
            paintOnCrest(g, crest.get(), content, raised, (hasCaption ? 28 : 42) * scale);
            g.setColor(isMaiden ? Palette.CREAM : Palette.TEXT);
            if (hasCaption) {
                paintCaption(g, content, at, scale, style);
            }
            return;
        }
        if (isMaiden) {
            double radius = isLarge ? 66 : 33;
            g.setColor(Painting.alpha(Palette.lighter(Palette.DOOR, 0.4), 0.8));
            g.setStroke(Painting.pen(2.2));
            g.draw(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
        g.setColor(isMaiden ? Palette.CREAM : Palette.TEXT);
        if (content.caption().isEmpty()) {
            boolean isSmall = cellPixels(g, style) < MIN_CELL_PIXELS_FOR_DOLLS;
            paintLetter(g, content, at, (isSmall ? 50 : 40) * scale, 74 * scale);
            return;
        }
        paintLetter(g, content, new Point2D.Double(at.getX(), at.getY() - 9 * scale), 35 * scale, 74 * scale);
        paintCaption(g, content, at, scale, style);
    }

    private static void paintCaption(Graphics2D g, Appearance content, Point2D at, double scale, PaintStyle style) {
        Font font = style.font(Font.PLAIN, scale > 1 ? 19 : 16.5);
        Painting.centre(g, content.caption(), font, at.getX(), at.getY() + 21 * scale - (scale - 1) * 4, 82 * scale);
    }

    private static void paintOnCrest(Graphics2D g, Crest crest, Appearance content, Point2D at, double size) {
        Shape plate = crest.around(at, CREST_RADIUS * size);
        g.setColor(Palette.CREAM);
        g.fill(plate);
        g.setColor(Palette.darker(crest.fabric().color(), 0.55));
        g.setStroke(Painting.pen(0.08 * size));
        g.draw(plate);
        g.setColor(Palette.TEXT);
        paintLetter(g, content, at, 0.9 * size, size);
    }

    /** The ordinal is set as small digits, because the subscripts of a font are too small to read on a board. */
    private static void paintLetter(Graphics2D g, Appearance content, Point2D at, double size, double maxWidth) {
        Font font = Painting.serif(size);
        if (content.ordinal() == 0) {
            Painting.centre(g, content.name(), font, at.getX(), at.getY(), maxWidth);
            return;
        }
        String digits = Integer.toString(content.ordinal());
        Font small = Painting.serif(size * SUBSCRIPT_SIZE);
        double nameWidth =
                font.getStringBounds(content.name(), g.getFontRenderContext()).getWidth();
        double digitsWidth =
                small.getStringBounds(digits, g.getFontRenderContext()).getWidth();
        double shrink = Math.min(1, maxWidth / (nameWidth + digitsWidth));
        Painting.centre(g, content.name(), font, at.getX() - shrink * digitsWidth / 2, at.getY(), shrink * nameWidth);
        Painting.centre(
                g, digits, small, at.getX() + shrink * nameWidth / 2, at.getY() + size * 0.24, shrink * digitsWidth);
    }
}
