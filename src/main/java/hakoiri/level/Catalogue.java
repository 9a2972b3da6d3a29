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
    static Optional<List<Entry>> file(String name) throws InputError {
        Optional<byte[]> bytes =
                name.matches("[A-Za-z0-9_-]+") ? Resources.find("level/shipped/" + name + ".txt") : Optional.empty();
        return bytes.isEmpty()
                ? Optional.empty()
                : Optional.of(LevelReader.open(name, new ByteArrayInputStream(bytes.get())));
    }

    /** Reads every level, which takes a moment. */
    public static List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (String line : Resources.read("level/catalogue.txt").lines().toList()) {
            List<String> words = List.of(line.split(":? ", -1));
            for (String name : words.subList(1, words.size())) {
                List<Level> levels = levelsOf(name);
                for (int i = 0; i < levels.size(); i++) {
                    items.add(new Item(words.get(0), levels.size() == 1 ? name : name + ":" + (i + 1), levels.get(i)));
                }
            }
        }
        return items;
    }

    public static Level first() {
        return levelsOf("nivel_1").get(0);
    }

    private static List<Level> levelsOf(String name) {
        try {
            List<Level> levels = new ArrayList<>();
            for (Entry entry : file(name).orElseThrow()) {
                levels.add(entry.read().level());
            }
            return levels;
        } catch (InputError error) {
            throw new IllegalStateException(error);
        }
    }
}
