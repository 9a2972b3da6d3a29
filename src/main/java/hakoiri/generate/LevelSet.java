package hakoiri.generate;

import hakoiri.level.Level;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CancellationException;

/**
 * The levels that were made for one request. There may be fewer than were asked for.
 *
 * @param limit what stopped the work early; if nothing did and the set is short, no more such levels exist
 * @param farthest the greatest distance of any start from a win, if all of them were seen and one can be won
 */
public record LevelSet(List<Level> levels, Optional<Limit> limit, OptionalInt farthest) {
    /** Makes the level of one seed. */
    public interface Maker {
        Outcome<Level> make(long seed);
    }

    /**
     * Different levels, each from a seed of its own. The first has the given seed. The others' seeds are drawn at
     * random, or the sets of two neighbouring seeds would have nearly all of their levels in common.
     */
    public static LevelSet ofSeeds(int count, long seed, Maker maker) {
        Map<String, Level> byFingerprint = new LinkedHashMap<>();
        Random seeds = Seeds.random(seed);
        for (long next = seed; byFingerprint.size() < count; next = seeds.nextInt(Recipe.SEEDS)) {
            Outcome<Level> outcome = maker.make(next);
            if (outcome.result().isEmpty()) {
                return stopped(List.copyOf(byFingerprint.values()), outcome);
            }
            outcome.result().ifPresent(level -> byFingerprint.putIfAbsent(level.fingerprint(), level));
        }
        return new LevelSet(List.copyOf(byFingerprint.values()), Optional.empty(), OptionalInt.empty());
    }

    /** The levels that were ready when a search ended without a result. */
    static LevelSet stopped(List<Level> levels, Outcome<?> outcome) {
        if (outcome instanceof Outcome.Cancelled) {
            throw new CancellationException();
        }
        return new LevelSet(levels, outcome.limitMet(), OptionalInt.empty());
    }
}
