package hakoiri.puzzle.packed;

import hakoiri.engine.PackedSpace;
import hakoiri.puzzle.Position;

/** A search space that can also translate between its boards and positions. */
public interface PackedPuzzle extends PackedSpace {
    long[] pack(Position position);

    /** A position that packs to this board. Which of two like pieces stands where is arbitrary. */
    Position unpack(long[] words, int at);

    /** A number that like pieces share, and no others. */
    default int kindOf(int piece) {
        return piece;
    }
}
