package hakoiri.answers.judge;

import java.util.Comparator;

/**
 * What one way of reading a file made of it.
 *
 * @param size how many lines of moves, or grids after the start, it understood
 * @param isUnmistakable whether those could be nothing else, as a few letters or numbers could
 */
public record Interpretation(Verdict verdict, int size, boolean isUnmistakable) {
    /** Short of a win, the one that understood most says what is wrong. */
    public static final Comparator<Interpretation> FULLEST_FIRST = Comparator.comparingInt(
                    (Interpretation reading) -> -reading.size)
            .thenComparing(Interpretation::verdict, Verdict.BEST_FIRST);

    /** A win without a move, on a level that begins won, does not outweigh the moves that another reading found. */
    public static final Comparator<Interpretation> BEST_FIRST = Comparator.comparing(
                    (Interpretation reading) -> !reading.verdict.wins() || reading.size == 0)
            .thenComparing(FULLEST_FIRST);
}
