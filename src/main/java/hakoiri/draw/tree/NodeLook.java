package hakoiri.draw.tree;

import hakoiri.text.Phrase;
import java.util.Locale;

/** The states that a node is drawn in. Each has a frame and a dot of its own, so that colour is never the only sign. */
public enum NodeLook {
    EXPANDING,
    WAITING,
    EXPANDED,
    CUT_OFF,
    KEPT,
    REPLACED,
    REPEAT,
    /** A node whose board an earlier node has too. This mark goes over its other look. */
    DUPLICATE,
    FORBIDDEN,
    SOLUTION;

    Phrase phrase() {
        return Phrase.of("look." + name().toLowerCase(Locale.ROOT));
    }

    boolean isDimmed() {
        return this == KEPT || this == REPLACED || this == REPEAT || this == FORBIDDEN;
    }
}
