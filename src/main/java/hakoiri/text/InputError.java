package hakoiri.text;

/**
 * Input that is wrong or ambiguous. The error says where, why, and how to correct it. A cause that callers must tell apart
 * has a subclass.
 */
public class InputError extends Exception {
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

        /** The place at another column of the same line. */
        public Place atColumn(int other) {
            return new Place(file, line, other, excerpt);
        }

        /** An error at this place, whose reason is the phrase with this key. */
        public InputError error(String key, Object... values) {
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

    /**
     * The line of the error with a caret under its column, shortened to fit a screen. It is empty if the line is
     * unknown.
     */
    public String pointer() {
        int from = Math.min(place.excerpt().length(), Math.max(0, place.column() - 70));
        String shown = place.excerpt().substring(from, Math.min(place.excerpt().length(), from + 76));
        return shown.isBlank() ? "" : Text.plain(shown) + "\n" + " ".repeat(place.column() - 1 - from) + "^";
    }

    /** Shortens a part of the input for use in a message. */
    public static String quote(String input) {
        return input.length() <= 20 ? input : input.substring(0, 20) + "…";
    }
}
