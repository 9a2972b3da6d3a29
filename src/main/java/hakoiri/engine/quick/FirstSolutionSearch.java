package hakoiri.engine.quick;

import hakoiri.engine.PackedSpace;
import hakoiri.engine.WorkerPool;
import java.util.List;
import java.util.Optional;

/**
 * Finds any solution, by a {@link Portfolio} of searches. Only {@link NoveltySearch} is complete, so only it can prove that
 * there is none. Turns are counted in boards and not in time, and the seeds are fixed, so the result is deterministic.
 */
final class FirstSolutionSearch {
    /** The novelty search solves most small boards at once, so it goes alone for its first boards. */
    private static final int HEAD_START = 10_000;

    /** A board of the novelty search costs far more than one of the others. */
    private static final int NOVEL_BOARDS_A_TURN = 500;

    private static final int BOARDS_A_TURN = 20_000;

    /** The more places and kinds of pieces there are, the less the general searches can do, and the smaller is their share. */
    private static final int DOMAIN_BOARDS_A_FACT = 25;

    private static final int MOST_DOMAIN_BOARDS_A_TURN = 150_000;
    private static final int NARROWEST_BEAM = 1000;
    private static final long SEED_OF_OTHER_BEAMS = 1000;

    /** The width doubles with the budget, so each beam gets about equally deep: a thousand moves on a usual board. */
    private static final int FIRST_BEAM_BUDGET = 5_000_000;

    private static final int FIRST_DOMAIN_BUDGET = 1_000_000;

    private final PackedSpace space;
    private final FeatureSpace featureSpace;
    private final Effort effort;
    private final Portfolio<List<long[]>> portfolio = new Portfolio<>();

    FirstSolutionSearch(PackedSpace space, FeatureSpace featureSpace, Effort effort) {
        this.space = space;
        this.featureSpace = featureSpace;
        this.effort = effort;
    }

    /** The boards of a solution, or no boards if it is proved that there is none. */
    List<long[]> run(WorkerPool pool) {
        NoveltySearch novelty = new NoveltySearch(space, featureSpace, effort.fork());
        Optional<List<long[]>> early = advance(novelty, HEAD_START);
        if (early.isPresent()) {
            return early.get();
        }
        portfolio.add(() -> advance(novelty, NOVEL_BOARDS_A_TURN));
        add(wideningBeams(effort.fork(), 0), BOARDS_A_TURN);
        int domainBoards = (int) Math.min(
                MOST_DOMAIN_BOARDS_A_TURN,
                Math.max(BOARDS_A_TURN, (long) DOMAIN_BOARDS_A_FACT * featureSpace.factCount()));
        Optional<ResumableSearch> steady = featureSpace.domainSearch(effort.fork(), 0);
        if (steady.isPresent()) {
            // Some boards need one long run of the domain-specific search, and others only a luckier seed.
            add(steady.get(), domainBoards);
            add(reseededDomainSearches(effort.fork()), domainBoards);
        } else {
            // The novelty search leaves its thread nearly idle, so beams with other seeds use it.
            add(wideningBeams(effort.fork(), SEED_OF_OTHER_BEAMS), BOARDS_A_TURN);
        }
        return portfolio.run(pool, effort);
    }

    private static Optional<List<long[]>> advance(NoveltySearch novelty, int boards) {
        return novelty.advance(boards).or(() -> novelty.isExhausted() ? Optional.of(List.of()) : Optional.empty());
    }

    private void add(ResumableSearch search, int boardsATurn) {
        portfolio.add(() -> search.advance(boardsATurn));
    }

    private ResumableSearch wideningBeams(Effort own, long firstSeed) {
        return new Restarts(
                FIRST_BEAM_BUDGET,
                attempt -> new BeamSearch(
                        space, featureSpace, own, space.start(), NARROWEST_BEAM << attempt, firstSeed + attempt));
    }

    private ResumableSearch reseededDomainSearches(Effort own) {
        return new Restarts(
                FIRST_DOMAIN_BUDGET,
                attempt -> featureSpace.domainSearch(own, 1L + attempt).orElseThrow());
    }
}
