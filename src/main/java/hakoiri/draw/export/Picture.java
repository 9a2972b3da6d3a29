package hakoiri.draw.export;

import hakoiri.text.Phrase;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.util.Optional;

/** A whole drawing of a known size, for a file or the clipboard. */
public interface Picture {
    /** The heading, whole even where the drawing cuts it short. A screen reader gives it as the name of an SVG. */
    String title();

    /** Returns the size in pixels. */
    Dimension size();

    /** Paints everything from (0, 0) to {@link #size}, with the background and the title. */
    void paint(Graphics2D g);

    /** Whether it is a whole page, to be printed at the size of {@link Page#PRINTED}. */
    default boolean isPrintedPage() {
        return false;
    }

    /** Says what was left out, if the whole would have been too big. */
    default Optional<Phrase> note() {
        return Optional.empty();
    }
}
