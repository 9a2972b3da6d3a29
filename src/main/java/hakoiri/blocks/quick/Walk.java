package hakoiri.blocks.quick;

/**
 * A piece that must get somewhere.
 *
 * @param steps how many steps that would take from each anchor, if it were alone in the box
 */
@SuppressWarnings("ArrayRecordComponent")
record Walk(int piece, int[] steps) {}
