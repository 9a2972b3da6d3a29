package hakoiri.engine;

import hakoiri.search.limits.SearchControl;

/**
 * Iterates over the successors of a board. They are generated in batches, and the search's limits are
 * checked on the way, so a board with a hundred thousand moves neither fills the memory nor holds up a stop.
 */
public final class Neighbours {
    private static final int WORDS_BETWEEN_CHECKS = 1 << 13;

    private final Expander expander;
    private final SearchControl control;
    private final Successors portion;
    private final long[] board;
    private int nextPiece = Expander.DONE;
    private int index;
    private int wordsUntilCheck;

    public Neighbours(PackedSpace space, SearchControl control) {
        this.control = control;
        expander = space.newExpander();
        portion = new Successors(space.width());
        board = new long[space.width()];
    }

    /** Begins with the neighbours of a board of this table, and prefetches their slots in it. */
    public void of(BoardTable table, int number) {
        of(table.page(number), table.offset(number));
        table.prefetch(portion, 0);
    }

    public void of(long[] words, int at) {
        PackedWords.copy(words, at, board, 0, board.length);
        expandFrom(0);
    }

    /** Moves on to the next neighbour, or the first, and says whether there is one. */
    public boolean next() {
        wordsUntilCheck -= board.length;
        if (wordsUntilCheck <= 0) {
            wordsUntilCheck = WORDS_BETWEEN_CHECKS;
            control.checkLimits();
        }
        while (index + 1 == portion.size() && nextPiece != Expander.DONE) {
            expandFrom(nextPiece);
        }
        return ++index < portion.size();
    }

    /** The array that holds the neighbour, at {@link #offset}. */
    public long[] words() {
        return portion.words();
    }

    public int offset() {
        return portion.offset(index);
    }

    private void expandFrom(int piece) {
        portion.clear();
        nextPiece = expander.expand(board, 0, Expander.NO_MARKS, piece, portion);
        index = -1;
    }
}
