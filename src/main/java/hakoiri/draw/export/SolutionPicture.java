package hakoiri.draw.export;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.PuzzlePainter;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;

/** A solution as a sheet of numbered cards. Each shows a board with the next move as an arrow, and the last shows the win. */
public final class SolutionPicture implements Picture {
    private static final int MAX_CARDS = 300;

    /** The cards of a big box are big, so fewer of them fit. */
    private static final int MAX_PIXELS = 30_000_000;

    private static final double SCALE = 0.4;
    private static final int MAX_BOARD_SIDE = 1400;
    private static final int MIN_CARD_WIDTH = 230;
    private static final int MIN_WIDTH = 640;
    private static final int CAPTION = 40;
    private static final int GAP = 14;
    private static final int NOTE = 30;

    /** Up to so many cards stand in one row. */
    private static final int SHORT_ROW = 4;

    /** The height of an A4 page over its width. */
    private static final double PAPER_RATIO = Math.sqrt(2);

    private static final Color WON = new Color(0x23702F);

    private final String title;
    private final Phrase verdict;
    private final Puzzle puzzle;
    private final MoveSequence solution;
    private final PuzzlePainter painter;
    private final PaintStyle style;
    private final Dimension card;
    private final int cards;
    private final int columns;

    /** The verdict says how long the solution is, and whether it is a shortest one. */
    public SolutionPicture(
            String title,
            Phrase verdict,
            Puzzle puzzle,
            MoveSequence solution,
            PuzzlePainter painter,
            PaintStyle style) {
        this.title = title;
        this.verdict = verdict;
        this.puzzle = puzzle;
        this.solution = solution;
        this.painter = painter;
        this.style = style;
        Dimension board = Page.scaled(painter.naturalSize(), SCALE, MAX_BOARD_SIDE);
        card = new Dimension(Math.max(MIN_CARD_WIDTH, board.width), CAPTION + board.height);
        cards = Math.min(solution.length() + 1, Math.min(MAX_CARDS, MAX_PIXELS / (card.width * card.height)));
        int fillingPaper = (int) Math.ceil(Math.sqrt(cards * card.getHeight() / card.getWidth() / PAPER_RATIO));
        columns = Math.min(cards, Math.max(cards <= SHORT_ROW ? cards : 3, fillingPaper));
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Dimension size() {
        int rows = (cards + columns - 1) / columns;
        return new Dimension(
                Math.max(MIN_WIDTH, 2 * Page.MARGIN + columns * (card.width + GAP) - GAP),
                Page.TOP + rows * (card.height + GAP) - GAP + Page.MARGIN + (note().isPresent() ? NOTE : 0));
    }

    @Override
    public Optional<Phrase> note() {
        return cards < solution.length()
                ? Optional.of(Phrase.of("picture.firstMoves", cards, solution.length()))
                : Optional.empty();
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        Page.paint(g, size(), title, style.text().get(verdict), style);
        for (int index = 0; index < cards; index++) {
            Graphics2D inCard = (Graphics2D) g.create();
            inCard.translate(
                    Page.MARGIN + index % columns * (card.width + GAP),
                    Page.TOP + index / columns * (card.height + GAP));
            paintCard(inCard, index);
            inCard.dispose();
        }
        g.setColor(Page.QUIET);
        g.setFont(style.font(Font.PLAIN, 17));
        note().ifPresent(cut -> g.drawString(style.text().get(cut), Page.MARGIN, size().height - Page.MARGIN));
        g.dispose();
    }

    private void paintCard(Graphics2D g, int index) {
        boolean isWin = index == solution.length();
        g.setColor(isWin ? WON : Page.RULE);
        g.setStroke(Painting.pen(isWin ? 2 : 1.2));
        g.draw(new RoundRectangle2D.Double(0, 0, card.width, card.height, 14, 14));
        paintCaption(g, index, isWin);
        g.translate(0, CAPTION - 2);
        Dimension area = new Dimension(card.width, card.height - CAPTION);
        // Dolls on a hundred small boards would hide the arrows, and make an SVG several times as large.
        painter.paintStill(g, area, solution.after(index), style.withPlainLetters(true));
        if (!isWin) {
            painter.paintMove(g, area, solution.after(index), solution.move(index));
        }
    }

    private void paintCaption(Graphics2D g, int index, boolean isWin) {
        g.setColor(isWin ? WON : Palette.TEXT);
        g.fill(new RoundRectangle2D.Double(12, 11, 38, 26, 26, 26));
        g.setColor(Color.WHITE);
        if (isWin) {
            g.setStroke(Painting.pen(3));
            g.drawPolyline(new int[] {24, 29, 38}, new int[] {24, 29, 19}, 3);
        } else {
            Painting.centre(g, Integer.toString(index + 1), style.font(Font.BOLD, 15), 31, 24, 30);
        }
        String words = style.text()
                .get(isWin ? Phrase.of("picture.solved") : puzzle.wording().describe(solution.move(index)));
        int room = card.width - 66;
        g.setColor(isWin ? WON : Palette.TEXT);
        g.setFont(style.font(isWin ? Font.BOLD : Font.PLAIN, 14));
        // A long move takes two smaller lines, broken at a space.
        if (g.getFontMetrics().stringWidth(words) <= room) {
            g.drawString(words, 58, 29);
        } else {
            g.setFont(style.font(Font.PLAIN, 12));
            int end = Math.max(
                    0, words.lastIndexOf(' ', Painting.clip(g, words, room).length() - 1));
            g.drawString(words.substring(0, end), 58, 22);
            g.drawString(Painting.clip(g, words.substring(end).strip(), room), 58, 36);
        }
    }
}
