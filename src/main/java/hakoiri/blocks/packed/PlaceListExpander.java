package hakoiri.blocks.packed;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Piece;
import hakoiri.engine.Expander;
import hakoiri.engine.PackedWords;
import hakoiri.engine.Successors;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The moves of a board in a {@link PlaceList}, found on a plain grid of covered cells. They come piece by piece in reading
 * order. A piece's moves come by a breadth-first search that tries up, down, left and right, so the fewest steps come first.
 */
final class PlaceListExpander implements Expander {
    private final PlaceList layout;
    private final Metric metric;
    private final int width;
    private final KindOnGrid[] kinds;
    private final int[] strides;
    /** For each cell at which a win needs an anchor, the kinds that may stand there. */
    private final Map<Integer, int[]> goals = new LinkedHashMap<>();
    /** For each anchor of the maiden, the cells on each of her ways out from there. */
    private final int[][][] exits;

    private final int maidenSlot;
    private final boolean[] covered;
    private final boolean[] reached;
    private final int[] queue;

    /** For each entry of the queue, the direction of the step that led there. */
    private final int[] arrivals;

    /** The cells that are anchors, and the slot of the piece at each. */
    private final BitSet anchors = new BitSet();

    private final int[] slotAt;
    private final int[] kindOfSlot;
    private final long[] successor;

    PlaceListExpander(PlaceList layout, BlocksPuzzle puzzle, Kinds sorted, Metric metric) {
        this.layout = layout;
        this.metric = metric;
        Box box = puzzle.box();
        width = layout.width();
        covered = new boolean[box.area()];
        reached = new boolean[box.area()];
        queue = new int[box.area()];
        arrivals = new int[box.area()];
        slotAt = new int[box.area()];
        kindOfSlot = new int[puzzle.pieces().size()];
        successor = new long[width];
        exits = new int[box.area()][0][];
        strides = KindOnGrid.strides(box);
        kinds = new KindOnGrid[sorted.count()];
        for (int kind = 0; kind < kinds.length; kind++) {
            kinds[kind] = new KindOnGrid(box, sorted.sample(kind));
            Arrays.fill(kindOfSlot, layout.firstSlot(kind), layout.firstSlot(kind + 1), kind);
        }
        puzzle.goals().forEach(goal -> goals.put(box.indexOf(goal.anchor()), sorted.filling(goal)));
        boolean leavesByDoor = !puzzle.hasGoal() && puzzle.maiden() != BlocksPuzzle.NO_PIECE;
        maidenSlot = leavesByDoor ? layout.firstSlot(sorted.of(puzzle.maiden())) : 0;
        if (leavesByDoor) {
            findExits(box, puzzle.pieces().get(puzzle.maiden()));
        }
    }

    private void findExits(Box box, Piece maiden) {
        for (Cell cell : box.cells()) {
            List<int[]> ways = new ArrayList<>();
            for (Direction direction : Direction.values()) {
                box.wayOut(maiden, cell, direction).ifPresent(way -> ways.add(box.indexesOf(way)));
            }
            exits[box.indexOf(cell)] = ways.toArray(new int[0][]);
        }
    }

    @Override
    public boolean isGoal(long[] words, int at) {
        for (int[] way : exits[layout.read(words, at, maidenSlot)]) {
            cover(words, at);
            if (Arrays.stream(way).noneMatch(cell -> covered[cell])) {
                return true;
            }
        }
        for (Map.Entry<Integer, int[]> goal : goals.entrySet()) {
            if (!standsAt(words, at, goal.getValue(), goal.getKey())) {
                return false;
            }
        }
        return !goals.isEmpty();
    }

    private boolean standsAt(long[] words, int at, int[] wanted, int cell) {
        for (int kind : wanted) {
            for (int slot = layout.firstSlot(kind); slot < layout.firstSlot(kind + 1); slot++) {
                if (layout.read(words, at, slot) == cell) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean marksEveryMove() {
        return metric == Metric.MOVES && layout.firstSlot(kinds.length) <= Long.SIZE;
    }

    /** A piece's mark is the bit of its slot, as far as the bits go. */
    private long markOf(int slot) {
        return metric == Metric.MOVES && slot < Long.SIZE ? 1L << slot : NO_MARKS;
    }

    /** A piece is known by its anchor here. */
    @Override
    public int expand(long[] words, int at, long marks, int firstPiece, Successors out) {
        cover(words, at);
        for (int anchor = anchors.nextSetBit(firstPiece); anchor >= 0; anchor = anchors.nextSetBit(anchor + 1)) {
            int slot = slotAt[anchor];
            int kind = kindOfSlot[slot];
            if ((marks & markOf(slot)) == 0 && kinds[kind].canMove(covered, anchor)) {
                if (out.isFull()) {
                    return anchor;
                }
                int count = reach(kinds[kind], anchor);
                for (int i = 1; i < count; i++) {
                    PackedWords.copy(words, at, successor, 0, width);
                    int to = out.add(markOf(move(kind, slot, queue[i])));
                    PackedWords.copy(successor, 0, out.words(), to, width);
                }
            }
        }
        return DONE;
    }

    private void cover(long[] words, int at) {
        Arrays.fill(covered, false);
        anchors.clear();
        for (int slot = 0; slot < kindOfSlot.length; slot++) {
            int anchor = layout.read(words, at, slot);
            kinds[kindOfSlot[slot]].mark(covered, anchor, true);
            anchors.set(anchor);
            slotAt[anchor] = slot;
        }
    }

    /** Puts the piece's own anchor into the queue, then each that it reaches in one unit, and returns how many. */
    private int reach(KindOnGrid kind, int anchor) {
        kind.mark(covered, anchor, false);
        queue[0] = anchor;
        reached[anchor] = true;
        int count = 1;
        for (int i = 0; i < (metric == Metric.STEPS ? 1 : count); i++) {
            for (int direction = 0; direction < strides.length; direction++) {
                int next = queue[i] + strides[direction];
                boolean mayTurn = i == 0 || metric == Metric.MOVES;
                if ((mayTurn || direction == arrivals[i])
                        && kind.canStep(covered, queue[i], direction)
                        && !reached[next]) {
                    reached[next] = true;
                    arrivals[count] = direction;
                    queue[count++] = next;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            reached[queue[i]] = false;
        }
        kind.mark(covered, anchor, true);
        return count;
    }

    /** Changes one slot of the successor, and keeps its kind's slots in ascending order. Returns the piece's new slot. */
    private int move(int kind, int slot, int cell) {
        int hole = slot;
        for (; hole > layout.firstSlot(kind) && layout.read(successor, 0, hole - 1) > cell; hole--) {
            layout.write(successor, 0, hole, layout.read(successor, 0, hole - 1));
        }
        for (; hole + 1 < layout.firstSlot(kind + 1) && layout.read(successor, 0, hole + 1) < cell; hole++) {
            layout.write(successor, 0, hole, layout.read(successor, 0, hole + 1));
        }
        layout.write(successor, 0, hole, cell);
        return hole;
    }
}
