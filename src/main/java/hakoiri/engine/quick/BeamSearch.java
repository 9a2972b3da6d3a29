package hakoiri.engine.quick;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.PackedWords;
import hakoiri.search.limits.MemoryGuard;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Beam search: a breadth-first search that keeps a fixed number of boards at each depth. It prefers boards that are near
 * the goal, and whose {@linkplain FeatureSpace#traitsOf traits} it has seldom kept. So it does not crowd into one dead
 * end, and its solutions have no long detours. The weights were tuned by trial.
 */
final class BeamSearch implements ResumableSearch {
    /** Traits share counters by their hash. A collision only makes one look more common than it is. */
    private static final int COUNTER_BITS = 20;

    private static final double ESTIMATE_WEIGHT = 0.15;

    /** No one weight of the class suits every board, so each search draws its own from this range. */
    private static final double LEAST_CLASS_WEIGHT = 0.1;

    private static final double MOST_CLASS_WEIGHT = 0.4;

    private static final int RANKS_BETWEEN_CHECKS = 1 << 8;

    /** Ranks are rounded to this many parts of one, so that a bucket queue can hold them. */
    private static final int RANK_RESOLUTION = 16;

    /** Keeps ranks positive: it exceeds the logarithm of any number of facts. */
    private static final int RANK_OFFSET = 10;

    /** A turn is counted in boards of this many traits, so that it takes about as long with many pieces as with few. */
    private static final int TRAITS_A_BOARD = 32;

    private final FeatureSpace featureSpace;
    private final Effort effort;
    private final Expander expander;
    private final Neighbours successors;
    private final ParentTable links;
    private final BoardTable boards;
    private final int width;
    private final int beamWidth;
    private final double classWeight;
    private final int[] classCounts = MemoryGuard.ints(1 << COUNTER_BITS);
    private final int[] factCounts = MemoryGuard.ints(1 << COUNTER_BITS);
    private final long[] traits;

    /** For each candidate: its parent, its estimate, and the counters of its class and its facts. */
    private final IntList records = new IntList();

    private final int recordLength;
    private BoardTable candidates;
    private BucketQueue ranked = new BucketQueue();
    private int next;
    private int depth;

    BeamSearch(PackedSpace space, FeatureSpace featureSpace, Effort effort, long[] start, int beamWidth, long seed) {
        this.featureSpace = featureSpace;
        this.effort = effort;
        this.beamWidth = beamWidth;
        classWeight = new SplittableRandom(seed).nextDouble(LEAST_CLASS_WEIGHT, MOST_CLASS_WEIGHT);
        expander = space.newExpander();
        width = space.width();
        successors = new Neighbours(space, effort.control());
        links = new ParentTable(start, effort.control());
        boards = links.boards();
        candidates = new BoardTable(width, effort.control());
        traits = new long[featureSpace.traitCount()];
        recordLength = 2 + traits.length;
        successors.of(boards, 0);
    }

    /** A solution of at most {@code mostMoves}, if one lies in the beam. The start must not win. */
    Optional<List<long[]>> search(int mostMoves) {
        return search(mostMoves, Long.MAX_VALUE);
    }

    @Override
    public Optional<List<long[]>> advance(int count) {
        return search(Integer.MAX_VALUE, (long) count * TRAITS_A_BOARD / recordLength);
    }

    private Optional<List<long[]>> search(int mostMoves, long mostSuccessors) {
        for (long done = 0; done <= mostSuccessors && depth < mostMoves && next < boards.size(); done++) {
            if (!successors.next()) {
                nextBoard();
            } else if (boards.find(successors.words(), successors.offset()) == BoardTable.ABSENT
                    && candidates.add(successors.words(), successors.offset())) {
                if (expander.isGoal(successors.words(), successors.offset())) {
                    return Optional.of(links.pathTo(links.add(successors.words(), successors.offset(), next)));
                }
                addCandidate();
            }
        }
        return Optional.empty();
    }

    private void nextBoard() {
        effort.spend(boards.size());
        if (++next == boards.size()) {
            keepBest();
            depth++;
        }
        if (next < boards.size()) {
            successors.of(boards, next);
        }
    }

    private void addCandidate() {
        records.add(next);
        records.add(featureSpace.traitsOf(successors.words(), successors.offset(), traits));
        for (long trait : traits) {
            records.add((int) (PackedWords.mix(trait) >>> (Long.SIZE - COUNTER_BITS)));
        }
        ranked.add(rankOf(candidates.size() - 1), candidates.size() - 1);
    }

    /** Less is better. */
    private int rankOf(int candidate) {
        int at = candidate * recordLength;
        float rarity = 0;
        for (int i = 3; i < recordLength; i++) {
            rarity += 1f / (1 + factCounts[records.get(at + i)]);
        }

        double rank = ESTIMATE_WEIGHT * records.get(at + 1)
                + classWeight * Math.log(1.0 + classCounts[records.get(at + 2)])
                - Math.log(rarity);
        return (int) (RANK_RESOLUTION * (RANK_OFFSET + rank));
    }

    /** Each board that is kept worsens the rank of those like it, so a candidate is ranked again when its turn comes. */
    private void keepBest() {
        for (int kept = 0, tried = 0; kept < beamWidth && !ranked.isEmpty(); tried++) {
            int oldRank = ranked.leastPriority();
            int candidate = ranked.take();
            int rank = rankOf(candidate);
            if (rank > oldRank) {
                ranked.add(rank, candidate);
            } else {
                keep(candidate);
                kept++;
            }
            if (tried % RANKS_BETWEEN_CHECKS == 0) {
                effort.control().checkStop();
            }
        }
        candidates = new BoardTable(width, effort.control());
        ranked = new BucketQueue();
        records.clear();
    }

    private void keep(int candidate) {
        int at = candidate * recordLength;
        links.add(candidates.page(candidate), candidates.offset(candidate), records.get(at));
        classCounts[records.get(at + 2)]++;
        for (int i = 3; i < recordLength; i++) {
            factCounts[records.get(at + i)]++;
        }
    }
}
