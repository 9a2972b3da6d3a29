package hakoiri.ui.levels;

import hakoiri.level.Level;
import hakoiri.level.LevelTitle;
import hakoiri.play.Score;
import hakoiri.text.Text;
import hakoiri.text.Translation;
import hakoiri.ui.kit.Dialogs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A level on offer.
 *
 * @param name what else it can be found by
 * @param level nothing, if the board has a fault
 * @param fingerprint the key of its score
 * @param isOpen whether it is the level in the window
 */
record LevelChoice(
        Group group,
        String name,
        String title,
        Optional<Level> level,
        String fingerprint,
        boolean isOpen,
        Commands commands) {
    /**
     * The heading that some levels stand under.
     *
     * @param idea what they have in common, in a line
     */
    record Group(String heading, String idea) {}

    /**
     * What the chooser's buttons do with a level.
     *
     * @param remove asks over the given dialogs' window if need be, and tells whether the level is gone
     */
    record Commands(Runnable play, Optional<Runnable> edit, Optional<Predicate<Dialogs>> remove) {
        static Commands playOnly(Runnable play) {
            return new Commands(play, Optional.empty(), Optional.empty());
        }
    }

    static LevelChoice of(
            Text text, Group group, String name, Optional<Level> level, boolean isOpen, Commands commands) {
        return new LevelChoice(
                group,
                name,
                level.map(known -> text.get(LevelTitle.of(known))).orElse(name),
                level,
                level.map(Level::fingerprint).orElse(""),
                isOpen,
                commands);
    }

    Optional<Score> best(Map<String, Score> scores) {
        return Optional.ofNullable(scores.get(fingerprint));
    }

    /** None until it is won. */
    int stars(Map<String, Score> scores) {
        return level.flatMap(known -> best(scores).map(score -> score.stars(known.par())))
                .orElse(0);
    }

    /** Whether it has every word of the query, whatever the case and the accents, in its names or its group's. */
    boolean matches(String query) {
        String own = String.join(" ", names()) + " " + Text.folded(group.heading());
        return Arrays.stream(Text.folded(query).split(" ", -1)).allMatch(own::contains);
    }

    /** A better match has a lower rank: a name that is the query, then one that begins with it, then any other. */
    int rank(String query) {
        String wanted = Text.folded(query).strip().replaceAll(" +", " ");
        List<String> names = names();
        return names.contains(wanted) ? 0 : names.stream().anyMatch(own -> own.startsWith(wanted)) ? 1 : 2;
    }

    /** Its name, and its title in either language. */
    private List<String> names() {
        String own = level.map(Level::title).orElse(name);
        Translation shown = LevelTitle.translationOf(own);
        return Stream.of(name, own, shown.english(), shown.portuguese())
                .map(Text::folded)
                .toList();
    }
}
