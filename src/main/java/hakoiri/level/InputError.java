package hakoiri.level;

import hakoiri.text.Phrase;
import hakoiri.text.Text;

/** Input that is wrong or ambiguous: where, why, and how to mend it. */
public final class InputError extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Place place;
    private final transient Phrase reason;

    /**
     * A place in the input. Lines and columns count from 1, and are 0 where the whole file is meant.
     *
     * @param excerpt the text of the line, where it is known
     */
    public record Place(String file, int line, int column, String excerpt) {
        public static Place wholeOf(String file) {
            return new Place(file, 0, 0, "");
        }

        InputError error(String key, Object... values) {
            return new InputError(this, Phrase.of(key, values));
        }

        public String label() {
            return Text.plain(line == 0 ? file : file + ":" + line + ":" + column);
        }
    }

    public InputError(Place place, Phrase reason) {
        super(place.label() + ": " + reason.key());
        this.place = place;
        this.reason = reason;
    }

    public Place place() {
        return place;
    }

    public Phrase reason() {
        return reason;
    }

    /** {@code FILE:LINE:COLUMN: what is wrong, and how to mend it}. */
    public String describe(Text text) {
        return place.label() + ": " + Text.plain(text.get(reason));
    }

    /** The line at fault over a caret, cut to fit a screen; or nothing, if there is no such line. */
    public String pointer() {
        int from = Math.min(place.excerpt().length(), Math.max(0, place.column() - 70));
        String shown = place.excerpt().substring(from, Math.min(place.excerpt().length(), from + 76));
        return shown.isBlank() ? "" : Text.plain(shown) + "\n" + " ".repeat(place.column() - 1 - from) + "^";
    }

    /** A piece of the input, short enough for a message. */
    static String quote(String input) {
        return input.length() <= 20 ? input : input.substring(0, 20) + "…";
    }
}
