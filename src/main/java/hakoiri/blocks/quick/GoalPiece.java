package hakoiri.blocks.quick;

/**
 * A piece that has a goal.
 *
 * @param steps its distance to the goal from each anchor, if it were alone in the box
 */
@SuppressWarnings("ArrayRecordComponent")
record GoalPiece(int piece, int[] steps) {}
