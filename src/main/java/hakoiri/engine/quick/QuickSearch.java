package hakoiri.engine.quick;

import static java.util.Objects.requireNonNull;

import hakoiri.engine.PackedSpace;
import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An anytime search: it finds some solution of a board that is too big to search exhaustively, and then shortens it.
 *
 * <p>The first solution is the {@link FirstSolutionSearch}'s, and is deterministic, as is its first shortening. If there is
 * a time limit to use up, each thread then looks for other solutions, shortens them, and joins them with the best.
 */
public final class QuickSearch {
    /** Without a time limit, the shortening ends when a neighbourhood of this size gains little. */
    private static final int USUAL_NEIGHBOURHOOD = 1 << 17;

    /** Another solution is shortened only this far before it is joined with the best. */
    private static final int SMALL_NEIGHBOURHOOD = 1 << 15;

    /** With time to spend, the beam and the neighbourhood double every few rounds, up to this many times. */
    private static final int MOST_DOUBLINGS = 7;

    private static final int ROUNDS_A_DOUBLING = 2;

    /** The narrowest beam keeps about this many traits in all, however long the solution and however many the pieces. */
    private static final long TRAITS_OF_NARROWEST_BEAM = 1_500_000;

    private final PackedSpace space;
    private final FeatureSpace featureSpace;
    private final SearchControl control;
    private final Consumer<List<long[]>> improved;
    private final Effort effort;
    private final AtomicInteger rounds = new AtomicInteger();
    private volatile List<long[]> best = List.of();
    private volatile boolean hasProof;

    private QuickSearch(
            PackedSpace space, FeatureSpace featureSpace, SearchControl control, Consumer<List<long[]>> improved) {
        this.space = space;
        this.featureSpace = featureSpace;
        this.control = control;
        this.improved = improved;
        effort = new Effort(control);
    }

    /** The boards of a solution, and whether it is proved to be a shortest one. */
    public record Solution(List<long[]> boards, boolean isOptimal) {}

    /**
     * Finds a solution, or nothing if there is none. Each that is shorter than all before it is reported as it is found,
     * and a limit or a cancellation keeps the best of them.
     */
    public static Outcome<Optional<Solution>> solve(
            PackedSpace space,
            FeatureSpace featureSpace,
            int threads,
            SearchControl control,
            Consumer<List<long[]>> improved) {
        QuickSearch search = new QuickSearch(space, featureSpace, control, improved);
        try (WorkerPool pool = new WorkerPool(threads)) {
            Outcome<Optional<Solution>> outcome = control.run(() -> search.search(pool));
            return outcome.result().isEmpty() && !search.best.isEmpty()
                    ? new Outcome.Done<>(Optional.of(search.solution()))
                    : outcome;
        }
    }

    private Solution solution() {
        return new Solution(best, hasProof);
    }

    private Optional<Solution> search(WorkerPool pool) {
        List<long[]> first = new FirstSolutionSearch(space, featureSpace, effort).run(pool);
        if (first.isEmpty()) {
            return Optional.empty();
        }
        offer(first);
        PathShortener shortener = newShortener(effort);
        shortener.withoutNeedlessActions(best);
        shortener.shorten(List.of(best), control.spendsAllTime() ? SMALL_NEIGHBOURHOOD : USUAL_NEIGHBOURHOOD);
        hasProof = shortener.hasProof();
        if (control.spendsAllTime() && !hasProof) {
            effort.onEachThread(pool, this::improve);
        }
        return Optional.of(solution());
    }

    private PathShortener newShortener(Effort own) {
        return new PathShortener(space, featureSpace, own, this::offer);
    }

    /** Another solution takes another route, and where the two come close, the better part of each can be used. */
    private void improve() {
        Effort own = effort.fork();
        PathShortener shortener = newShortener(own);
        while (!shortener.hasProof()) {
            int round = rounds.getAndIncrement();
            int scale = 1 << Math.min(round / ROUNDS_A_DOUBLING, MOST_DOUBLINGS);
            Optional<List<long[]>> other = anotherSolution(round, scale, own)
                    .map(shortener::withoutNeedlessActions)
                    .map(found -> shortener.shorten(List.of(found), SMALL_NEIGHBOURHOOD));
            shortener.shorten(
                    other.isPresent() ? List.of(best, other.get()) : List.of(best), SMALL_NEIGHBOURHOOD * scale);
        }
        hasProof = true;
        // Nothing is left to gain, so the other threads must stop too.
        throw StopSearch.cancelled();
    }

    /** Every second beam sets out from a board on the best solution. It has less far to go, and so can be wider. */
    private Optional<List<long[]>> anotherSolution(int round, int scale, Effort own) {
        List<long[]> known = best;
        int kept = round % 2 == 0 ? 0 : new SplittableRandom(round).nextInt(known.size() / 2);
        int moves = known.size() - kept;
        int width = 1 + (int) (TRAITS_OF_NARROWEST_BEAM * scale / moves / featureSpace.traitCount());
        return new BeamSearch(space, featureSpace, own, known.get(kept), width, round)
                .search(moves + moves / 4)
                .map(rest ->
                        Stream.concat(known.stream().limit(kept), rest.stream()).toList());
    }

    private synchronized void offer(List<long[]> solution) {
        if (best.isEmpty() || solution.size() < best.size()) {
            best = withoutLoops(solution);
            control.reachDepth(best.size() - 1);
            improved.accept(best);
        }
    }

    /** A first solution may pass a board twice. Whoever follows it by looking the board up would then go round for ever. */
    private static List<long[]> withoutLoops(List<long[]> solution) {
        Map<LongBuffer, Integer> lastVisits = new HashMap<>();
        for (int i = 0; i < solution.size(); i++) {
            lastVisits.put(LongBuffer.wrap(solution.get(i)), i);
        }
        List<long[]> direct = new ArrayList<>();
        for (int i = 0; i < solution.size(); i = requireNonNull(lastVisits.get(LongBuffer.wrap(solution.get(i)))) + 1) {
            direct.add(solution.get(i));
        }
        return direct;
    }
}
