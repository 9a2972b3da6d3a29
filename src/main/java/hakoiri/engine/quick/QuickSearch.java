package hakoiri.engine.quick;

import static java.util.Objects.requireNonNull;

import hakoiri.engine.PackedSpace;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An anytime search: it finds some solution of a board that is too big to search exhaustively, and then shortens it.
 *
 * <p>A portfolio of searches takes turns to find the first. {@link GoExplore} gets far on most boards, but is incomplete.
 * {@link NoveltySearch} is complete, so it can prove that there is no solution. If both are slow to succeed, the {@linkplain
 * FeatureSpace#domainSearch domain-specific search} joins them. Turns are counted in boards and not in time, so the first
 * solution is deterministic.
 */
public final class QuickSearch {
    /** One board of the novelty search costs as much as several random moves, so these turns give it about a tenth. */
    private static final int RANDOM_BOARDS_A_TURN = 6000;

    private static final int NOVEL_BOARDS_A_TURN = 100;

    /** The domain-specific search gives longer solutions, so it waits for these turns, or until the walks find nothing new. */
    private static final int TURNS_BEFORE_DOMAIN_SEARCH = 50;

    private static final int DOMAIN_BOARDS_A_TURN = 100_000;

    /** Without a time limit, the shortening ends when a neighbourhood of this size gains little. */
    private static final int USUAL_NEIGHBOURHOOD = 1 << 17;

    /** With time to spend, the beam and the neighbourhood double in every second round, up to this many times. */
    private static final int MOST_DOUBLINGS = 7;

    private static final int NARROWEST_BEAM = 2000;
    private static final int MOST_BEAM_MOVES = 200;

    /** The novelty search's solutions need less shortening, so it goes alone for its first boards. */
    private static final int HEAD_START = 40_000;

    private final PackedSpace space;
    private final FeatureSpace featureSpace;
    private final SearchControl control;
    private final Consumer<List<long[]>> improved;
    private final Effort effort;
    private final PathShortener shortener;
    private List<long[]> best = List.of();
    private boolean neededDomainSearch;

    private QuickSearch(
            PackedSpace space, FeatureSpace featureSpace, SearchControl control, Consumer<List<long[]>> improved) {
        this.space = space;
        this.featureSpace = featureSpace;
        this.control = control;
        this.improved = improved;
        effort = new Effort(control);
        shortener = new PathShortener(space, featureSpace, effort, this::offer);
    }

    /** The boards of a solution, and whether it is proved to be a shortest one. */
    public record Solution(List<long[]> boards, boolean isOptimal) {}

    /**
     * Finds a solution, or nothing if there is none. Each that is shorter than all before it is reported as it is found,
     * and a limit or a cancellation keeps the best of them.
     */
    public static Outcome<Optional<Solution>> solve(
            PackedSpace space, FeatureSpace featureSpace, SearchControl control, Consumer<List<long[]>> improved) {
        QuickSearch search = new QuickSearch(space, featureSpace, control, improved);
        Outcome<Optional<Solution>> outcome = control.run(search::search);
        return outcome.result().isEmpty() && !search.best.isEmpty()
                ? new Outcome.Done<>(Optional.of(new Solution(withoutLoops(search.best), false)))
                : outcome;
    }

    private Optional<Solution> search() {
        Optional<List<long[]>> first = firstSolution();
        if (first.isEmpty()) {
            return Optional.empty();
        }
        offer(first.get());
        shortener.shorten(List.of(best), USUAL_NEIGHBOURHOOD);
        for (int round = 0; control.spendsAllTime() && !shortener.hasProof(); round++) {
            int scale = 1 << Math.min(round / 2, MOST_DOUBLINGS);
            if (neededDomainSearch) {
                // Another solution would take minutes and lie far from this one, so the time is better spent near it.
                shortener.shorten(List.of(best), 2 * USUAL_NEIGHBOURHOOD * scale);
            } else {
                joinAnotherRoute(round, scale);
            }
        }
        return Optional.of(new Solution(best, shortener.hasProof()));
    }

    /** Another solution takes another route, and where the two come close, the better part of each can be used. */
    private void joinAnotherRoute(int round, int scale) {
        Optional<List<long[]>> other = round % 2 == 0
                ? new BeamSearch(space, featureSpace, effort)
                        .search(NARROWEST_BEAM * scale, Math.min(MOST_BEAM_MOVES, 2 * best.size()))
                : Optional.of(randomSolution(round));
        other.map(found -> shortener.shorten(List.of(found), USUAL_NEIGHBOURHOOD))
                .ifPresent(found -> shortener.shorten(List.of(best, found), USUAL_NEIGHBOURHOOD * scale));
    }

    private Optional<List<long[]>> firstSolution() {
        NoveltySearch novelty = new NoveltySearch(space, featureSpace, effort);
        GoExplore goExplore = new GoExplore(space, featureSpace, effort, 0);
        Optional<List<long[]>> found = novelty.advance(HEAD_START);
        Optional<ResumableSearch> domainSearch = Optional.empty();
        int novelBoards = NOVEL_BOARDS_A_TURN;
        for (int turn = 0; found.isEmpty() && !novelty.isExhausted(); turn++) {
            int classesBefore = goExplore.classCount();
            found = goExplore.advance(RANDOM_BOARDS_A_TURN);
            // The longer the walks find nothing new, the likelier there is no solution and the more a proof matters.
            boolean isStagnant = goExplore.classCount() == classesBefore;
            novelBoards = isStagnant ? Math.min(HEAD_START, 2 * novelBoards) : NOVEL_BOARDS_A_TURN;
            found = found.isPresent() ? found : novelty.advance(novelBoards);
            if (found.isEmpty() && !novelty.isExhausted() && (isStagnant || turn >= TURNS_BEFORE_DOMAIN_SEARCH)) {
                domainSearch = domainSearch.or(() -> featureSpace.domainSearch(effort, 0));
                found = domainSearch.flatMap(search -> search.advance(DOMAIN_BOARDS_A_TURN));
                neededDomainSearch = found.isPresent();
            }
        }
        return found;
    }

    private List<long[]> randomSolution(long seed) {
        GoExplore goExplore = new GoExplore(space, featureSpace, effort, seed);
        return Stream.generate(() -> goExplore.advance(RANDOM_BOARDS_A_TURN))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }

    private void offer(List<long[]> solution) {
        if (best.isEmpty() || solution.size() < best.size()) {
            best = solution;
            control.reachDepth(best.size() - 1);
            improved.accept(withoutLoops(best));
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
