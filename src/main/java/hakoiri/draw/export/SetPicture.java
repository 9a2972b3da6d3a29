package hakoiri.draw.export;

import hakoiri.draw.Diagram;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A set of levels on one printed page, as a grid of numbered cards. Lengths are in fifths of a millimetre. */
public final class SetPicture implements Picture {
    public static final int MAX_BOARDS = 100;

    private static final int WIDTH = Page.PRINTED.width - 2 * Page.MARGIN;
    private static final int HEIGHT = Page.PRINTED.height - Page.TOP - Page.MARGIN;

    /** A cell is then 2 mm wide, and its letter about 3 points high. */
    private static final double LEAST_LEGIBLE_SCALE = 0.1;

    /** A cell is then 17 mm wide. */
    private static final double MAX_SCALE = 0.85;

    /** A small board is enlarged only so much beyond the scale of the median one, so that the page looks even. */
    private static final double MAX_ENLARGEMENT = 1.15;

    /** One level. The unit is the key of the phrase that names what it counts. */
    public record Card(String title, String unit, Diagram diagram) {}

    /** The page divided into equal cards. The caption and the spacing grow with the cards. */
    private record CardGrid(int columns, int rows) {
        double width() {
            return (double) WIDTH / columns;
        }

        double height() {
            return (double) HEIGHT / rows;
        }

        double fontSize() {
            return Math.min(22, 4 + Math.min(width(), height()) / 20);
        }

        /** Where the diagram may go, measured from the corner of its card. */
        Rectangle2D room() {
            double side = 0.7 * fontSize();
            double top = 2.5 * fontSize();
            return new Rectangle2D.Double(side, top, width() - 2 * side, height() - top - side);
        }

        double scaleOf(Card card) {
            Dimension size = card.diagram().size();
            return Math.max(1e-4, Math.min(room().getWidth() / size.width, room().getHeight() / size.height));
        }
    }

    private final String title;
    private final List<Card> cards;
    private final PaintStyle style;
    private final CardGrid grid;
    private final double maxScale;

    /** There are from 1 to {@link #MAX_BOARDS} cards. */
    public SetPicture(String title, List<Card> cards, PaintStyle style) {
        this.title = title;
        this.cards = List.copyOf(cards);
        this.style = style;
        grid = largestGrid(cards);
        double[] scales = cards.stream().mapToDouble(grid::scaleOf).sorted().toArray();
        maxScale = Math.min(MAX_SCALE, MAX_ENLARGEMENT * scales[scales.length / 2]);
    }

    /** The grid in which the geometric mean of the diagrams' scales is greatest. */
    private static CardGrid largestGrid(List<Card> cards) {
        return IntStream.rangeClosed(1, cards.size())
                .mapToObj(columns -> new CardGrid(columns, (cards.size() + columns - 1) / columns))
                .max(Comparator.comparingDouble(grid -> cards.stream()
                        .mapToDouble(card -> Math.log(grid.scaleOf(card)))
                        .sum()))
                .orElseThrow();
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Dimension size() {
        return Page.printedPixels();
    }

    @Override
    public boolean isPrintedPage() {
        return true;
    }

    /** The index of the first card that would be too small to read on paper. Such a sheet is also slow to paint. */
    public OptionalInt firstIllegible() {
        return IntStream.range(0, cards.size())
                .filter(index -> grid.scaleOf(cards.get(index)) < LEAST_LEGIBLE_SCALE)
                .findFirst();
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        g.scale(Page.PIXELS_PER_UNIT, Page.PIXELS_PER_UNIT);
        Page.paint(g, Page.PRINTED, title, style.text().get(subtitle()), style);
        for (int index = 0; index < cards.size(); index++) {
            int row = index / grid.columns();
            Graphics2D inCard = (Graphics2D) g.create();
            inCard.translate(Page.MARGIN + index % grid.columns() * grid.width(), Page.TOP + row * grid.height());
            paintCaption(inCard, index);
            paintDiagram(inCard, cards.get(index));
            inCard.dispose();
        }
        g.dispose();
    }

    private Phrase subtitle() {
        List<String> units = cards.stream().map(Card::unit).distinct().toList();
        return units.size() == 1
                ? Phrase.of(
                        "sheet.countedIn",
                        cards.size(),
                        style.text().get(units.get(0)).toLowerCase(Locale.ROOT))
                : Phrase.of("sheet.boards", cards.size());
    }

    /** Paints the frame, along which the card may be cut out, with the number and the title. */
    private void paintCaption(Graphics2D g, int index) {
        double em = grid.fontSize();
        g.setColor(Diagram.MEDIUM);
        g.setStroke(Painting.pen(0.6));
        g.draw(new RoundRectangle2D.Double(em / 4, em / 4, grid.width() - em / 2, grid.height() - em / 2, em, em));
        RoundRectangle2D badge =
                new RoundRectangle2D.Double(0.7 * em, 0.7 * em, 2.1 * em, 1.5 * em, 0.7 * em, 0.7 * em);
        g.setColor(Diagram.INK);
        g.fill(badge);
        g.setColor(Color.WHITE);
        String number = Integer.toString(index + 1);
        Painting.centre(g, number, style.font(Font.BOLD, em), badge.getCenterX(), badge.getCenterY(), 1.8 * em);

        // A long title is set smaller before it is cut, because its end often tells it from the others.
        String name = Text.plain(cards.get(index).title());
        double left = badge.getMaxX() + 0.4 * em;
        double room = grid.room().getMaxX() - left;
        double width = style.font(Font.PLAIN, em)
                .getStringBounds(name, g.getFontRenderContext())
                .getWidth();
        double size = em * Math.max(0.65, Math.min(1, (room - 2) / width));
        g.setColor(Diagram.INK);
        g.setFont(style.font(Font.PLAIN, size));
        g.drawString(Painting.clip(g, name, (int) room), (float) left, (float) (badge.getCenterY() + 0.36 * size));
    }

    private void paintDiagram(Graphics2D g, Card card) {
        double scale = Math.min(maxScale, grid.scaleOf(card));
        Dimension size = card.diagram().size();
        g.translate(grid.room().getCenterX(), grid.room().getCenterY());
        g.scale(scale, scale);
        g.translate(-size.width / 2.0, -size.height / 2.0);
        card.diagram().paint(g, style);
    }
}
