package hakoiri.level;

import hakoiri.text.Resources;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The levels in the jar, in the order in which they are offered. */
public final class Catalogue {
    /**
     * A shipped level.
     *
     * @param name its file's name; in a collection, followed by a colon and its number
     */
    public record Item(String group, String name, Level level) {}

    private Catalogue() {}

    /** The levels of a shipped file, if there is one of this name. */
    public static Optional<List<Entry>> file(String name) {
        if (!name.matches("[A-Za-z0-9_-]+")) {
            return Optional.empty();
        }
        return Resources.find("level/shipped/" + name + ".txt").map(bytes -> {
            try {
                return LevelReader.open(name, new ByteArrayInputStream(bytes));
            } catch (InputError error) {
                throw new IllegalStateException(error);
            }
        });
    }

    /** Reads every level, which takes a moment. */
    public static List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (String line : Resources.read("level/catalogue.txt").lines().toList()) {
            List<String> words = List.of(line.split(":? ", -1));
            for (String name : words.subList(1, words.size())) {
                List<Entry> entries = file(name).orElseThrow();
                for (int i = 0; i < entries.size(); i++) {
                    items.add(new Item(
                            words.get(0), entries.size() == 1 ? name : name + ":" + (i + 1), levelOf(entries.get(i))));
                }
            }
        }
        return items;
    }

    public static Level first() {
        return levelOf(file("nivel_1").orElseThrow().get(0));
    }

    private static Level levelOf(Entry entry) {
        try {
            return entry.read().level();
        } catch (InputError error) {
            throw new IllegalStateException(error);
        }
    }
}
