package hakoiri.engine.exact;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.PackedWords;
import hakoiri.engine.Successors;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link LayeredSearch} that one thread owns: the boards whose hash falls to it, layer by layer. No thread
 * writes to another's table. It puts the board in an outbox instead, and the owner adds it after a barrier.
 */
final class Shard {
    /** Successors are made in batches that fit the cache, and then looked up together. */
    private static final int BATCH_WORDS = 1 << 10;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 10;

    /** A round ends after so many words of successors, so that the outboxes stay small and the limits are checked often. */
    private static final int ROUND_WORDS = 96 * BATCH_WORDS;

    private final int width;
    private final Shard[] all;
    private final int number;
    private final Expander expander;
    private final BoardTable boards;
    private final Successors batch;
    private final Successors[] outboxes;
    private final SearchControl control;

    /** The branching factor of the last batch. */
    private int neighbours;

    private int layerStart;
    private int layerEnd;
    private int expanded;
    /** Where the expanding of the next board broke off, or 0. */
    private int nextPiece;

    private long @Nullable [] goal;

    Shard(PackedSpace space, Shard[] all, int number, SearchControl control) {
        this.control = control;
        this.all = all;
        this.number = number;
        width = space.width();
        expander = space.newExpander();
        boards = BoardTable.withMarks(width, control);
        batch = new Successors(width);
        outboxes = new Successors[all.length];
        for (int i = 0; i < outboxes.length; i++) {
            outboxes[i] = new Successors(width);
        }
    }

    /** A table picks its slot by the hash's top bits, so the shard is picked by others. */
    static int ownerOf(long hash, int shards) {
        return (int) ((((hash >>> 16) & 0xFFFF) * shards) >>> 16);
    }

    /** Adds a board to the next layer of the shard that owns it. No other thread may be at work. */
    static void addToOwner(Shard[] shards, long[] words, int at, long marks) {
        long hash = PackedWords.hash(words, at, shards[0].width);
        shards[ownerOf(hash, shards.length)].add(words, at, hash, marks);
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

    /** How many boards the next layer has so far. */
    int coming() {
        return boards.size() - layerEnd;
    }

    /** The least of the winning boards that were added. Taking the least makes it independent of the order of adding. */
    long @Nullable [] goal() {
        return goal;
    }

    /**
     * Between two layers, gives the boards that are still needed to other shards, which go on in place of this one.
     *
     * @return how many boards were not needed
     */
    int handOver(Shard[] heirs) {
        int first = Math.max(layerStart, boards.forgotten());
        handOver(heirs, first, layerEnd);
        for (Shard heir : heirs) {
            heir.layerEnd = heir.boards.size();
            heir.expanded = heir.layerEnd;
        }
        handOver(heirs, layerEnd, boards.size());
        return first;
    }

    private void handOver(Shard[] heirs, int first, int end) {
        for (int board = first; board < end; board++) {
            addToOwner(heirs, boards.page(board), boards.offset(board), boards.marks(board));
        }
    }

    /** The boards added since the last call become the layer to expand. Returns the filter that stands for it. */
    LayerFilter beginLayer() {
        // Moves can be undone, so this layer's successors lie in the layer before it, in itself or in the next.
        boards.forgetBefore(Math.max(layerStart, boards.forgotten()));
        layerStart = layerEnd;
        layerEnd = boards.size();
        LayerFilter filter = new LayerFilter(layerEnd - layerStart, neighbours);
        for (int first = layerStart; first < layerEnd; first += BOARDS_BETWEEN_CHECKS) {
            control.checkStop();
            addTo(filter, first, first + Math.min(BOARDS_BETWEEN_CHECKS, layerEnd - first));
        }
        return filter;
    }

    /** Does a whole round, if this is the only shard. */
    void expandAlone() {
        for (int made = 0; made < ROUND_WORDS && waiting() > 0; made += batchWords()) {
            expandBatch();
            addAll(batch);
            forgetExpanded();
        }
    }

    /** Expands some boards, and partitions their successors into one outbox for each shard. All threads do this at once. */
    void expandAndSend() {
        for (Successors outbox : outboxes) {
            outbox.clear();
        }
        for (int made = 0; made < ROUND_WORDS && waiting() > 0; made += batchWords()) {
            expandBatch();
            sendBatch();
        }
    }

    /** Adds the boards that every shard has sent to this one. It runs after all threads have finished sending. */
    void receive() {
        for (Shard sender : all) {
            addAll(sender.outboxes[number]);
        }
        forgetExpanded();
    }

    /** Once the marks that the expanded boards left have all arrived, nothing leads back to those boards. */
    private void forgetExpanded() {
        if (expander.marksEveryMove()) {
            boards.forgetBefore(expanded);
        }
    }

    private void expandBatch() {
        batch.clear();
        int first = expanded;
        int board = first;
        int piece = nextPiece;
        while (board < layerEnd && board - first < BATCH_WORDS && batch.size() * width < BATCH_WORDS) {
            piece = expander.expand(boards.page(board), boards.offset(board), boards.marks(board), piece, batch);
            if (piece == Expander.DONE) {
                piece = 0;
                board++;
            }
        }
        expanded = board;
        nextPiece = piece;
        neighbours = batch.size() / Math.max(1, board - first);
    }

    private void addTo(LayerFilter filter, int first, int end) {
        for (int board = first; board < end; board++) {
            filter.add(PackedWords.hash(boards.page(board), boards.offset(board), width));
        }
    }

    /** A batch of boards that had few successors has cost as much as any other. */
    private int batchWords() {
        return Math.max(BATCH_WORDS, batch.size() * width);
    }

    private void sendBatch() {
        long[] words = batch.words();
        for (int i = 0; i < batch.size(); i++) {
            Successors outbox = outboxes[ownerOf(PackedWords.hash(words, batch.offset(i), width), all.length)];
            int to = outbox.add(batch.marks(i));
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
            add(words, successors.offset(first + i), hashes[i], successors.marks(first + i));
        }
    }

    private void add(long[] words, int at, long hash, long marks) {
        if (boards.addOrMark(words, at, hash, marks)
                && expander.isGoal(words, at)
                && (goal == null || PackedWords.precedes(words, at, goal, 0, width))) {
            goal = Arrays.copyOfRange(words, at, at + width);
        }
    }
}
