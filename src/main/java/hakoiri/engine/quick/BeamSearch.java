package hakoiri.engine.quick;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.PackedWords;
import hakoiri.search.limits.MemoryGuard;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Beam search: a breadth-first search that keeps a fixed number of boards at each depth, here those of the equivalence
 * classes that it has kept least often. So it covers the space evenly, and its solutions have no long detours.
 */
final class BeamSearch {
    /** Classes share counters by their hash. A collision only makes a class look more common than it is. */
    private static final int COUNTER_BITS = 22;

    private static final int BOARDS_BETWEEN_CHECKS = 1 << 8;

    private final FeatureSpace featureSpace;
    private final Effort effort;
    private final Expander expander;
    private final Neighbours successors;
    private final ParentTable links;
    private final BoardTable boards;
    private final int width;
    private final int[] counters = MemoryGuard.ints(1 << COUNTER_BITS);
    private final long[] keys = new long[FeatureSpace.CLASS_LEVELS];

    BeamSearch(PackedSpace space, FeatureSpace featureSpace, Effort effort) {
        this.featureSpace = featureSpace;
        this.effort = effort;
        expander = space.newExpander();
        width = space.width();
        successors = new Neighbours(space, effort.control());
        links = new ParentTable(space, effort.control());
        boards = links.boards();
    }

    /** A solution of at most {@code mostMoves}, if one lies in the beam. The start must not win. */
    Optional<List<long[]>> search(int beamWidth, int mostMoves) {
        int first = 0;
        for (int depth = 1; depth <= mostMoves && first < boards.size(); depth++) {
            BoardTable candidates = new BoardTable(width, effort.control());
            IntList parents = new IntList();
            for (; first < boards.size(); first++) {
                addSuccessors(first, candidates, parents);
            }
            for (int candidate = 0; candidate < candidates.size(); candidate++) {
                checkPeriodically(candidate);
                if (expander.isGoal(candidates.page(candidate), candidates.offset(candidate))) {
                    return Optional.of(links.pathTo(links.add(
                            candidates.page(candidate), candidates.offset(candidate), parents.get(candidate))));
                }
            }
            keepRarest(candidates, parents, beamWidth);
        }
        return Optional.empty();
    }

    private void checkPeriodically(int count) {
        if (count % BOARDS_BETWEEN_CHECKS == 0) {
            effort.control().checkStop();
        }
    }

    private void addSuccessors(int board, BoardTable candidates, IntList parents) {
        successors.of(boards, board);
        while (successors.next()) {
            if (boards.find(successors.words(), successors.offset()) == BoardTable.ABSENT
                    && candidates.add(successors.words(), successors.offset())) {
                parents.add(board);
            }
        }
        effort.spend(boards.size());
    }

    /** Each candidate counts while they are ranked, so that one class cannot fill the beam. The pruned ones are then uncounted. */
    private void keepRarest(BoardTable candidates, IntList parents, int beamWidth) {
        int[] slots = MemoryGuard.ints((long) candidates.size() * keys.length);
        long[] ranked = MemoryGuard.longs(candidates.size());
        for (int candidate = 0; candidate < ranked.length; candidate++) {
            featureSpace.classify(candidates.page(candidate), candidates.offset(candidate), keys);
            float frequency = 1;
            for (int level = 0; level < keys.length; level++) {
                int slot = (int) (PackedWords.mix(keys[level]) >>> (Long.SIZE - COUNTER_BITS));
                slots[candidate * keys.length + level] = slot;
                frequency *= ++counters[slot];
            }
            // The bits of positive floats are in the same order as the numbers.
            ranked[candidate] = (long) Float.floatToIntBits(frequency) << Integer.SIZE | candidate;
            checkPeriodically(candidate);
        }
        Arrays.sort(ranked);
        for (int rank = 0; rank < ranked.length; rank++) {
            checkPeriodically(rank);
            int candidate = (int) ranked[rank];
            if (rank < beamWidth) {
                links.add(candidates.page(candidate), candidates.offset(candidate), parents.get(candidate));
            } else {
                for (int level = 0; level < keys.length; level++) {
                    counters[slots[candidate * keys.length + level]]--;
                }
            }
        }
    }
}
