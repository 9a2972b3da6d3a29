package hakoiri.wheels.packed;

import hakoiri.engine.Expander;
import hakoiri.engine.Successors;
import hakoiri.engine.quick.FeatureSpace;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.wheels.Lock;

/** A lock for a search: a board is one word, the number that the wheels show. */
public final class PackedLock implements PackedPuzzle, Expander, FeatureSpace {
    private static final int[] PLACE_VALUES = {1000, 100, 10, 1};

    private final Lock lock;
    private final int from;

    public PackedLock(Lock lock, int from) {
        this.lock = lock;
        this.from = from;
    }

    @Override
    public int estimate(long[] words, int at) {
        return Lock.pressesBetween((int) words[at], lock.target());
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public long[] start() {
        return new long[] {from};
    }

    @Override
    public long[] pack(Position position) {
        return new long[] {Lock.numberOf(position)};
    }

    @Override
    public Position unpack(long[] words, int at) {
        return Lock.positionOf((int) words[at]);
    }

    @Override
    public Expander newExpander() {
        return this;
    }

    @Override
    public boolean isGoal(long[] words, int at) {
        return words[at] == lock.target();
    }

    @Override
    public int expand(long[] words, int at, long marks, int firstPiece, Successors out) {
        lock.forEachNeighbour((int) words[at], number -> {
            int to = out.add(NO_MARKS);
            out.words()[to] = number;
        });
        return DONE;
    }

    @Override
    public int factCount() {
        return Lock.WHEELS * Lock.DIGITS;
    }

    @Override
    public Features featuresOf(long[] words, int at) {
        int[] facts = new int[Lock.WHEELS];
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            facts[wheel] = wheel * Lock.DIGITS + digit((int) words[at], PLACE_VALUES[wheel]);
        }
        return new Features(0, facts);
    }

    private static int digit(int number, int placeValue) {
        return number / placeValue % Lock.DIGITS;
    }
}
