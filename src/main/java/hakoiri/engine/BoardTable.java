package hakoiri.engine;

import hakoiri.search.limits.Limit;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A search's visited set, whose boards are numbered from 0 in the order of insertion. Whole boards are compared, never hashes
 * alone, so a collision loses none.
 *
 * <p>The hash table is ordered (Amble and Knuth): a probe passes only boards newer than the one it seeks. So the slots
 * of the oldest boards can be declared empty at no cost, and the table stays small enough for the processor's cache.
 */
public final class BoardTable {
    public static final int ABSENT = -1;

    /** How many successors {@link #prefetch} takes at once. */
    public static final int PREFETCH = 256;

    private static final int SLOTS_BEYOND_CACHE = 1 << 16;
    private static final int PAGE_WORDS = 1 << 13;
    private static final long[] NO_PAGE = {};
    private static final int FIRST_SLOTS = 1 << 10;
    private static final int SLOTS_PER_BOARD = 3;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 12;

    private final int width;

    /** The words that a board takes in a page: its own, and its marks if the table keeps those. */
    private final int stride;

    private final SearchControl control;

    /** Pages of forgotten boards, to be filled again. */
    private final Deque<long[]> sparePages = new ArrayDeque<>();

    private final int pageShift;
    private final int pageMask;
    private final long[] hashes = new long[PREFETCH];
    private final int[] occupants = new int[PREFETCH];
    /** Pages, because doubling one big array would need three times its memory for a moment. */
    private long[][] pages = new long[4][];
    /** A board's number plus one. A slot that holds at most {@link #forgotten} is empty. */
    private int[] slots = new int[FIRST_SLOTS];

    private int size;
    private int forgotten;

    /** Growing a large table takes a while, so it checks the limits meanwhile. After a stop the table is of no use. */
    public BoardTable(int width, SearchControl control) {
        this(width, width, control);
    }

    private BoardTable(int width, int stride, SearchControl control) {
        this.width = width;
        this.stride = stride;
        this.control = control;
        int boardsPerPage = Integer.highestOneBit(Math.max(1, PAGE_WORDS / stride));
        pageShift = Integer.numberOfTrailingZeros(boardsPerPage);
        pageMask = boardsPerPage - 1;
    }

    /** A table that also gathers each board's {@linkplain Expander marks}. */
    public static BoardTable withMarks(int width, SearchControl control) {
        return new BoardTable(width, width + 1, control);
    }

    public int forgotten() {
        return forgotten;
    }

    public long marks(int board) {
        return page(board)[offset(board) + width];
    }

    public int size() {
        return size;
    }

    /** The array that holds a board, at {@link #offset}. */
    public long[] page(int board) {
        return pages[board >>> pageShift];
    }

    public int offset(int board) {
        return (board & pageMask) * stride;
    }

    public long[] copyOf(int board) {
        return Arrays.copyOfRange(page(board), offset(board), offset(board) + width);
    }

    /** Boards below this number are no longer recognised, and cannot be read any more. */
    public void forgetBefore(int board) {
        // The page of the last forgotten board stays, because prefetching reads that board in place of an empty slot's.
        for (int page = Math.max(0, forgotten - 1) >>> pageShift; page < Math.max(0, board - 1) >>> pageShift; page++) {
            sparePages.push(pages[page]);
            pages[page] = NO_PAGE;
        }
        forgotten = board;
    }

    public int find(long[] words, int at) {
        int entry = slots[probe(words, at, PackedWords.hash(words, at, width))];
        return entry > forgotten ? entry - 1 : ABSENT;
    }

    /** Adds a board unless it is known, and says whether it was new. */
    public boolean add(long[] words, int at) {
        long hash = PackedWords.hash(words, at, width);
        if (slots[probe(words, at, hash)] > forgotten) {
            return false;
        }
        append(words, at, hash);
        return true;
    }

    /** Like {@link #add}, and returns the board's number. */
    public int findOrAdd(long[] words, int at) {
        long hash = PackedWords.hash(words, at, width);
        int entry = slots[probe(words, at, hash)];
        if (entry > forgotten) {
            return entry - 1;
        }
        append(words, at, hash);
        return size - 1;
    }

    /** Like {@link #add}, and the board gains these marks whether it was new or not. */
    public boolean addOrMark(long[] words, int at, long hash, long marks) {
        int entry = slots[probe(words, at, hash)];
        if (entry > forgotten) {
            page(entry - 1)[offset(entry - 1) + width] |= marks;
            return false;
        }
        append(words, at, hash);
        page(size - 1)[offset(size - 1) + width] = marks;
        return true;
    }

    private void append(long[] words, int at, long hash) {
        if ((size & pageMask) == 0 || (size - forgotten) * SLOTS_PER_BOARD > slots.length) {
            makeRoom();
        }
        PackedWords.copy(words, at, page(size), offset(size), width);
        link(++size, hash);
    }

    /**
     * Hashes up to {@link #PREFETCH} successors, and reads what looking them up will need, so that it is in the cache by then. A look-up waits for memory twice,
     * and a branch misprediction keeps the processor from overlapping the waits. These loops have no such branch.
     */
    public long[] prefetch(Successors successors, int first) {
        int count = Math.min(PREFETCH, successors.size() - first);
        for (int i = 0; i < count; i++) {
            hashes[i] = PackedWords.hash(successors.words(), successors.offset(first + i), width);
        }
        if (slots.length >= SLOTS_BEYOND_CACHE) {
            for (int i = 0; i < count; i++) {
                occupants[i] = slots[home(hashes[i])];
            }
            int lastForgotten = Math.max(0, forgotten - 1);
            long sum = 0;
            for (int i = 0; i < count; i++) {
                int board = Math.max(occupants[i] - 1, lastForgotten);
                sum += page(board)[offset(board)];
            }
            // Stored only so that the compiler keeps the reads.
            occupants[0] = (int) sum;
        }
        return hashes;
    }

    /** The slot that holds this board, or else the empty one at which the search for it ends. */
    private int probe(long[] words, int at, long hash) {
        int slot = home(hash);
        for (int entry = slots[slot]; entry > forgotten; entry = slots[slot]) {
            if (PackedWords.equal(words, at, page(entry - 1), offset(entry - 1), width)) {
                break;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void link(int entry, long hash) {
        int carried = entry;
        for (int slot = home(hash); carried > forgotten; slot = (slot + 1) & (slots.length - 1)) {
            int occupant = slots[slot];
            slots[slot] = Math.max(occupant, carried);
            carried = Math.min(occupant, carried);
        }
    }

    private int home(long hash) {
        return (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1));
    }

    private void makeRoom() {
        if (size >= Integer.MAX_VALUE - pageMask - 1) {
            throw StopSearch.at(Limit.MEMORY);
        }
        if ((size - forgotten) * SLOTS_PER_BOARD > slots.length) {
            long length = 2L * slots.length;
            // The new slots are filled from the boards, so the old ones may be collected first.
            slots = new int[0];
            slots = MemoryGuard.ints(length);
            for (int board = forgotten; board < size; board++) {
                if (board % BOARDS_BETWEEN_CHECKS == BOARDS_BETWEEN_CHECKS - 1) {
                    control.checkStop();
                }
                link(board + 1, PackedWords.hash(page(board), offset(board), width));
            }
        }
        if ((size & pageMask) == 0) {
            int page = size >>> pageShift;
            if (page == pages.length) {
                pages = Arrays.copyOf(pages, 2 * page);
            }
            pages[page] = !sparePages.isEmpty() ? sparePages.pop() : MemoryGuard.longs((pageMask + 1L) * stride);
        }
    }
}
