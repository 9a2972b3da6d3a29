package hakoiri.blocks.packed;

import hakoiri.engine.Expander;
import hakoiri.engine.PackedWords;
import hakoiri.engine.Successors;
import hakoiri.puzzle.Metric;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a board in {@link BitPlanes}. Most pieces of a crowded box cannot move, and asking each in turn costs a
 * wrongly guessed branch. So all pieces of a kind are handled at once, and only those that can move are looked at.
 */
final class BitPlanesExpander implements Expander {
    private final Bitboards bitboards;

    private final Metric metric;
    private final int width;
    private final int kinds;
    private final long[] bits;
    private final int @Nullable [] images;
    private final Bitboards.GoalMask[] goals;
    private final Bitboards.Exit[] exits;
    private final long[] inEveryWin;
    private final BitPlanes.Plane plane0;
    private final BitPlanes.Plane plane1;
    private final BitPlanes.Plane plane2;
    private final BitPlanes.Plane plane3;

    // The board in hand.
    private long bit0;
    private long bit1;
    private long bit2;
    private long bit3;
    private final long[] anchors;
    private final long[] image;

    private final long[] successor;
    private final long[] successorImage;

    BitPlanesExpander(BitPlanes layout, Bitboards bitboards, Metric metric) {
        this.bitboards = bitboards;
        this.metric = metric;

        width = layout.width();
        kinds = bitboards.kinds();
        bits = layout.bits();
        images = layout.images();
        goals = bitboards.goals().toArray(new Bitboards.GoalMask[0]);
        exits = bitboards.exits().toArray(new Bitboards.Exit[0]);
        inEveryWin = layout.bitsOfEveryWin();
        plane0 = layout.plane(0);
        plane1 = layout.plane(1);
        plane2 = layout.plane(2);
        plane3 = layout.plane(3);
        anchors = new long[kinds];
        image = new long[width];

        successor = new long[width];
        successorImage = new long[width];
    }

    @Override
    public boolean isGoal(long[] words, int at) {
        // Nearly every board fails this test, which needs no planes.
        if (!PackedWords.includes(words, at, inEveryWin, width)) {
            return false;
        }
        load(words, at);
        for (Bitboards.Exit exit : exits) {
            if ((anchorsOf(exit.kind()) & exit.anchor()) != 0 && (exit.mustBeFree() & ~findPieces()) == 0) {
                return true;
            }
        }
        for (Bitboards.GoalMask goal : goals) {
            long filled = 0;
            for (int kind : goal.kinds()) {
                filled |= anchorsOf(kind);
            }
            if ((filled & goal.anchor()) == 0) {
                return false;
            }
        }
        return goals.length > 0;
    }

    @Override
    public boolean marksEveryMove() {
        return metric == Metric.MOVES;
    }

    /** A piece's mark is the bit of its anchor. */
    @Override
    public int expand(long[] words, int at, long marks, int firstPiece, Successors out) {
        load(words, at);
        long free = findPieces();
        long movers = bitboards.movers(anchors, free) & ~(marksEveryMove() ? marks : NO_MARKS);
        if (images != null && movers != 0) {
            reflect(images);
        }
        for (; movers != 0; movers &= movers - 1) {
            int cell = Long.numberOfTrailingZeros(movers);
            int kind = kindAt(cell);
            int lifted = BitPlanes.placement(kind, cell);
            for (long rest = bitboards.reach(kind, cell, free, metric); rest != 0; rest &= rest - 1) {
                int placed = BitPlanes.placement(kind, Long.numberOfTrailingZeros(rest));
                if (images == null) {
                    int to = out.add(markOf(placed));
                    PackedWords.xor(words, at, bits, lifted * width, placed * width, out.words(), to, width);
                } else {
                    PackedWords.xor(words, at, bits, lifted * width, placed * width, successor, 0, width);
                    PackedWords.xor(
                            image, 0, bits, images[lifted] * width, images[placed] * width, successorImage, 0, width);
                    addLesser(markOf(placed), markOf(images[placed]), out);
                }
            }
        }
        return DONE;
    }

    private static long markOf(int placement) {
        // A shift takes only the low six bits of a placement, which are its cell.
        return 1L << placement;
    }

    /** Of the successor and its mirror image, the lesser stands for both. A symmetric board gets both marks. */
    private void addLesser(long mark, long imageMark, Successors out) {
        int order = PackedWords.compare(successor, 0, successorImage, 0, width);
        int to = out.add((order <= 0 ? mark : NO_MARKS) | (order >= 0 ? imageMark : NO_MARKS));
        PackedWords.copy(order <= 0 ? successor : successorImage, 0, out.words(), to, width);
    }

    private void load(long[] words, int at) {
        bit0 = plane0.of(words, at);
        bit1 = plane1.of(words, at);
        bit2 = plane2.of(words, at);
        bit3 = plane3.of(words, at);
    }

    /** Fills {@link #anchors}, and returns the free cells. */
    private long findPieces() {
        long covered = 0;
        for (int kind = 0; kind < kinds; kind++) {
            anchors[kind] = anchorsOf(kind);
            // The product puts a copy of the shape at each anchor. Pieces do not overlap, so nothing carries.
            covered += anchors[kind] * bitboards.shape(kind);
        }
        return bitboards.floor() & ~covered;
    }

    private long anchorsOf(int kind) {
        return BitPlanes.anchorsOf(kind, bit0, bit1, bit2, bit3);
    }

    private int kindAt(int cell) {
        return (int) ((bit0 >>> cell & 1)
                        | (bit1 >>> cell & 1) << 1
                        | (bit2 >>> cell & 1) << 2
                        | (bit3 >>> cell & 1) << 3)
                - 1;
    }

    private void reflect(int[] imageOf) {
        for (int word = 0; word < width; word++) {
            long reflected = 0;
            for (int kind = 0; kind < kinds; kind++) {
                for (long rest = anchors[kind]; rest != 0; rest &= rest - 1) {
                    reflected ^=
                            bits[imageOf[BitPlanes.placement(kind, Long.numberOfTrailingZeros(rest))] * width + word];
                }
            }
            image[word] = reflected;
        }
    }
}
