package hakoiri.draw;

import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import java.awt.Dimension;
import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;

/**
 * Paints the positions of one puzzle. Each method scales and centres its picture in an area whose top left corner is the
 * origin, paints no background, and leaves the graphics' settings as they were. A painter keeps caches, so reuse it, and
 * use it from one thread only.
 */
public interface PuzzlePainter {

    /** The size of the still picture at a scale of 1, margins included. It also gives the aspect ratio. */
    Dimension naturalSize();

    /** Paints a position in full detail, with nothing selected. */
    void paintStill(Graphics2D g, Dimension area, Position position, PaintStyle style);

    /** Paints a move from this position as an arrow, over a still picture in the same area. */
    void paintMove(Graphics2D g, Dimension area, Position position, Move move);

    /** The size of a thumbnail at a scale of 1, which has no margins. */
    Dimension thumbnailSize();

    /** Paints a simplified picture quickly. If the move that led to the position is given, its piece and way are marked. */
    void paintThumbnail(Graphics2D g, Dimension area, Position position, @Nullable Move arrival);

    /** The start as it is printed on a sheet of many. */
    Diagram diagram();
}
