package hakoiri.formats;

import hakoiri.level.Level;
import java.util.ArrayList;
import java.util.List;

/** An entry whose level has been read already, with no guesses. */
record ParsedEntry(Level level, String fallbackTitle) implements Entry {
    /** The entries of a file's levels. */
    static List<Entry> allOf(String name, List<Level> levels) {
        List<Entry> entries = new ArrayList<>();
        for (Level level : levels) {
            entries.add(new ParsedEntry(level, Level.defaultTitle(name, entries.size(), levels.size())));
        }
        return entries;
    }

    @Override
    public Reading read() {
        return new Reading(level, List.of());
    }
}
