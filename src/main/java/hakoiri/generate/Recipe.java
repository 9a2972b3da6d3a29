package hakoiri.generate;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The choices from which the window makes a random level. The same recipe always gives the same level. */
public record Recipe(Kind kind, Difficulty difficulty, Size size, int seed) {
    /** Seeds are below this, so that one is easy to pass on. */
    public static final int SEEDS = 1_000_000;

    /** What the pieces are. */
    public enum Kind {
        BLOCKS,
        CARTS,
        TILES;

        public Phrase phrase() {
            return Phrase.of("random." + id(this));
        }

        /** A long level of blocks needs a tight box, and one of carts or tiles a large one. */
        public Offer at(Difficulty difficulty) {
            return switch (this) {
                case BLOCKS ->
                    switch (difficulty) {
                        case EASY -> new Offer(12, Size.TINY, Size.LARGE);
                        case MEDIUM -> new Offer(30, Size.TINY, Size.LARGE);
                        case HARD -> new Offer(55, Size.TRADITIONAL, Size.SQUARE);
                        case FIENDISH -> new Offer(80, Size.TRADITIONAL, Size.SIDEWAYS);
                    };
                case CARTS ->
                    switch (difficulty) {
                        case EASY -> new Offer(8, Size.SQUARE, Size.LARGE);
                        case MEDIUM -> new Offer(15, Size.WIDE, Size.LARGE);
                        case HARD -> new Offer(22, Size.LARGE, Size.LARGE);
                        case FIENDISH -> new Offer(28, Size.LARGE, Size.LARGE);
                    };
                case TILES ->
                    switch (difficulty) {
                        case EASY -> new Offer(10, Size.EIGHT, Size.TINY);
                        case MEDIUM -> new Offer(18, Size.EIGHT, Size.TINY);
                        case HARD -> new Offer(26, Size.EIGHT, Size.TINY);
                        case FIENDISH -> new Offer(36, Size.ELEVEN, Size.TINY);
                    };
            };
        }

        public Metric metric() {
            return this == TILES ? Metric.STEPS : Metric.MOVES;
        }
    }

    /** How long the level is, among those of its kind. */
    public enum Difficulty {
        EASY,
        MEDIUM,
        HARD,
        FIENDISH;

        public Phrase phrase() {
            return Phrase.of("difficulty." + id(this));
        }
    }

    /** The boxes on offer, from the smallest. */
    public enum Size {
        EIGHT(3, 3),
        ELEVEN(4, 3),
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

    /** The length to aim for, and the range of boxes in which it is found within a few seconds. */
    public record Offer(int length, Size smallest, Size largest) {
        public List<Size> sizes() {
            return List.copyOf(EnumSet.range(smallest, largest));
        }
    }

    /** Reads what {@link #write} wrote. Any other text gives nothing. */
    public static Optional<Recipe> read(String text) {
        String seed = text.substring(text.lastIndexOf(' ') + 1);
        if (!seed.matches("[0-9]{1,6}")) {
            return Optional.empty();
        }
        return all(Integer.parseInt(seed))
                .filter(recipe -> recipe.write().equals(text))
                .findFirst();
    }

    /** Every recipe on offer, with this seed. */
    static Stream<Recipe> all(int seed) {
        return Stream.of(Kind.values())
                .flatMap(kind -> Stream.of(Difficulty.values())
                        .flatMap(difficulty -> kind.at(difficulty).sizes().stream()
                                .map(size -> new Recipe(kind, difficulty, size, seed))));
    }

    /** Such as {@code tiles easy 3x3 7}. Blocks are the default, as in {@code hard 5x5 1234}. */
    public String write() {
        return (kind == Kind.BLOCKS ? "" : id(kind) + " ") + id(difficulty) + " " + size.columns + "x" + size.rows + " "
                + seed;
    }

    /** The same kind of level with the next seed, or with -1 the one before. */
    public Recipe turned(int way) {
        return new Recipe(kind, difficulty, size, Math.floorMod(seed + way, SEEDS));
    }

    /** Makes the level. Its title names every choice, so that anyone can make it again. */
    public Outcome<Level> make(Text text, SearchControl control) {
        String title =
                text.get("random.recipe", Integer.toString(seed), kind.phrase(), difficulty.phrase(), size.label());
        Generator.LevelRequest request = new Generator.LevelRequest(
                size.columns, size.rows, kind.at(difficulty).length(), kind.metric(), seed);
        return switch (kind) {
            case BLOCKS -> Generator.generateQuickly(request, new BlockLayouts(), title, control);
            case CARTS -> Generator.generateQuickly(request, new TrafficLayouts(), title, control);
            case TILES -> TileGenerator.generate(request, title, control);
        };
    }

    private static String id(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
