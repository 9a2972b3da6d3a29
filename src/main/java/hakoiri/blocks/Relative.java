package hakoiri.blocks;

import hakoiri.text.Phrase;
import java.util.Locale;

/** A member of the maiden's family. The initials come from the Portuguese words. */
public enum Relative {
    MAIDEN("D"),
    FATHER("P"),
    MOTHER("M"),
    BROTHER("I"),
    SISTER("R"),
    AUNT("T"),
    UNCLE("O"),
    BROTHER_IN_LAW("C"),
    SISTER_IN_LAW("N");

    private final String initial;

    Relative(String initial) {
        this.initial = initial;
    }

    public String initial() {
        return initial;
    }

    public Phrase phrase() {
        return Phrase.of("family." + name().toLowerCase(Locale.ROOT));
    }
}
