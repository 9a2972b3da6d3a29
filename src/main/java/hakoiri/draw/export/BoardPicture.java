package hakoiri.draw.export;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.Painting;
import hakoiri.draw.PuzzlePainter;
import hakoiri.puzzle.Position;
import hakoiri.text.Phrase;
import java.awt.Dimension;
import java.awt.Graphics2D;

/** One board under its title. */
public final class BoardPicture implements Picture {
    private static final double SCALE = 1.25;
    private static final int MAX_SIDE = 2400;
    private static final int MIN_WIDTH = 640;

    private final String title;
    private final Phrase subtitle;
    private final Position position;
    private final PuzzlePainter painter;
    private final PaintStyle style;
    private final Dimension board;

    public BoardPicture(String title, Phrase subtitle, Position position, PuzzlePainter painter, PaintStyle style) {
        this.title = title;
        this.subtitle = subtitle;
        this.position = position;
        this.painter = painter;
        this.style = style;
        board = Page.scaled(painter.naturalSize(), SCALE, MAX_SIDE);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Dimension size() {
        return new Dimension(Math.max(MIN_WIDTH, board.width), Page.TOP + board.height);
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        Page.paint(g, size(), title, style.text().get(subtitle), style);
        g.translate(0, Page.TOP - 8);
        painter.paintStill(g, new Dimension(size().width, board.height), position, style);
        g.dispose();
    }
}
