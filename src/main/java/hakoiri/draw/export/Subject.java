package hakoiri.draw.export;

import hakoiri.text.Phrase;
import java.util.Locale;

/** What a picture can show. */
public enum Subject {
    BOARD,
    SOLUTION,
    TREE,
    MAP;

    public Phrase phrase() {
        return Phrase.of("picture." + name().toLowerCase(Locale.ROOT));
    }
}
