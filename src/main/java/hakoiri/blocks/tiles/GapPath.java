package hakoiri.blocks.tiles;

import hakoiri.engine.IntList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The cells that the gap enters, as it slides the tiles of a board. A part that comes back to an earlier board is cut out, since
 * whoever follows a solution by looking the board up would go round it for ever.
 */
final class GapPath {
    private final int[] board;
    private final IntList cells = new IntList();

    /** The hash of each board on the path, from the first. */
    private final Deque<Long> hashes = new ArrayDeque<>(List.of(0L));

    private final Set<Long> passed = new HashSet<>(hashes);
    private int gap;

    /** The board is changed as the path grows. */
    GapPath(int[] board) {
        this.board = board;
        gap = Tiles.gapOf(board);
    }

    void enter(int cell) {
        long hash = hashes.getLast() ^ keyOf(board[cell], cell) ^ keyOf(board[cell], gap);
        Tiles.slide(board, cell, gap);
        gap = cell;
        if (passed.add(hash)) {
            hashes.add(hash);
            cells.add(cell);
        }
        while (hashes.getLast() != hash) {
            passed.remove(hashes.removeLast());
            cells.removeLast();
        }
    }

    private long keyOf(int tile, int cell) {
        return new SplittableRandom((long) tile * board.length + cell).nextLong();
    }

    int length() {
        return cells.size();
    }

    int[] cells() {
        return cells.stream().toArray();
    }
}
