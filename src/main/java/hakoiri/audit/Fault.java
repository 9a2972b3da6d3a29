package hakoiri.audit;

import java.util.Locale;

/** Why an algorithm could not have taken a board of a log. */
public enum Fault {
    /** It is no child of an earlier board. */
    JUMP,
    /** It was taken before. */
    REPEAT,
    /** Others had to come first, and they all come later. */
    ORDER,
    /** Others had to come first, and one of them never comes. */
    MISSED;

    /** The name in JSON and CSV. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
