package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Piece;

/** What the pieces of a level are drawn as. */
enum PieceLook {
    BLOCKS,
    CARTS,
    TILES;

    static PieceLook of(BlocksPuzzle puzzle) {
        if (puzzle.isTiles()) {
            return TILES;
        }
        return puzzle.pieces().stream().allMatch(Piece::isLengthwise) ? CARTS : BLOCKS;
    }
}
