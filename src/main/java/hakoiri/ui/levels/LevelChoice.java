package hakoiri.ui.levels;

import hakoiri.formats.Entry;
import hakoiri.level.Catalogue;
import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A level on offer.
 *
 * @param group the heading that it stands under
 * @param name what else it can be found by
 */
record LevelChoice(String group, String name, String title, Entry entry) {
    static List<LevelChoice> shipped(Text text, List<Catalogue.Item> catalogue) {
        return catalogue.stream()
                .map(item -> new LevelChoice(
                        text.get("group." + item.group()),
                        item.name(),
                        item.level().title(),
                        Entry.of(item.level())))
                .toList();
    }

    /** Reads every board for its title, so a big file takes a moment. */
    static List<LevelChoice> of(String group, List<Entry> entries) {
        List<LevelChoice> choices = new ArrayList<>();
        for (Entry entry : entries) {
            LevelChoice untitled = new LevelChoice(group, entry.fallbackTitle(), entry.fallbackTitle(), entry);
            choices.add(untitled.level()
                    .map(level -> new LevelChoice(group, untitled.name(), level.title(), entry))
                    .orElse(untitled));
        }
        return choices;
    }

    /** Nothing, if the board has a fault. */
    Optional<Level> level() {
        try {
            return Optional.of(entry.read().level());
        } catch (InputError fault) {
            return Optional.empty();
        }
    }

    /** Whether it has every word of the query, whatever the case and the accents. */
    boolean matches(String query) {
        String own = Text.folded(title + " " + name + " " + group);
        return Arrays.stream(Text.folded(query).split(" ", -1)).allMatch(own::contains);
    }
}
