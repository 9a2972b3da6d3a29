package hakoiri.blocks.packed;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Kinds;
import hakoiri.engine.Expander;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.packed.PackedPuzzle;
import java.util.Arrays;
import java.util.List;

/**
 * The packed form of any box, however large: the anchors of the pieces, kind after kind, in a few bits each. Within a
 * kind they ascend, so that swapping like pieces changes nothing.
 *
 * <p>A slot is a position in that list. Cells are numbered in reading order.
 */
final class PlaceList implements PackedPuzzle {
    private final BlocksPuzzle puzzle;
    private final Kinds kinds;
    private final Position from;
    private final Metric metric;
    private final int bitsPerSlot;
    private final int[] firstSlots;
    private final int[] wordOfSlot;
    private final int[] shiftOfSlot;

    PlaceList(BlocksPuzzle puzzle, Kinds kinds, Position from, Metric metric) {
        this.puzzle = puzzle;
        this.kinds = kinds;
        this.from = from;
        this.metric = metric;
        bitsPerSlot = Math.max(
                1, Integer.SIZE - Integer.numberOfLeadingZeros(puzzle.box().area() - 1));
        firstSlots = new int[kinds.count() + 1];
        for (int kind = 0; kind < kinds.count(); kind++) {
            firstSlots[kind + 1] = firstSlots[kind] + kinds.members(kind).size();
        }
        int slotsPerWord = Long.SIZE / bitsPerSlot;
        wordOfSlot = new int[from.pieces()];
        shiftOfSlot = new int[from.pieces()];
        for (int slot = 0; slot < from.pieces(); slot++) {
            wordOfSlot[slot] = slot / slotsPerWord;
            shiftOfSlot[slot] = slot % slotsPerWord * bitsPerSlot;
        }
    }

    /** The slots of a kind run from its first to the next kind's. */
    int firstSlot(int kind) {
        return firstSlots[kind];
    }

    int read(long[] words, int at, int slot) {
        return (int) (words[at + wordOfSlot[slot]] >>> shiftOfSlot[slot]) & ((1 << bitsPerSlot) - 1);
    }

    void write(long[] words, int at, int slot, int cell) {
        words[at + wordOfSlot[slot]] ^= (long) (read(words, at, slot) ^ cell) << shiftOfSlot[slot];
    }

    @Override
    public int width() {
        return wordOfSlot[wordOfSlot.length - 1] + 1;
    }

    @Override
    public long[] start() {
        return pack(from);
    }

    @Override
    public long[] pack(Position position) {
        long[] board = new long[width()];
        for (int kind = 0; kind < kinds.count(); kind++) {
            List<Integer> members = kinds.members(kind);
            int[] cells = new int[members.size()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = puzzle.box().indexOf(puzzle.anchorOf(position, members.get(i)));
            }
            Arrays.sort(cells);
            for (int i = 0; i < cells.length; i++) {
                write(board, 0, firstSlots[kind] + i, cells[i]);
            }
        }
        return board;
    }

    @Override
    public Position unpack(long[] words, int at) {
        int[] places = new int[from.pieces()];
        int slot = 0;
        for (int kind = 0; kind < kinds.count(); kind++) {
            for (int piece : kinds.members(kind)) {
                places[piece] = puzzle.box().placeOf(read(words, at, slot++));
            }
        }
        return Position.of(places);
    }

    @Override
    public int kindOf(int piece) {
        return kinds.of(piece);
    }

    @Override
    public Expander newExpander() {
        return new PlaceListExpander(this, puzzle, kinds, metric);
    }
}
