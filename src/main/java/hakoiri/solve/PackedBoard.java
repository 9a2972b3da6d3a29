package hakoiri.solve;

import hakoiri.engine.PackedWords;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A position as a search holds it: packed into a few words, and the same whichever of two like pieces stands where. A
 * search holds millions, and nearly all fit two words, so those two are fields and need no array.
 */
public final class PackedBoard {
    private final long first;
    private final long second;
    private final long @Nullable [] rest;

    PackedBoard(long[] words, int at, int width) {
        first = words[at];
        second = width > 1 ? words[at + 1] : 0;
        rest = width > 2 ? Arrays.copyOfRange(words, at + 2, at + width) : null;
    }

    /** Fills the array, which must be as long as the board is wide, and returns it. */
    public long[] copyTo(long[] words) {
        words[0] = first;
        if (words.length > 1) {
            words[1] = second;
        }
        if (rest != null) {
            System.arraycopy(rest, 0, words, 2, rest.length);
        }
        return words;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedBoard board
                && first == board.first
                && second == board.second
                && Arrays.equals(rest, board.rest);
    }

    @Override
    public int hashCode() {
        long hash = PackedWords.mix(PackedWords.mix(first) ^ second);
        for (int i = 0; rest != null && i < rest.length; i++) {
            hash = PackedWords.mix(hash ^ rest[i]);
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
