package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Shape;
import hakoiri.text.InputError;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A piece as another format wrote it. Its anchor is its first cell in reading order, and its place is that cell's. */
record Block(String symbol, Shape shape, Cell anchor, InputError.Place place) {
    private static final Shape SQUARE =
            new Shape(List.of(new Cell(0, 0), new Cell(0, 1), new Cell(1, 0), new Cell(1, 1)));

    boolean isSquare() {
        return shape.equals(SQUARE);
    }

    /** Refuses a symbol that stands for two pieces, in a format where each piece has its own. */
    static void requireUniqueSymbols(List<Block> blocks) throws InputError {
        Set<String> seen = new HashSet<>();
        for (Block block : blocks) {
            if (!seen.add(block.symbol())) {
                throw block.place().error("foreign.twoPlaces", block.symbol());
            }
        }
    }
}
