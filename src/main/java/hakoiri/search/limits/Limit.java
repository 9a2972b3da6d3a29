package hakoiri.search.limits;

/** What a job can run out of. */
public enum Limit {
    TIME,
    MEMORY,
    /** The temporary file that takes over from memory could not be written. */
    DISK,
    /** A fixed cap on the number of boards, which more memory would not lift. */
    BOARDS
}
