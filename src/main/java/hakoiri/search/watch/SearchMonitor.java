package hakoiri.search.watch;

import hakoiri.search.Node;
import hakoiri.search.Search;
import hakoiri.search.SearchListener;
import hakoiri.search.limits.Capacity;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs one textbook search and listens to it. It counts what the search does and ends it at a limit. On request it also
 * records the tree, reports each step, and pauses between steps.
 */
public final class SearchMonitor<S> implements SearchListener<S> {
    /** How many of the waiting nodes a snapshot lists. */
    public static final int FRONTIER_SHOWN = 64;

    /** Reading the clock costs more than handling a node, so it is done only once in so many. */
    private static final int NODES_BETWEEN_CHECKS = 1 << 10;

    private static final int SUCCESSORS_BETWEEN_CHECKS = 1 << 8;
    private static final long NANOS_BETWEEN_SNAPSHOTS = 30_000_000;

    /** A search that has ended keeps its recorded tree and drops its own nodes, which were about half of its memory. */
    private static final double SHARE_OF_TREE = 0.5;

    /** What the monitor must know of an algorithm. */
    public interface Measures {
        /** When it has taken this node under this limit, it has proved that no solution is shorter than the result. */
        int lowerBound(Node<?> node, int limit);

        /** The contour on which a node lies: its depth, or its f where the search goes in order of that. */
        int contourOf(Node<?> node);
    }

    /** Unwinds a search of which the watcher has seen enough. */
    private static final class Halt extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Measures measures;
    private final boolean remembersVisited;
    private final SearchControl control;
    private final HeldNodes<S> held;
    private final List<SearchSnapshot.Round> endedRounds = new ArrayList<>();
    private final BooleanSupplier endsContour = this::endsContour;
    private Capacity capacity = Capacity.unlimited();
    private @Nullable TreeRecorder<S> recorder;
    private @Nullable Pacer pacer;
    private @Nullable Consumer<SearchStep<S>> trace;
    private @Nullable Predicate<SearchStep<S>> isEnough;
    private volatile @Nullable SearchSnapshot<S> snapshot;

    // The search so far.
    private Collection<Node<S>> frontier = List.of();
    private @Nullable Node<S> goal;
    private long steps;
    private long expanded;
    private long nextNumber;
    private long generated;
    private long repeats;
    private int deepest;
    private int farthestContour;
    private int nodesUntilCheck;
    private long lastSnapshotAt;

    // The current round, and the totals at which it began.
    private boolean isInRound;
    private int limit;
    private long expandedBeforeRound;
    private long generatedBeforeRound;

    // The latest step.
    private @Nullable Node<S> node;

    private int stepGenerated;
    private int stepRepeated;
    private int stepAdded;
    private int stepCutOff;
    private int stepReplaced;
    private int stepLimit;

    public SearchMonitor(Measures measures, boolean remembersVisited, SearchControl control) {
        this.measures = measures;
        this.remembersVisited = remembersVisited;
        this.control = control;
        held = new HeldNodes<>(remembersVisited);
    }

    /**
     * Records a tree, and takes {@linkplain #snapshot snapshots}. The search stops when it holds more nodes than the
     * capacity allows. One that holds few goes on when the tree is full, and the tree is cut short.
     */
    public SearchMonitor<S> recording(Capacity given) {
        capacity = given;
        recorder = new TreeRecorder<>(given, remembersVisited);
        return this;
    }

    /** Halts the search after the first step that passes this test. */
    public SearchMonitor<S> until(Predicate<SearchStep<S>> given) {
        isEnough = given;
        return this;
    }

    public SearchMonitor<S> pacedBy(Pacer given) {
        pacer = given;
        return this;
    }

    /** Reports each step, on the search's thread. */
    public SearchMonitor<S> tracedBy(Consumer<SearchStep<S>> given) {
        trace = given;
        return this;
    }

    /** A moment old while a recorded search runs, and exact while it is paused and after it has ended. */
    public Optional<SearchSnapshot<S>> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    /** Runs a search that has this as its listener, on the calling thread and inside {@link SearchControl#run}. */
    public Ending<S> run(Search<S> search) {
        try {
            goal = search.run().orElse(null);
            if (goal == null) {
                return new Ending.Exhausted<>();
            }
            endAt(goal);
            return new Ending.GoalReached<>(goal.path());
        } catch (Halt halt) {
            return new Ending.Halted<>();
        } finally {
            control.count(held.most(), expanded);
            takeSnapshot();
            // These lead to all of the search's nodes, which nobody needs any more.
            frontier = List.of();
            node = null;
            goal = null;
            capacity.shrinkTo(remembersVisited ? SHARE_OF_TREE : 1);
        }
    }

    private void endAt(Node<S> found) {
        expanded -= found.equals(node) ? 1 : 0;
        if (recorder != null) {
            recorder.solved(found);
        }
        if (trace != null && node != null) {
            trace.accept(latestStep(node));
        }
    }

    @Override
    public void started(Collection<Node<S>> own) {
        frontier = own;
        Node<S> start = frontier.iterator().next();
        if (recorder != null) {
            recorder = steps == 0 ? recorder : recorder.nextRound(start);
            recorder.added(start);
        }
        if (steps == 0) {
            betweenSteps();
        }
    }

    @Override
    public void roundStarted(int nextLimit) {
        if (isInRound) {
            endedRounds.add(currentRound());
        }
        isInRound = true;
        limit = nextLimit;
        expandedBeforeRound = expanded;
        generatedBeforeRound = successors();
        // If only the start is left of the last tree, the numbers begin again after it.
        nextNumber = remembersVisited ? nextNumber : 1;
    }

    @Override
    public Node<S> newNode(S state, @Nullable Node<S> parent, int h) {
        duringStep();
        Node<S> made = new NumberedNode<>(state, parent, h, nextNumber++);
        generated++;
        stepGenerated++;
        nodesUntilCheck--;
        held.generated();
        if (recorder != null) {
            recorder.generated(made);
        }
        return made;
    }

    @Override
    public void taken(Node<S> taken) {
        node = taken;
        steps++;
        expanded++;
        deepest = Math.max(deepest, taken.g());
        farthestContour = Math.max(farthestContour, measures.contourOf(taken));
        stepGenerated = 0;
        stepRepeated = 0;
        stepAdded = 0;
        stepCutOff = 0;
        stepReplaced = 0;
        stepLimit = limit;
        if (recorder != null) {
            recorder.taken(taken);
        }
    }

    @Override
    public void added(Node<S> child) {
        stepAdded++;
        if (recorder != null) {
            recorder.added(child);
        }
    }

    @Override
    public void repeated(Node<S> earlier) {
        duringStep();
        repeats++;
        stepRepeated++;
        nodesUntilCheck--;
        if (recorder != null) {
            recorder.repeated(earlier);
        }
    }

    @Override
    public void regenerated(int children, int repeated) {
        generated += children;
        repeats += repeated;
    }

    @Override
    public void cutOff(Node<S> child) {
        stepCutOff++;
        if (recorder != null) {
            recorder.cutOff(child);
        }
    }

    @Override
    public void replaced(Node<S> earlier) {
        stepReplaced++;
        if (recorder != null) {
            recorder.replaced(earlier);
        }
    }

    @Override
    public void expanded(Node<S> done) {
        held.expanded(done, stepGenerated, stepAdded);
        if (trace != null) {
            trace.accept(latestStep(done));
        }
        if (isEnough != null && isEnough.test(latestStep(done))) {
            throw new Halt();
        }
        // Without a visited set, each successor is compared with the whole path, which makes a deep step slow.
        nodesUntilCheck -= remembersVisited ? 1 : 1 + done.g();
        betweenSteps();
    }

    /** One step on a huge board can take seconds. */
    private void duringStep() {
        if ((stepGenerated + stepRepeated) % SUCCESSORS_BETWEEN_CHECKS == SUCCESSORS_BETWEEN_CHECKS - 1) {
            checkLimits();
        }
    }

    private void betweenSteps() {
        if (nodesUntilCheck <= 0 || !capacity.allows(held.count())) {
            checkLimits();
        }
        if (pacer != null && pacer.isDue(steps, endsContour)) {
            report();
            Pacer waiting = pacer;
            control.withoutClock(() -> {
                takeSnapshot();
                waiting.await(steps);
            });
        }
    }

    private void checkLimits() {
        nodesUntilCheck = NODES_BETWEEN_CHECKS;
        report();
        control.checkLimits();
        MemoryGuard.checkRoom();
        capacity.require(held.count());
        if (System.nanoTime() - lastSnapshotAt > NANOS_BETWEEN_SNAPSHOTS) {
            takeSnapshot();
        }
    }

    private void report() {
        control.count(held.most(), expanded);
        if (node != null) {
            control.proveAtLeast(measures.lowerBound(node, stepLimit));
            control.reachDepth(isInRound ? limit : deepest + 1);
        }
    }

    /** Whether the next node begins something new: a round, or in a search without rounds a contour. */
    private boolean endsContour() {
        return frontier.isEmpty()
                || (!isInRound && measures.contourOf(frontier.iterator().next()) > farthestContour);
    }

    private SearchStep<S> latestStep(Node<S> taken) {
        int kept = stepGenerated == 0 ? stepAdded + stepCutOff : 0;
        return new SearchStep<>(
                steps,
                new NodeSummary<>(taken),
                stepGenerated,
                stepRepeated,
                kept,
                stepCutOff,
                stepReplaced,
                goal == null ? SearchStep.Win.NONE : goal.equals(taken) ? SearchStep.Win.NODE : SearchStep.Win.CHILD,
                frontier.size(),
                stepLimit);
    }

    private SearchSnapshot.Round currentRound() {
        return new SearchSnapshot.Round(limit, expanded - expandedBeforeRound, successors() - generatedBeforeRound);
    }

    /** The start is a node, but no successor. */
    private long successors() {
        return generated - 1 + repeats;
    }

    /** The first nodes of the frontier, in the order in which they will be taken. Only the search's thread may ask. */
    public List<NodeSummary<S>> firstWaiting() {
        List<NodeSummary<S>> first = new ArrayList<>();
        for (Iterator<Node<S>> waiting = frontier.iterator(); waiting.hasNext() && first.size() < FRONTIER_SHOWN; ) {
            first.add(new NodeSummary<>(waiting.next()));
        }
        return first;
    }

    private void takeSnapshot() {
        lastSnapshotAt = System.nanoTime();
        if (recorder == null || recorder.isEmpty()) {
            return;
        }
        List<SearchSnapshot.Round> rounds = new ArrayList<>(endedRounds);
        if (isInRound) {
            rounds.add(currentRound());
        }
        snapshot = new SearchSnapshot<>(
                Optional.ofNullable(node).map(this::latestStep),
                firstWaiting(),
                frontier.size(),
                held.count(),
                successors(),
                repeats,
                rounds,
                recorder.tree(),
                Optional.ofNullable(goal).map(NodeSummary::new));
    }
}
