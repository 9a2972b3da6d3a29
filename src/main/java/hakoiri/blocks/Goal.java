package hakoiri.blocks;

import hakoiri.puzzle.Position;
import java.util.List;

/**
 * A place that must be filled for a win.
 *
 * @param piece the piece that is drawn there, which gives the shape
 * @param fillers the pieces that may stand there: only that one, unless the level's goals go by shape
 */
public record Goal(Cell anchor, int piece, List<Integer> fillers) {
    public boolean isMet(Position position) {
        for (int filler : fillers) {
            if (position.placeOf(filler) == anchor.place()) {
                return true;
            }
        }
        return false;
    }
}
