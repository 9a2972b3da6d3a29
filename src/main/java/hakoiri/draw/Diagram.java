package hakoiri.draw;

import hakoiri.puzzle.Position;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;

/**
 * A puzzle's start and all that is needed to solve it on paper, as a line drawing in black, white and grey. A cell, or
 * whatever else holds one name or number, is about 100 units wide.
 */
public interface Diagram {
    Color INK = new Color(0x1A1A1A);
    Color DARK = new Color(0x555555);
    Color MEDIUM = new Color(0xA0A0A0);
    Color LIGHT = new Color(0xE8E8E8);

    Dimension size();

    /** Paints from (0, 0) to {@link #size} on white paper. It may change the graphics' settings. */
    void paint(Graphics2D g, PaintStyle style);

    /** The size of one position alone. */
    Dimension positionSize();

    /** Paints a position from (0, 0) to {@link #positionSize}. */
    void paintPosition(Graphics2D g, Position position, PaintStyle style);
}
