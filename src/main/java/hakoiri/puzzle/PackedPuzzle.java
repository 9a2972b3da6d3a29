package hakoiri.puzzle;

import hakoiri.search.SearchSpace;

/** A search space that can also say which of its boards a position is. */
public interface PackedPuzzle extends SearchSpace {
    long[] pack(Position position);
}
