package hakoiri.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A language that the program speaks. */
public enum Language {
    ENGLISH("en", "English"),
    PORTUGUESE("pt-BR", "Português (Brasil)");

    private final String tag;
    private final String ownName;

    Language(String tag, String ownName) {
        this.tag = tag;
        this.ownName = ownName;
    }

    public String tag() {
        return tag;
    }

    public String ownName() {
        return ownName;
    }

    public Locale locale() {
        return Locale.forLanguageTag(tag);
    }

    /** The first language that we speak among those that the POSIX locale variables ask for. */
    public static Language ofEnvironment(Map<String, String> environment) {
        for (String variable : List.of("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")) {
            String value = environment.getOrDefault(variable, "");
            for (String wanted : List.of(value.split(":", -1))) {
                for (Language language : values()) {
                    if (wanted.startsWith(language.locale().getLanguage())) {
                        return language;
                    }
                }
            }
            if (!value.isEmpty() && !variable.equals("LANGUAGE")) {
                break;
            }
        }
        return ENGLISH;
    }
}
