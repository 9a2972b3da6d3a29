package hakoiri.solve;

import java.util.Locale;

/** What a search proved about a level. The JSON's {@code status} and the exit status both come from it. */
public enum SolveStatus {
    SOLVED,
    UNSOLVABLE,
    /** Nothing is proved either way, because the search met a limit or was interrupted. */
    LIMIT;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
