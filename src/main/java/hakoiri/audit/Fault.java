package hakoiri.audit;

import java.util.Locale;

/** What a log proves against its search. */
public enum Fault {
    /** A board is no child of an earlier one. */
    JUMP,
    /** The search went on after it had taken a win. */
    OVERRUN,
    /** A better board was waiting, and comes later. */
    ORDER,
    /** A better board was waiting, and never comes. */
    MISSED,
    /** A search that should be optimal wins by a longer way than the optimum. */
    LONGER,
    /** The search's own h is more than a way from that board to a win. */
    ESTIMATE;

    /** The name in JSON and CSV. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
