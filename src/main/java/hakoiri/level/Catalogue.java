package hakoiri.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.text.InputError;
import hakoiri.text.Resources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The levels in the jar, in the order in which they are offered. */
public final class Catalogue {
    private static final String FIRST_STEPS = "first";

    /**
     * A shipped level.
     *
     * @param name its file's name; in a collection, followed by a colon and its number
     */
    public record ShippedLevel(String group, String name, Level level) {}

    private Catalogue() {}

    /** Reads every shipped level, group by group. Use {@link #find} when one file is enough. */
    public static List<ShippedLevel> items() {
        List<ShippedLevel> items = new ArrayList<>();
        for (String line : Resources.read("level/catalogue.txt").lines().toList()) {
            List<String> words = List.of(line.split(":? ", -1));
            List<ShippedLevel> group = new ArrayList<>();
            for (String name : words.subList(1, words.size())) {
                List<Level> levels = find(name).orElseThrow();
                for (int i = 0; i < levels.size(); i++) {
                    group.add(new ShippedLevel(
                            words.get(0), levels.size() == 1 ? name : name + ":" + (i + 1), levels.get(i)));
                }
            }
            items.addAll(path(group));
        }
        return items;
    }

    /** The order of play: the first steps as they are listed, and then all other levels by par, whatever their group. */
    public static List<ShippedLevel> path(List<ShippedLevel> items) {
        return items.stream()
                .sorted(Comparator.comparingInt(item -> item.group().equals(FIRST_STEPS)
                        ? 0
                        : item.level().par().orElseThrow()))
                .toList();
    }

    public static Level first() {
        return find("nivel_1").orElseThrow().get(0);
    }

    /** The levels of the shipped file with this name, if there is one. */
    public static Optional<List<Level>> find(String name) {
        Optional<byte[]> bytes =
                name.matches("[A-Za-z0-9_-]+") ? Resources.find("level/shipped/" + name + ".txt") : Optional.empty();
        try {
            return bytes.isEmpty()
                    ? Optional.empty()
                    : Optional.of(NotationReader.read(name, new String(bytes.get(), UTF_8)));
        } catch (InputError error) {
            throw new IllegalStateException(error);
        }
    }
}
