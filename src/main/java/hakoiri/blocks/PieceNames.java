package hakoiri.blocks;

import java.util.Set;

/** Names for new pieces. */
public final class PieceNames {
    /** D is the maiden, I a single cell, and S the door. */
    private static final String LETTERS = "ABCEFGHJKLMNOPQRTUVWXYZ";

    private PieceNames() {}

    public static String unused(Set<String> taken) {
        for (int i = 0; ; i++) {
            String name =
                    i < LETTERS.length() ? LETTERS.substring(i, i + 1) : Integer.toString(i - LETTERS.length() + 1);
            if (!taken.contains(name)) {
                return name;
            }
        }
    }
}
