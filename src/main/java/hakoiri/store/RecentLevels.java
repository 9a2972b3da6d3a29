package hakoiri.store;

import hakoiri.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The levels that the player met and that are kept nowhere else: pasted, opened, random or set up. */
public final class RecentLevels {
    /** Levels that were only looked at have a limit of their own, so paging through many never pushes out a game. */
    static final int MOST_UNPLAYED = 20;

    private static final int MOST_PLAYED = 200;

    /**
     * A level of the list.
     *
     * @param recipe how a random level was made; it is empty for any other
     */
    public record RecentLevel(Level level, boolean isPlayed, String recipe) {}

    private final MergedFile<List<RecentLevel>> file;

    RecentLevels(MergedFile<List<RecentLevel>> file) {
        this.file = file;
    }

    /** The latest first. */
    public List<RecentLevel> items() {
        return List.copyOf(file.read().orElse(List.of()));
    }

    public Optional<RecentLevel> find(Level level) {
        return items().stream().filter(sameBoardAs(level)).findFirst();
    }

    /** Puts a level first. If its board is in the list already, it keeps its recipe and stays played. */
    public void add(RecentLevel fresh) {
        change(items -> {
            RecentLevel old = items.stream()
                    .filter(sameBoardAs(fresh.level()))
                    .findFirst()
                    .orElse(fresh);
            items.remove(old);
            String recipe = fresh.recipe().isEmpty() ? old.recipe() : fresh.recipe();
            items.add(0, new RecentLevel(fresh.level(), fresh.isPlayed() || old.isPlayed(), recipe));
            dropOldest(items, RecentLevel::isPlayed, MOST_PLAYED);
            dropOldest(items, item -> !item.isPlayed(), MOST_UNPLAYED);
        });
    }

    public void remove(Level level) {
        change(items -> items.removeIf(sameBoardAs(level)));
    }

    private void change(Consumer<List<RecentLevel>> edit) {
        file.change(stored -> {
            List<RecentLevel> items = new ArrayList<>(stored.orElse(List.of()));
            edit.accept(items);
            return items;
        });
    }

    private static void dropOldest(List<RecentLevel> items, Predicate<RecentLevel> which, int most) {
        items.removeAll(items.stream().filter(which).skip(most).toList());
    }

    private static Predicate<RecentLevel> sameBoardAs(Level level) {
        String fingerprint = level.fingerprint();
        return item -> item.level().fingerprint().equals(fingerprint);
    }
}
