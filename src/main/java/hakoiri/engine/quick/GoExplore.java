package hakoiri.engine.quick;

import static java.util.Objects.requireNonNull;

import hakoiri.engine.Expander;
import hakoiri.engine.PackedSpace;
import hakoiri.engine.PackedWords;
import hakoiri.engine.Successors;
import hakoiri.search.limits.MemoryGuard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Go-Explore (Ecoffet and others): go back to a board of a sort that has seldom been tried, walk at random from it, and keep
 * one board of each new sort that the walk meets. The {@link FeatureSpace} sorts the boards, coarsely first and then more finely,
 * so the sorts form a tree. Choosing evenly at each level keeps one crowded region from taking all of the attention.
 */
final class GoExplore implements ResumableSearch {
    private static final int MOVES_A_WALK = 60;

    /** At the top of the tree, each step nearer to the goal makes a sort this many times likelier to be chosen. */
    private static final double PULL = 1.5;

    /** Of many children, only so many are looked at to find one that has seldom been visited. */
    private static final int CHILDREN_SAMPLED = 6;

    private static final int SORTS_BETWEEN_CHECKS = 1 << 12;

    /**
     * A board that was kept. The way to it is not stored, since it can be walked again.
     *
     * @param seed what decided the walk from the parent, of which this board ends the first {@code moves}
     * @param length the moves from the start
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Kept(long[] board, @Nullable Kept parent, long seed, int moves, int length) {}

    /** A sort of board, with its finer sorts; or at the bottom of the tree, with its board. */
    private static final class Sort {
        final List<Sort> children = new ArrayList<>(0);

        @Nullable
        Kept kept;

        int visits;

        /** What a visit weighs, as a logarithm. It is set only at the top. */
        double logWeight;
    }

    private final FeatureSpace guide;
    private final Effort effort;
    private final Expander expander;
    private final Successors successors;
    private final int width;
    private final SplittableRandom random;
    private final Sort root = new Sort();
    private final Map<Long, Sort> sorts = new HashMap<>();
    private final long[] keys = new long[FeatureSpace.SORT_LEVELS];

    GoExplore(PackedSpace space, FeatureSpace guide, Effort effort, long seed) {
        this.guide = guide;
        this.effort = effort;
        expander = space.newExpander();
        width = space.width();
        successors = new Successors(width);
        random = new SplittableRandom(seed);
        long[] start = space.start();
        sortOf(start).kept = new Kept(start, null, 0, 0, 0);
    }

    /** How many sorts of board it has met. */
    int sorts() {
        return sorts.size();
    }

    @Override
    public Optional<List<long[]>> advance(int boards) {
        for (int i = 0; i < boards; i += MOVES_A_WALK) {
            Kept from = choose();
            long seed = random.nextLong();
            Walk walk = new Walk(from.board(), seed);
            for (int moves = 1; moves <= MOVES_A_WALK && walk.move(); moves++) {
                if (expander.isGoal(walk.board, 0)) {
                    return Optional.of(pathTo(new Kept(walk.board, from, seed, moves, 0)));
                }
                Sort sort = sortOf(walk.board);
                if (sort.kept == null || from.length() + moves < sort.kept.length()) {
                    sort.kept = new Kept(walk.board.clone(), from, seed, moves, from.length() + moves);
                }
            }
        }
        return Optional.empty();
    }

    private Kept choose() {
        Sort sort = root;
        while (!sort.children.isEmpty()) {
            List<Sort> children = sort.children;
            boolean takesAll = sort.equals(root) || children.size() <= CHILDREN_SAMPLED;
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < (takesAll ? children.size() : CHILDREN_SAMPLED); i++) {
                // The newest child is always looked at, because it has not been tried yet.
                Sort child =
                        children.get(takesAll || i == 0 ? children.size() - 1 - i : random.nextInt(children.size()));
                double score = Math.log(child.visits + random.nextDouble()) + child.logWeight;
                if (score < least) {
                    least = score;
                    sort = child;
                }
            }
            sort.visits++;
        }
        return requireNonNull(sort.kept);
    }

    /** The finest sort of a board, which is added to the tree if it is new. */
    private Sort sortOf(long[] board) {
        guide.sort(board, 0, keys);
        Sort known = sorts.get(keys[keys.length - 1]);
        if (known != null) {
            return known;
        }
        Sort above = root;
        for (long key : keys) {
            Sort sort = sorts.get(key);
            if (sort == null) {
                sort = new Sort();
                sort.logWeight = above.equals(root) ? Math.log(PULL) * guide.estimate(board, 0) : 0;
                sorts.put(key, sort);
                above.children.add(sort);
                if (sorts.size() % SORTS_BETWEEN_CHECKS == 0) {
                    MemoryGuard.checkRoom();
                }
            }
            above = sort;
        }
        return above;
    }

    private List<long[]> pathTo(Kept end) {
        Deque<Kept> chain = new ArrayDeque<>();
        for (Kept kept = end; kept != null; kept = kept.parent()) {
            chain.push(kept);
        }
        List<long[]> path = new ArrayList<>();
        path.add(chain.pop().board());
        for (Kept kept : chain) {
            Walk walk = new Walk(requireNonNull(kept.parent()).board(), kept.seed());
            for (int moves = 0; moves < kept.moves() && walk.move(); moves++) {
                path.add(walk.board.clone());
            }
        }
        return path;
    }

    /** Random moves that go back only where nothing else is possible. One seed always gives the same ones. */
    private final class Walk {
        final long[] board;
        private final long[] before;
        private final SplittableRandom choices;
        private long marks = Expander.NO_MARKS;

        Walk(long[] from, long seed) {
            board = from.clone();
            before = from.clone();
            choices = new SplittableRandom(seed);
        }

        /** Returns false if there is no move at all. Of a huge number of moves, it chooses among the first portion. */
        boolean move() {
            successors.clear();
            expander.expand(board, 0, marks, 0, successors);
            if (successors.size() == 0) {
                expander.expand(board, 0, Expander.NO_MARKS, 0, successors);
            }
            effort.spend(sorts.size());
            if (successors.size() == 0) {
                return false;
            }
            int chosen = choices.nextInt(successors.size());
            if (successors.size() > 1
                    && PackedWords.equal(successors.words(), successors.offset(chosen), before, 0, width)) {
                chosen = (chosen + 1 + choices.nextInt(successors.size() - 1)) % successors.size();
            }
            PackedWords.copy(board, 0, before, 0, width);
            PackedWords.copy(successors.words(), successors.offset(chosen), board, 0, width);
            marks = successors.marks(chosen);
            return true;
        }
    }
}
