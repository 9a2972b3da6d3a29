package hakoiri.wheels;

import hakoiri.puzzle.PackedPuzzle;
import hakoiri.puzzle.Position;
import hakoiri.search.Expander;
import hakoiri.search.Guide;
import hakoiri.search.Successors;
import java.util.ArrayList;
import java.util.List;

/** A lock for a search: a board is one word, the number that the wheels show. */
final class PackedLock implements PackedPuzzle, Expander, Guide {
    private static final int[] PLACE_VALUES = {1000, 100, 10, 1};

    private final Lock lock;
    private final int from;

    PackedLock(Lock lock, int from) {
        this.lock = lock;
        this.from = from;
    }

    static List<Integer> numbersOf(List<long[]> boards) {
        List<Integer> numbers = new ArrayList<>();
        for (long[] board : boards) {
            numbers.add((int) board[0]);
        }
        return numbers;
    }

    /** The presses that would be needed if no number were forbidden: never more than the truth. */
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
    public void expand(long[] words, int at, int arrival, Successors out) {
        int number = (int) words[at];
        for (int value : PLACE_VALUES) {
            int digit = digit(number, value);
            offer(number + (digit == 9 ? -9 : 1) * value, out);
            offer(number + (digit == 0 ? 9 : -1) * value, out);
        }
    }

    @Override
    public int factCount() {
        return Lock.WHEELS * Lock.DIGITS;
    }

    @Override
    public Sighting look(long[] words, int at) {
        int[] facts = new int[Lock.WHEELS];
        for (int wheel = 0; wheel < Lock.WHEELS; wheel++) {
            facts[wheel] = wheel * Lock.DIGITS + digit((int) words[at], PLACE_VALUES[wheel]);
        }
        return new Sighting(0, facts);
    }

    private void offer(int number, Successors out) {
        if (!lock.forbids(number)) {
            int at = out.add(NO_ARRIVAL);
            out.words()[at] = number;
        }
    }

    private static int digit(int number, int placeValue) {
        return number / placeValue % Lock.DIGITS;
    }
}
