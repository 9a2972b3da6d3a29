package hakoiri.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a {@link LayeredSearch} that one thread owns: the boards whose hash falls to it, layer by layer. */
final class Shard {
    private final int width;
    private final Expander expander;
    private final BoardTable boards;
    private final IntList layerStarts = new IntList();
    private IntList arrivals = new IntList();
    private IntList nextArrivals = new IntList();
    private int layerStart;
    private int layerEnd;
    private int expanded;
    private long @Nullable [] goal;

    Shard(SearchSpace space) {
        width = space.width();
        expander = space.newExpander();
        boards = new BoardTable(width);
        layerStarts.add(0);
    }

    int stored() {
        return boards.size();
    }

    int expanded() {
        return expanded;
    }

    int waiting() {
        return layerEnd - expanded;
    }

    /** The least winning board that was added: a choice that does not depend on the order of adding. */
    long @Nullable [] goal() {
        return goal;
    }

    void add(long[] words, int at, long hash, int arrival) {
        if (boards.add(words, at, hash)) {
            nextArrivals.add(arrival);
            if (expander.isGoal(words, at) && (goal == null || Words.precedes(words, at, goal, 0, width))) {
                goal = Arrays.copyOfRange(words, at, at + width);
            }
        }
    }

    /** The boards added since the last call become the layer to expand. */
    void beginLayer() {
        // Moves can be undone, so this layer's successors lie in the layer before it, in itself or in the next.
        boards.forgetBefore(layerStart);
        layerStart = layerEnd;
        layerEnd = boards.size();
        layerStarts.add(layerEnd);
        IntList spare = arrivals;
        arrivals = nextArrivals;
        nextArrivals = spare;
        nextArrivals.clear();
    }

    /** Expands waiting boards until none is left or there are enough successors. */
    void expand(Successors out, int enough) {
        out.clear();
        int board = expanded;
        for (; board < layerEnd && out.size() < enough; board++) {
            expander.expand(boards.page(board), boards.offset(board), arrivals.get(board - layerStart), out);
        }
        expanded = board;
    }

    /** Lowers {@code least} to the first of the wanted boards, by their numbers, that lies at this depth. */
    int leastAtDepth(int depth, BoardTable wanted, int least) {
        int result = least;
        int end = layerStarts.get(depth + 1);
        for (int board = layerStarts.get(depth); board < end; board++) {
            int found = wanted.find(boards.page(board), boards.offset(board));
            if (found != BoardTable.ABSENT) {
                result = Math.min(result, found);
            }
        }
        return result;
    }
}
