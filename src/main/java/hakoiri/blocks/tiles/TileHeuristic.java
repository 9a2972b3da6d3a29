package hakoiri.blocks.tiles;

/** An admissible heuristic that follows one board as its tiles slide. It is 0 only at the goal. */
interface TileHeuristic {
    /** Begins to follow a board, and returns its estimate. */
    int of(int[] board);

    /** What the board's estimate would become if a tile slid into the gap beside it. */
    int after(int[] board, int from, int to, int estimate);

    default void slide(int[] board, int from, int to) {
        Tiles.slide(board, from, to);
    }
}
