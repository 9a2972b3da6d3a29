package hakoiri.answers.moves;

import hakoiri.answers.judge.Task;
import java.util.Set;

/**
 * All that gives a written move its meaning.
 *
 * @param line on which the move stands
 * @param movesBefore how many moves of its game came before it
 */
public record Interpretation(Task task, Set<Convention> conventions, int line, int movesBefore) {
    public boolean holds(Convention convention) {
        return conventions.contains(convention);
    }
}
