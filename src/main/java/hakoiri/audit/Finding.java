package hakoiri.audit;

/**
 * A fault, and where it shows.
 *
 * @param entry the taking at fault
 * @param witness the other board that the proof speaks of, such as the one that was waiting, or {@link LogGraph#NONE}
 * @param parent the board of the log that made the witness, or {@link LogGraph#NONE}
 */
record Finding(Fault fault, int entry, int witness, int parent) {
    Finding(Fault fault, int entry) {
        this(fault, entry, LogGraph.NONE, LogGraph.NONE);
    }
}
