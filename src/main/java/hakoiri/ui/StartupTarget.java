package hakoiri.ui;

import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.play.Game;
import java.util.List;

/** What the window opens with. */
public sealed interface StartupTarget {
    /** The level that was open last. */
    record Last() implements StartupTarget {}

    /** One level as it was read, with its game in progress if it has one. */
    record One(Entry.Reading reading) implements StartupTarget {
        public One(Level level) {
            this(new Entry.Reading(level, List.of()));
        }
    }

    /** A file of several levels, of which the player chooses one. */
    record Several(String name, List<Entry> entries) implements StartupTarget {}

    /** A game that was saved to a file. */
    record Saved(Game game) implements StartupTarget {}
}
