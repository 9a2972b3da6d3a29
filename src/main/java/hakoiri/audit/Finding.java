package hakoiri.audit;

import java.util.BitSet;
import java.util.Optional;

/**
 * How far a log is sound.
 *
 * @param sound how many of its boards are, from the first
 * @param fault what is wrong with the next one
 * @param due the board that had to come instead or, without a fault, the first that is still waiting
 * @param waiting how many boards are waiting there
 * @param rounds the entries at which a round of iterative deepening begins
 */
record Finding(int sound, Optional<Fault> fault, Optional<Due> due, int waiting, BitSet rounds) {
    /** A board, with its depth and the entry of the log whose child it is. */
    record Due(int board, int parent, int depth) {}

    static Finding of(int sound, Fault fault, Optional<Due> due) {
        return new Finding(sound, Optional.of(fault), due, 0, new BitSet());
    }

    Finding in(BitSet otherRounds) {
        return new Finding(sound, fault, due, waiting, otherRounds);
    }
}
