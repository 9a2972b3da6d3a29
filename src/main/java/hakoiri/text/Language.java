package hakoiri.text;

import java.util.Locale;

/** A language that the program speaks. */
public enum Language {
    ENGLISH("en");

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    public String tag() {
        return tag;
    }

    public Locale locale() {
        return Locale.forLanguageTag(tag);
    }
}
