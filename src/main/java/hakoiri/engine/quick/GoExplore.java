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
 * Go-Explore (Ecoffet and others): return to a board of a seldom visited equivalence class, take a random walk from it, and
 * archive one board of each new class that the walk meets. The {@link FeatureSpace}'s classes refine each other, so they
 * form a tree. Choosing evenly at each level keeps one crowded region from taking all of the visits.
 */
final class GoExplore implements ResumableSearch {
    private static final int MOVES_A_WALK = 60;

    /** At the top of the tree, each step nearer to the goal makes a class this many times likelier to be chosen. */
    private static final double GOAL_BIAS = 1.5;

    /** The sample size when a seldom visited child is chosen among many. */
    private static final int CHILDREN_SAMPLED = 6;

    private static final int CLASSES_BETWEEN_CHECKS = 1 << 12;

    /**
     * An archived board. Its path is not stored, since the walk can be replayed from its seed.
     *
     * @param seed the seed of the walk from the parent, of which this board ends the first {@code moves}
     * @param length the moves from the start
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Archived(long[] board, @Nullable Archived parent, long seed, int moves, int length) {}

    /** An inner node has its finer classes, and a leaf has its representative board. */
    private static final class EquivalenceClass {
        final List<EquivalenceClass> children = new ArrayList<>(0);

        @Nullable
        Archived archived;

        int visits;

        /** What a visit weighs, as a logarithm. It is set only at the top. */
        double logWeight;
    }

    private final FeatureSpace featureSpace;
    private final Effort effort;
    private final Expander expander;
    private final Successors successors;
    private final int width;
    private final SplittableRandom random;
    private final EquivalenceClass root = new EquivalenceClass();
    private final Map<Long, EquivalenceClass> classes = new HashMap<>();
    private final long[] keys = new long[FeatureSpace.CLASS_LEVELS];

    GoExplore(PackedSpace space, FeatureSpace featureSpace, Effort effort, long seed) {
        this.featureSpace = featureSpace;
        this.effort = effort;
        expander = space.newExpander();
        width = space.width();
        successors = new Successors(width);
        random = new SplittableRandom(seed);
        long[] start = space.start();
        classOf(start).archived = new Archived(start, null, 0, 0, 0);
    }

    /** How many equivalence classes it has met. */
    int classCount() {
        return classes.size();
    }

    @Override
    public Optional<List<long[]>> advance(int boards) {
        for (int i = 0; i < boards; i += MOVES_A_WALK) {
            Archived from = choose();
            long seed = random.nextLong();
            RandomWalk walk = new RandomWalk(from.board(), seed);
            for (int moves = 1; moves <= MOVES_A_WALK && walk.move(); moves++) {
                if (expander.isGoal(walk.board, 0)) {
                    return Optional.of(pathTo(new Archived(walk.board, from, seed, moves, 0)));
                }
                EquivalenceClass node = classOf(walk.board);
                if (node.archived == null || from.length() + moves < node.archived.length()) {
                    node.archived = new Archived(walk.board.clone(), from, seed, moves, from.length() + moves);
                }
            }
        }
        return Optional.empty();
    }

    private Archived choose() {
        EquivalenceClass node = root;
        while (!node.children.isEmpty()) {
            List<EquivalenceClass> children = node.children;
            boolean takesAll = node.equals(root) || children.size() <= CHILDREN_SAMPLED;
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < (takesAll ? children.size() : CHILDREN_SAMPLED); i++) {
                // The newest child is always sampled, because it has not been tried yet.
                EquivalenceClass child =
                        children.get(takesAll || i == 0 ? children.size() - 1 - i : random.nextInt(children.size()));
                double score = Math.log(child.visits + random.nextDouble()) + child.logWeight;
                if (score < least) {
                    least = score;
                    node = child;
                }
            }
            node.visits++;
        }
        return requireNonNull(node.archived);
    }

    /** The finest class of a board, which is added to the tree if it is new. */
    private EquivalenceClass classOf(long[] board) {
        featureSpace.classify(board, 0, keys);
        EquivalenceClass known = classes.get(keys[keys.length - 1]);
        if (known != null) {
            return known;
        }
        EquivalenceClass parent = root;
        for (long key : keys) {
            EquivalenceClass node = classes.get(key);
            if (node == null) {
                node = new EquivalenceClass();
                node.logWeight = parent.equals(root) ? Math.log(GOAL_BIAS) * featureSpace.estimate(board, 0) : 0;
                classes.put(key, node);
                parent.children.add(node);
                if (classes.size() % CLASSES_BETWEEN_CHECKS == 0) {
                    MemoryGuard.checkRoom();
                }
            }
            parent = node;
        }
        return parent;
    }

    private List<long[]> pathTo(Archived end) {
        Deque<Archived> chain = new ArrayDeque<>();
        for (Archived archived = end; archived != null; archived = archived.parent()) {
            chain.push(archived);
        }
        List<long[]> path = new ArrayList<>();
        path.add(chain.pop().board());
        for (Archived archived : chain) {
            RandomWalk walk = new RandomWalk(requireNonNull(archived.parent()).board(), archived.seed());
            for (int moves = 0; moves < archived.moves() && walk.move(); moves++) {
                path.add(walk.board.clone());
            }
        }
        return path;
    }

    /** A seeded random walk, which backtracks only at a dead end. */
    private final class RandomWalk {
        final long[] board;
        private final long[] before;
        private final SplittableRandom choices;
        private long marks = Expander.NO_MARKS;

        RandomWalk(long[] from, long seed) {
            board = from.clone();
            before = from.clone();
            choices = new SplittableRandom(seed);
        }

        /** Returns false if there is no move at all. Of a huge number of moves, it chooses among the first batch. */
        boolean move() {
            successors.clear();
            expander.expand(board, 0, marks, 0, successors);
            if (successors.size() == 0) {
                expander.expand(board, 0, Expander.NO_MARKS, 0, successors);
            }
            effort.spend(classes.size());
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
