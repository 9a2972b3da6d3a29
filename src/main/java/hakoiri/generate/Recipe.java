package hakoiri.generate;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The choices from which the window makes a random level. The same recipe always gives the same level. */
public record Recipe(Difficulty difficulty, Size size, int seed) {
    /** Seeds are below this, so that one is easy to pass on. */
    public static final int SEEDS = 1_000_000;

    /** The boxes on offer, from the smallest. */
    public enum Size {
        TINY(4, 4),
        TRADITIONAL(4, 5),
        SIDEWAYS(5, 4),
        SQUARE(5, 5),
        WIDE(6, 5),
        LARGE(6, 6);

        private final int columns;
        private final int rows;

        Size(int columns, int rows) {
            this.columns = columns;
            this.rows = rows;
        }

        public String label() {
            return columns + "×" + rows;
        }
    }

    /** The length to aim for, and the boxes in which it is found within a few seconds. A long level needs a tight box. */
    public enum Difficulty {
        EASY(12, Size.TINY, Size.LARGE),
        MEDIUM(30, Size.TINY, Size.LARGE),
        HARD(55, Size.TRADITIONAL, Size.SQUARE),
        FIENDISH(80, Size.TRADITIONAL, Size.SIDEWAYS);

        private final int moves;
        private final Size smallest;
        private final Size largest;

        Difficulty(int moves, Size smallest, Size largest) {
            this.moves = moves;
            this.smallest = smallest;
            this.largest = largest;
        }

        public int moves() {
            return moves;
        }

        public List<Size> sizes() {
            return List.copyOf(EnumSet.range(smallest, largest));
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Reads what {@link #write} wrote. Any other text gives nothing. */
    public static Optional<Recipe> read(String text) {
        String seed = text.substring(text.lastIndexOf(' ') + 1);
        if (!seed.matches("[0-9]{1,6}")) {
            return Optional.empty();
        }
        return Arrays.stream(Difficulty.values())
                .flatMap(difficulty ->
                        difficulty.sizes().stream().map(size -> new Recipe(difficulty, size, Integer.parseInt(seed))))
                .filter(recipe -> recipe.write().equals(text))
                .findFirst();
    }

    /** Such as {@code hard 5x5 1234}. */
    public String write() {
        return difficulty.id() + " " + size.columns + "x" + size.rows + " " + seed;
    }

    /** The same kind of level with the next seed, or with -1 the one before. */
    public Recipe turned(int way) {
        return new Recipe(difficulty, size, Math.floorMod(seed + way, SEEDS));
    }

    public Outcome<Level> make(String title, SearchControl control) {
        return Generator.generateQuickly(
                new Generator.Request(size.columns, size.rows, difficulty.moves, Metric.MOVES, seed), title, control);
    }
}
