package hakoiri.search.watch;

import static java.util.Objects.requireNonNull;

import hakoiri.search.Node;
import hakoiri.search.SearchListener;
import hakoiri.search.StateSpace;
import hakoiri.search.Strategy;
import hakoiri.search.limits.MemoryGuard;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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

    private final Strategy strategy;
    private final boolean remembersVisited;
    private final SearchControl control;
    private final HeldNodes<S> held;
    private final List<SearchSnapshot.Round> endedRounds = new ArrayList<>();
    private final BooleanSupplier endsDepth = this::endsDepth;

    private long mostHeld = Long.MAX_VALUE;
    private @Nullable TreeRecorder<S> recorder;
    private @Nullable Pacer pacer;
    private @Nullable Consumer<Expansion<S>> trace;
    private volatile @Nullable SearchSnapshot<S> snapshot;

    // The search so far.
    private Collection<Node<S>> frontier = List.of();
    private @Nullable Node<S> goal;
    private long expanded;
    private long generated;
    private long repeats;
    private int deepest;
    private int nodesUntilCheck;
    private long lastSnapshotAt;

    // The current round, and the totals at which it began.
    private boolean isInRound;
    private int limit;
    private long expandedBeforeRound;
    private long generatedBeforeRound;

    // The latest step.
    private @Nullable Node<S> node;
    private boolean isExpanding;
    private int stepGenerated;
    private int stepRepeated;
    private int stepAdded;
    private int stepCutOff;
    private int stepReplaced;
    private int stepLimit;

    public SearchMonitor(Strategy strategy, boolean remembersVisited, SearchControl control) {
        this.strategy = strategy;
        this.remembersVisited = remembersVisited;
        this.control = control;
        held = new HeldNodes<>(remembersVisited);
    }

    /** The search stops, as if memory had run out, once it holds more nodes than this. */
    public SearchMonitor<S> holdingAtMost(long nodes) {
        mostHeld = nodes;
        return this;
    }

    /** Records a tree of up to about so many nodes, and takes {@linkplain #snapshot snapshots}. */
    public SearchMonitor<S> recording(int capacity) {
        recorder = new TreeRecorder<>(capacity, remembersVisited);
        return this;
    }

    public SearchMonitor<S> pacedBy(Pacer given) {
        pacer = given;
        return this;
    }

    /** Reports each step, on the search's thread. */
    public SearchMonitor<S> tracedBy(Consumer<Expansion<S>> given) {
        trace = given;
        return this;
    }

    /** A moment old while a recorded search runs, and exact while it is paused and after it has ended. */
    public Optional<SearchSnapshot<S>> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    /** Searches on the calling thread. A solution is the states from the start to a goal. */
    public Outcome<List<S>> run(StateSpace<S> space) {
        Outcome<List<S>> outcome = control.run(() -> {
            try {
                goal = strategy.search(space, remembersVisited, this).orElse(null);
            } finally {
                control.count(held.most(), expanded);
            }
            if (goal == null) {
                frontier = List.of();
                return new Outcome.Unsolvable<>();
            }
            endAt(goal);
            return new Outcome.Solved<>(goal.path(), strategy.isOptimal());
        });
        takeSnapshot();
        // These lead to all of the search's nodes, which nobody needs any more.
        frontier = List.of();
        node = null;
        goal = null;
        return outcome;
    }

    private void endAt(Node<S> found) {
        if (recorder != null) {
            recorder.solved(found);
        }
        if (trace != null && isExpanding) {
            trace.accept(latestStep(requireNonNull(node)));
        }
    }

    @Override
    public void started(Collection<Node<S>> own) {
        frontier = own;
        if (recorder != null) {
            recorder.added(frontier.iterator().next());
        }
        if (!strategy.hasRounds()) {
            betweenSteps();
        }
    }

    @Override
    public void roundStarted(int nextLimit) {
        if (isInRound) {
            endedRounds.add(currentRound());
            recorder = recorder == null
                    ? null
                    : recorder.nextRound(frontier.iterator().next());
        }
        isInRound = true;
        limit = nextLimit;
        expandedBeforeRound = expanded;
        generatedBeforeRound = generated;
        if (expanded == 0) {
            betweenSteps();
        }
    }

    @Override
    public void generated(Node<S> made) {
        duringStep();
        generated++;
        stepGenerated++;
        nodesUntilCheck--;
        held.generated();
        if (recorder != null) {
            recorder.generated(made);
        }
    }

    @Override
    public void expanding(Node<S> taken) {
        node = taken;
        isExpanding = true;
        expanded++;
        deepest = Math.max(deepest, taken.depth());
        stepGenerated = 0;
        stepRepeated = 0;
        stepAdded = 0;
        stepCutOff = 0;
        stepReplaced = 0;
        stepLimit = limit;
        if (recorder != null) {
            recorder.expanding(taken);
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
        isExpanding = false;
        held.expanded(done, stepGenerated, stepAdded);
        if (trace != null) {
            trace.accept(latestStep(done));
        }
        // Without a visited set, each successor is compared with the whole path, which makes a deep step slow.
        nodesUntilCheck -= remembersVisited ? 1 : 1 + done.depth();
        betweenSteps();
    }

    /** One step on a huge board can take seconds. */
    private void duringStep() {
        if ((stepGenerated + stepRepeated) % SUCCESSORS_BETWEEN_CHECKS == SUCCESSORS_BETWEEN_CHECKS - 1) {
            checkLimits();
        }
    }

    private void betweenSteps() {
        if (nodesUntilCheck <= 0 || held.count() > mostHeld) {
            checkLimits();
        }
        if (pacer != null && pacer.isDue(expanded, endsDepth)) {
            report();
            Pacer waiting = pacer;
            control.withoutClock(() -> {
                takeSnapshot();
                waiting.await(expanded);
            });
        }
    }

    private void checkLimits() {
        nodesUntilCheck = NODES_BETWEEN_CHECKS;
        report();
        control.checkLimits();
        MemoryGuard.checkRoom();
        if (held.count() > mostHeld) {
            throw new StopSearch(StopSearch.Reason.MEMORY);
        }
        if (System.nanoTime() - lastSnapshotAt > NANOS_BETWEEN_SNAPSHOTS) {
            takeSnapshot();
        }
    }

    private void report() {
        control.count(held.most(), expanded);
        if (node != null) {
            control.proveAtLeast(strategy.lowerBound(node, stepLimit));
            control.reachDepth(strategy.hasRounds() ? limit : deepest + 1);
        }
    }

    /** Whether the next node begins something new: a round, a greater f in A*, or else a greater depth. */
    private boolean endsDepth() {
        if (frontier.isEmpty() || strategy.hasRounds()) {
            return frontier.isEmpty();
        }
        Node<S> next = frontier.iterator().next();
        return strategy == Strategy.A_STAR
                ? next.estimatedTotal() > requireNonNull(node).estimatedTotal()
                : next.depth() > deepest;
    }

    private Expansion<S> latestStep(Node<S> taken) {
        int kept = stepGenerated == 0 ? stepAdded + stepCutOff : 0;
        return new Expansion<>(
                expanded,
                new NodeSummary<>(taken),
                stepGenerated,
                stepRepeated,
                kept,
                stepCutOff,
                stepReplaced,
                isExpanding && goal != null,
                frontier.size(),
                stepLimit);
    }

    private SearchSnapshot.Round currentRound() {
        return new SearchSnapshot.Round(limit, expanded - expandedBeforeRound, generated - generatedBeforeRound);
    }

    private void takeSnapshot() {
        lastSnapshotAt = System.nanoTime();
        if (recorder == null || generated == 0) {
            return;
        }
        List<NodeSummary<S>> first = new ArrayList<>();
        for (Iterator<Node<S>> waiting = frontier.iterator(); waiting.hasNext() && first.size() < FRONTIER_SHOWN; ) {
            first.add(new NodeSummary<>(waiting.next()));
        }
        List<SearchSnapshot.Round> rounds = new ArrayList<>(endedRounds);
        if (isInRound) {
            rounds.add(currentRound());
        }
        snapshot = new SearchSnapshot<>(
                Optional.ofNullable(node).map(this::latestStep),
                first,
                frontier.size(),
                held.count(),
                repeats,
                rounds,
                recorder.tree(),
                Optional.ofNullable(goal).map(NodeSummary::new));
    }
}
