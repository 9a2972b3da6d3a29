package hakoiri.answers;

import hakoiri.answers.judge.AnswerVerdict;
import java.util.Optional;

/**
 * What a file was found to hold.
 *
 * @param verdict on its game, if it has one
 * @param size how many lines of moves, or grids after the start, that has
 * @param isUnmistakable whether those could be nothing else, as a few letters or numbers could
 * @param isOfGrids whether the grids are the game
 */
record Findings(
        Optional<AnswerVerdict> verdict,
        int size,
        boolean isUnmistakable,
        boolean isOfGrids,
        boolean claimsNoSolution) {
    /** A faulty grid that no move has led to, such as a picture of the goal, is no move. */
    boolean hasMoves() {
        return verdict.filter(found -> !isOfGrids
                        || found.status() != AnswerVerdict.Status.UNREADABLE
                        || found.counts().steps() > 0)
                .isPresent();
    }

    /** For a file that could not be read at all. */
    static Findings of(AnswerVerdict verdict) {
        return new Findings(Optional.of(verdict), 0, false, false, false);
    }
}
