package hakoiri.answers.moves;

import hakoiri.answers.judge.Claim;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Set;

/** A move as a file has it, before any convention has said what it means. */
public interface WrittenMove {
    /** What must be chosen before it has a meaning. */
    default Set<Convention.Question> questions() {
        return Set.of();
    }

    List<Claim> meaning(Interpretation reading) throws NotUnderstood;

    /** What looks like a move, but is none under any convention. */
    static WrittenMove unreadable(Phrase reason) {
        return reading -> {
            throw new NotUnderstood(reason);
        };
    }
}
