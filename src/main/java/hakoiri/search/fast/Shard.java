package hakoiri.search.fast;

import hakoiri.search.SearchControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link LayeredSearch} that one thread owns: the boards whose hash falls to it, layer by layer. No thread
 * writes to another's table. It puts the board in an outbox instead, and the owner adds it once all threads have paused.
 */
final class Shard {
    /** Successors are made in batches that fit the cache, and then looked up together. */
    private static final int BATCH_WORDS = 1 << 11;

    private static final int HUGE_BATCH_WORDS = 8 * BATCH_WORDS;

    /** A round ends after this many batches, so that the outboxes stay small and the limits are checked often. */
    private static final int BATCHES_PER_ROUND = 48;

    private final int width;
    private final Shard[] all;
    private final int number;
    private final Expander expander;
    private final BoardTable boards;
    private final Successors batch;
    private final Successors[] outboxes;

    private final SearchControl control;

    /** One for each depth. The last is filled as its boards are expanded. */
    private final List<LayerFilter> layers = new ArrayList<>();

    private long generated;
    private IntList arrivals = new IntList();
    private IntList nextArrivals = new IntList();
    private int layerStart;
    private int layerEnd;
    private int expanded;
    private long @Nullable [] goal;

    Shard(PackedSpace space, Shard[] all, int number, SearchControl control) {
        this.control = control;
        this.all = all;
        this.number = number;
        width = space.width();
        expander = space.newExpander();
        boards = new BoardTable(width, control);
        batch = new Successors(width);
        outboxes = new Successors[all.length];
        for (int i = 0; i < outboxes.length; i++) {
            outboxes[i] = new Successors(width);
        }
    }

    /** The layers so far, by depth. */
    List<LayerFilter> layers() {
        return layers;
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

    /** The least of the winning boards that were added. Choosing the least makes the order of adding not matter. */
    long @Nullable [] goal() {
        return goal;
    }

    void addStart(long[] start) {
        long hash = PackedWords.hash(start, 0, width);
        all[ownerOf(hash)].add(start, 0, hash, Expander.NO_ARRIVAL);
    }

    /** A table picks its slot by the hash's top bits, so the shard is picked by others. */
    int ownerOf(long hash) {
        return (int) ((((hash >>> 16) & 0xFFFF) * all.length) >>> 16);
    }

    private void add(long[] words, int at, long hash, int arrival) {
        if (boards.add(words, at, hash)) {
            nextArrivals.add(arrival);
            if (expander.isGoal(words, at) && (goal == null || PackedWords.precedes(words, at, goal, 0, width))) {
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
        layers.add(new LayerFilter(layerEnd - layerStart, generated / Math.max(1, expanded)));
        IntList spare = arrivals;
        arrivals = nextArrivals;
        nextArrivals = spare;
        nextArrivals.clear();
    }

    /** Does a whole round on one thread. No other thread may be at work. */
    void expandAlone() {
        for (int batches = 0; batches < BATCHES_PER_ROUND && expandBatch(); batches++) {
            if (all.length > 1) {
                addToOwners();
            } else {
                addAll(batch);
            }
        }
    }

    /** A layer that is not worth sharing is small, so it needs neither outboxes nor reading ahead. */
    private void addToOwners() {
        long[] words = batch.words();
        for (int i = 0; i < batch.size(); i++) {
            long hash = PackedWords.hash(words, batch.offset(i), width);
            all[ownerOf(hash)].add(words, batch.offset(i), hash, batch.arrival(i));
        }
    }

    /** Expands some boards, and sorts their successors into one outbox for each shard. All threads do this at once. */
    void expandAndSend() {
        for (Successors outbox : outboxes) {
            outbox.clear();
        }
        for (int batches = 0; batches < BATCHES_PER_ROUND && expandBatch(); batches++) {
            sendBatch();
        }
    }

    /** Adds the boards that every shard has sent to this one. It runs after all threads have finished sending. */
    void receive() {
        for (Shard sender : all) {
            addAll(sender.outboxes[number]);
        }
    }

    private boolean expandBatch() {
        batch.clear();
        int first = expanded;
        int board = first;
        LayerFilter layer = layers.get(layers.size() - 1);
        for (; board < layerEnd && batch.size() * width < BATCH_WORDS; board++) {
            layer.add(PackedWords.hash(boards.page(board), boards.offset(board), width));
            expander.expand(boards.page(board), boards.offset(board), arrivals.get(board - layerStart), batch);
        }
        expanded = board;
        generated += batch.size();
        // One board of a huge box can make a batch that takes long.
        if (batch.size() * width > HUGE_BATCH_WORDS) {
            control.checkStop();
        }
        return board > first;
    }

    private void sendBatch() {
        long[] words = batch.words();
        for (int i = 0; i < batch.size(); i++) {
            Successors outbox = outboxes[ownerOf(PackedWords.hash(words, batch.offset(i), width))];
            int to = outbox.add(batch.arrival(i));
            PackedWords.copy(words, batch.offset(i), outbox.words(), to, width);
        }
    }

    private void addAll(Successors successors) {
        for (int first = 0; first < successors.size(); first += BoardTable.PREFETCH) {
            addSome(successors, first, Math.min(BoardTable.PREFETCH, successors.size() - first));
        }
    }

    private void addSome(Successors successors, int first, int count) {
        long[] words = successors.words();
        long[] hashes = boards.prefetch(successors, first);
        for (int i = 0; i < count; i++) {
            add(words, successors.offset(first + i), hashes[i], successors.arrival(first + i));
        }
    }
}
