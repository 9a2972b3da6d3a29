package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.List;

/** One way in which users' files describe puzzles. Each kind of puzzle lists its formats in the registry. */
public interface Format {
    /**
     * Finds the levels of a text.
     *
     * @return an empty list if the text is not in this format
     * @throws InputError if the text is in this format, but has an error that affects all of its levels
     */
    List<Entry> read(Source source) throws InputError;
}
