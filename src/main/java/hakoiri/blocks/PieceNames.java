package hakoiri.blocks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Names for new pieces, and numbers for pieces that share a name. */
public final class PieceNames {
    /** D is the maiden, I a single cell, and S the door. */
    private static final String LETTERS = "ABCEFGHJKLMNOPQRTUVWXYZ";

    private PieceNames() {}

    /** Each piece's number among its namesakes, from 1 in reading order, or 0 if it has none. The maiden has none. */
    static int[] ordinals(List<Piece> pieces) {
        Map<Cell, Integer> inReadingOrder = new TreeMap<>();
        for (int piece = 0; piece < pieces.size(); piece++) {
            if (!pieces.get(piece).isMaiden()) {
                inReadingOrder.put(pieces.get(piece).start(), piece);
            }
        }
        int[] ordinals = new int[pieces.size()];
        Map<String, Integer> counts = new HashMap<>();
        for (int piece : inReadingOrder.values()) {
            ordinals[piece] = counts.merge(pieces.get(piece).name(), 1, Integer::sum);
        }
        for (int piece : inReadingOrder.values()) {
            if (counts.getOrDefault(pieces.get(piece).name(), 0) == 1) {
                ordinals[piece] = 0;
            }
        }
        return ordinals;
    }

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
