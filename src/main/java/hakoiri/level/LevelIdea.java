package hakoiri.level;

import hakoiri.text.Phrase;
import hakoiri.text.Resources;
import java.util.Optional;

/**
 * The line that a shipped level shows in place of the general aim: its idea, or the control that it teaches. Each line
 * of {@code ideas.txt} has a fingerprint and the key of a phrase, so a level that has been edited loses its line.
 */
public final class LevelIdea {
    private LevelIdea() {}

    public static Optional<Phrase> of(Level level) {
        String prefix = level.fingerprint() + " ";
        for (String line : Resources.read("level/ideas.txt").split("\n", -1)) {
            if (line.startsWith(prefix)) {
                return Optional.of(Phrase.of(line.substring(prefix.length()).strip()));
            }
        }
        return Optional.empty();
    }
}
