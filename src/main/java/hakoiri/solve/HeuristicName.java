package hakoiri.solve;

import hakoiri.text.Phrase;
import java.util.Locale;

/** The heuristics that a user can choose. A {@link Domain} says which of them suit its puzzle. */
public enum HeuristicName {
    ZERO,
    MISPLACED,
    MANHATTAN,
    CONFLICTS,
    PATTERNS,
    BLOCKERS;

    /** The name on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Phrase phrase() {
        return Phrase.of("heuristic." + id());
    }
}
