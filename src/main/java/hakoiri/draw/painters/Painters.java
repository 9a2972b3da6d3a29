package hakoiri.draw.painters;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.blocks.BlocksPainter;
import hakoiri.draw.lock.LockPainter;
import hakoiri.puzzle.Puzzle;
import hakoiri.wheels.Lock;

/** Gives each kind of puzzle its painter. */
public final class Painters {
    private Painters() {}

    public static PuzzlePainter of(Puzzle puzzle) {
        if (puzzle instanceof BlocksPuzzle blocks) {
            return new BlocksPainter(blocks);
        }
        if (puzzle instanceof Lock lock) {
            return new LockPainter(lock);
        }
        throw new IllegalArgumentException("no painter for " + puzzle.getClass());
    }
}
