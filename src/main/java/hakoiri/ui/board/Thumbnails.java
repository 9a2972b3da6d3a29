package hakoiri.ui.board;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.wheels.Lock;
import java.awt.Dimension;
import java.awt.Graphics2D;

/** Paints small pictures of one puzzle's positions. */
public interface Thumbnails {
    int NO_HIGHLIGHT = -1;

    /** Fills an area whose corner is at the origin, and makes one piece stand out. */
    void paint(Graphics2D g, Dimension area, Position position, int highlighted);

    static Thumbnails of(Puzzle puzzle) {
        return puzzle instanceof Lock lock ? new LockPainter(lock) : new BlocksPainter((BlocksPuzzle) puzzle);
    }
}
