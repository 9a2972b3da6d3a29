package hakoiri.blocks.packed;

import hakoiri.puzzle.Metric;
import hakoiri.search.fast.Expander;
import hakoiri.search.fast.PackedWords;
import hakoiri.search.fast.Successors;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a board in {@link BitPlanes}. Most pieces of a crowded box cannot move, and asking each in turn costs a
 * wrongly guessed branch. So all pieces of a kind are handled at once, and only those that can move are looked at.
 */
final class BitPlanesExpander implements Expander {
    private final Bitboards bitboards;
    private final Mobility mobility;
    private final Metric metric;
    private final int width;
    private final int kinds;
    private final long[] bits;
    private final int @Nullable [] images;
    private final Bitboards.Target[] goals;
    private final Bitboards.Exit[] exits;
    private final Plane plane0;
    private final Plane plane1;
    private final Plane plane2;
    private final Plane plane3;

    // The board in hand.
    private long bit0;
    private long bit1;
    private long bit2;
    private long bit3;
    private final long[] anchors;
    private final long[] image;
    private final long[] others;
    private final long[] othersImage;
    private final long[] successorImage;

    private record Plane(int word, int shift, long mask) {
        Plane(BitPlanes layout, int plane) {
            this(layout.wordOf(plane), layout.shiftOf(plane), layout.maskOf(plane));
        }

        long of(long[] words, int at) {
            return words[at + word] >>> shift & mask;
        }
    }

    BitPlanesExpander(BitPlanes layout, Bitboards bitboards, Metric metric) {
        this.bitboards = bitboards;
        this.metric = metric;
        mobility = new Mobility(bitboards);
        width = layout.width();
        kinds = bitboards.kinds();
        bits = layout.bits();
        images = layout.images();
        goals = bitboards.goals().toArray(new Bitboards.Target[0]);
        exits = bitboards.exits().toArray(new Bitboards.Exit[0]);
        plane0 = new Plane(layout, 0);
        plane1 = new Plane(layout, 1);
        plane2 = new Plane(layout, 2);
        plane3 = new Plane(layout, 3);
        anchors = new long[kinds];
        image = new long[width];
        others = new long[width];
        othersImage = new long[width];
        successorImage = new long[width];
    }

    @Override
    public boolean isGoal(long[] words, int at) {
        load(words, at);
        for (Bitboards.Exit exit : exits) {
            if ((anchorsOf(exit.kind()) & exit.anchor()) != 0 && (exit.mustBeFree() & ~findPieces()) == 0) {
                return true;
            }
        }
        for (Bitboards.Target goal : goals) {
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

    /** The arrival is the anchor of the piece that moved last. Moving it on would be one move from the parent. */
    @Override
    public void expand(long[] words, int at, int arrival, Successors out) {
        load(words, at);
        long free = findPieces();
        long movers = mobility.movers(anchors, free);
        if (metric == Metric.MOVES && arrival != NO_ARRIVAL) {
            movers &= ~(1L << arrival);
        }
        if (images != null && movers != 0) {
            reflect(images);
        }
        for (; movers != 0; movers &= movers - 1) {
            int cell = Long.numberOfTrailingZeros(movers);
            int kind = kindAt(cell);
            int lifted = BitPlanes.placement(kind, cell);
            long targets = bitboards.reach(kind, cell, free, metric);
            PackedWords.xor(words, at, bits, lifted * width, others, 0, width);
            if (images == null) {
                putDown(kind, targets, out);
            } else {
                PackedWords.xor(image, 0, bits, images[lifted] * width, othersImage, 0, width);
                putDownFolded(kind, targets, images, out);
            }
        }
    }

    private void putDown(int kind, long targets, Successors out) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            int at = out.add(cell);
            PackedWords.xor(others, 0, bits, BitPlanes.placement(kind, cell) * width, out.words(), at, width);
        }
    }

    /** Of a successor and its mirror image, the lesser stands for both. */
    private void putDownFolded(int kind, long targets, int[] imageOf, Successors out) {
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int placement = BitPlanes.placement(kind, Long.numberOfTrailingZeros(rest));
            int at = out.add(placement % Long.SIZE);
            PackedWords.xor(others, 0, bits, placement * width, out.words(), at, width);
            PackedWords.xor(othersImage, 0, bits, imageOf[placement] * width, successorImage, 0, width);
            if (PackedWords.precedes(successorImage, 0, out.words(), at, width)) {
                out.replaceLast(successorImage, imageOf[placement] % Long.SIZE);
            }
        }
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

    /** The cells whose code is this kind's: each plane is taken as it is where the code has a 1, and else inverted. */
    private long anchorsOf(int kind) {
        long code = kind + 1L;
        return (bit0 ^ ((code & 1) - 1))
                & (bit1 ^ ((code >> 1 & 1) - 1))
                & (bit2 ^ ((code >> 2 & 1) - 1))
                & (bit3 ^ ((code >> 3 & 1) - 1));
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
