package hakoiri.draw.blocks;

/** What a piece is doing, as far as that changes its picture. */
enum PieceState {
    RESTING,
    SELECTED,
    /** The maiden on her way out, with her eyes open. */
    LEAVING
}
