package hakoiri.blocks.packed;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Kinds;
import hakoiri.engine.Expander;
import hakoiri.engine.PackedWords;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The packed form of a box of up to 64 cells. Each piece leaves its kind's code, kind + 1, at its anchor, and bit p of
 * all the codes makes plane p: a bitboard. So like pieces need no sorting, and a move is two exclusive-ors.
 *
 * <p>A placement, {@code kind * 64 + cell}, is one piece standing somewhere.
 */
final class BitPlanes implements PackedPuzzle {
    static final int PLANES = 4;

    private final BlocksPuzzle puzzle;
    private final Kinds kinds;
    private final Position from;
    private final Metric metric;
    private final Bitboards bitboards;
    private final int cells;
    private final int planesUsed;

    private final int width;
    private final Plane[] planes = new Plane[PLANES];
    private final int[][] members;
    private final int[] placeOfCell;
    private final long[] bits;
    private final int @Nullable [] images;

    BitPlanes(BlocksPuzzle puzzle, Kinds kinds, Position from, Metric metric, @Nullable Mirror mirror) {
        this.puzzle = puzzle;
        this.kinds = kinds;
        this.from = from;
        this.metric = metric;
        Box box = puzzle.box();
        bitboards = new Bitboards(puzzle, kinds);
        cells = box.area();
        planesUsed = Integer.SIZE - Integer.numberOfLeadingZeros(kinds.count());
        width = (planesUsed * cells + Long.SIZE - 1) / Long.SIZE;
        Arrays.setAll(planes, this::plane);
        members = new int[kinds.count()][];
        Arrays.setAll(
                members,
                kind -> kinds.members(kind).stream().mapToInt(Integer::intValue).toArray());
        placeOfCell = new int[cells];
        Arrays.setAll(placeOfCell, box::placeOf);
        bits = new long[kinds.count() * Long.SIZE * width];
        images = mirror == null ? null : new int[kinds.count() * Long.SIZE];
        for (int kind = 0; kind < kinds.count(); kind++) {
            for (Cell cell : box.cells()) {
                int placement = placement(kind, box.indexOf(cell));
                for (int plane = 0; plane < planesUsed; plane++) {
                    int place = plane * cells + box.indexOf(cell);
                    bits[placement * width + place / Long.SIZE] |= (((kind + 1L) >> plane) & 1) << (place % Long.SIZE);
                }
                if (mirror != null && images != null && box.admits(kinds.sample(kind), cell)) {
                    images[placement] = placement(mirror.twinOf(kind), box.indexOf(mirror.anchorOf(kind, cell)));
                }
            }
        }
    }

    static boolean canHold(Box box, Kinds kinds) {
        return box.area() <= Long.SIZE && kinds.count() < 1 << PLANES;
    }

    static int placement(int kind, int cell) {
        return kind * Long.SIZE + cell;
    }

    /** Where a plane lies in a board. The planes follow one another without a gap, so one may span two words. */
    record Plane(int firstWord, int lastWord, int shift, long mask) {
        long of(long[] words, int at) {
            // If the plane lies in one word, what the second part brings falls outside the mask.
            return (words[at + firstWord] >>> shift | words[at + lastWord] << 1 << (Long.SIZE - 1 - shift)) & mask;
        }
    }

    /** A plane that no code needs is always empty. */
    Plane plane(int number) {
        int first = number * cells;
        return number < planesUsed
                ? new Plane(
                        first / Long.SIZE,
                        (first + cells - 1) / Long.SIZE,
                        first % Long.SIZE,
                        -1L >>> (Long.SIZE - cells))
                : new Plane(0, 0, 0, 0);
    }

    /** For each placement, the {@link #width} words of a board with only that piece on it. */
    long[] bits() {
        return bits;
    }

    /** Bits that are set in every board that wins, as far as that is plain to see. */
    long[] bitsOfEveryWin() {
        long[] needed = new long[width];
        List<Bitboards.Exit> exits = bitboards.exits();
        if (exits.size() == 1) {
            set(needed, exits.get(0).kind(), exits.get(0).anchor());
        }
        for (Bitboards.GoalMask goal : bitboards.goals()) {
            if (goal.kinds().length == 1) {
                set(needed, goal.kinds()[0], goal.anchor());
            }
        }
        return needed;
    }

    private void set(long[] board, int kind, long anchor) {
        for (int word = 0; word < width; word++) {
            board[word] |= bits[placement(kind, Long.numberOfTrailingZeros(anchor)) * width + word];
        }
    }

    /** For each placement, its mirror image; or null if mirror images are not folded. */
    int @Nullable [] images() {
        return images;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public long[] start() {
        return pack(from);
    }

    @Override
    public long[] pack(Position position) {
        long[] board = new long[width];
        long[] image = new long[width];
        for (int piece = 0; piece < position.pieces(); piece++) {
            int placement = placement(kinds.of(piece), puzzle.box().indexOf(puzzle.anchorOf(position, piece)));
            for (int word = 0; word < width; word++) {
                board[word] ^= bits[placement * width + word];
                image[word] ^= bits[(images == null ? placement : images[placement]) * width + word];
            }
        }
        return PackedWords.precedes(image, 0, board, 0, width) ? image : board;
    }

    @Override
    public Position unpack(long[] words, int at) {
        long bit0 = planes[0].of(words, at);
        long bit1 = planes[1].of(words, at);
        long bit2 = planes[2].of(words, at);
        long bit3 = planes[3].of(words, at);
        int[] places = new int[from.pieces()];
        for (int kind = 0; kind < members.length; kind++) {
            long anchors = anchorsOf(kind, bit0, bit1, bit2, bit3);
            for (int piece : members[kind]) {
                places[piece] = placeOfCell[Long.numberOfTrailingZeros(anchors)];
                anchors &= anchors - 1;
            }
        }
        return Position.of(places);
    }

    /** The cells whose code is this kind's: each plane is taken as it is where the code has a 1, and else inverted. */
    static long anchorsOf(int kind, long bit0, long bit1, long bit2, long bit3) {
        long code = kind + 1L;
        return (bit0 ^ ((code & 1) - 1))
                & (bit1 ^ ((code >> 1 & 1) - 1))
                & (bit2 ^ ((code >> 2 & 1) - 1))
                & (bit3 ^ ((code >> 3 & 1) - 1));
    }

    @Override
    public int kindOf(int piece) {
        return kinds.of(piece);
    }

    @Override
    public Expander newExpander() {
        return new BitPlanesExpander(this, bitboards, metric);
    }
}
