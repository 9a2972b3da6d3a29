package hakoiri.blocks.tiles;

import static java.util.Objects.requireNonNull;

import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.SearchControl;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds some solution of tiles at once, and shorter ones for as long as it may, by beam searches of growing width.
 *
 * <p>A beam's result varies much from one problem to the next. So one lane searches from the start to the goal, and another from
 * the goal back to the start, which is as good as a second try. The first solution is always the narrowest forward search's.
 */
final class AnytimeBeam {
    private static final int FIRST_WIDTH = 16;
    private static final int GROWTH = 4;

    /** Without a time limit to use up, no search is begun that would expand more boards than this, which takes about a second. */
    private static final long USUAL_BOARDS = 3_000_000;

    /** A search is sized to take this part of the time that is left, since its result is lost if it is late. */
    private static final double PART_OF_TIME_LEFT = 0.75;

    private final TileGrid grid;
    private final int[] start;
    private final int lowerBound;
    private final int lanes;
    private final int threads;
    private final SearchControl control;
    private final Consumer<int[]> improved;
    private final AtomicLong expanded = new AtomicLong();
    private final AtomicInteger widest = new AtomicInteger();
    private volatile int @Nullable [] best;
    private volatile boolean isExhausted;

    /** @param improved gets each solution that is the shortest so far, as the cells that the gap enters, on any thread */
    AnytimeBeam(TileGrid grid, int[] start, int threads, SearchControl control, Consumer<int[]> improved) {
        this.grid = grid;
        this.start = start;
        this.threads = threads;
        this.control = control;
        this.improved = improved;
        lowerBound = new LinearConflicts(grid.rows(), grid.columns()).of(start);
        lanes = control.spendsAllTime() ? Math.max(2, threads) : 2;
    }

    /** The shortest solution so far. It is there after a limit or a cancellation too. */
    Optional<int[]> best() {
        return Optional.ofNullable(best);
    }

    boolean isOptimal() {
        return best().filter(path -> path.length == lowerBound).isPresent();
    }

    /** The start must be solvable. */
    void run() {
        control.proveAtLeast(lowerBound);
        long began = System.nanoTime();
        offer(search(0, FIRST_WIDTH, 0, Integer.MAX_VALUE, control::checkLimits).orElseThrow());
        long firstNanos = System.nanoTime() - began;
        try (WorkerPool pool = new WorkerPool(Math.min(threads, lanes))) {
            if (control.spendsAllTime()) {
                pool.forEach(worker -> searchUntilTimeIsUp(worker, pool.size(), firstNanos));
            } else {
                searchForAWhile(pool);
            }
        }
    }

    /** The lanes keep in step, and are compared in their order, so the result does not depend on the threads. */
    private void searchForAWhile(WorkerPool pool) {
        for (int width = GROWTH * FIRST_WIDTH; !isDone() && (long) width * length() <= USUAL_BOARDS; width *= GROWTH) {
            int current = width;
            int mostSteps = length() - 1;
            AtomicReferenceArray<int[]> found = new AtomicReferenceArray<>(lanes);
            pool.forEach(worker -> {
                for (int lane = worker; lane < lanes; lane += pool.size()) {
                    int own = lane;
                    search(lane, current, lane, mostSteps, checkOf(worker)).ifPresent(path -> found.set(own, path));
                }
            });
            IntStream.range(0, lanes)
                    .mapToObj(found::get)
                    .filter(Objects::nonNull)
                    .forEach(this::offer);
        }
    }

    private void searchUntilTimeIsUp(int worker, int workers, long firstNanos) {
        double nanosPerWidth = (double) firstNanos / FIRST_WIDTH;
        long room = Runtime.getRuntime().maxMemory()
                / 3
                / workers
                / TileBeam.bytesPerBoard(grid, Math.min(length(), 2_000));
        int width = FIRST_WIDTH;
        for (int turn = worker; !isDone(); turn += workers) {
            checkOf(worker).run();
            double affordable = PART_OF_TIME_LEFT * control.timeLeft().toNanos() / nanosPerWidth;
            // One wide search is worth more than two of half the width, so the last step is the largest that time
            // allows.
            double wanted = affordable < 2.0 * GROWTH * GROWTH * width ? affordable : (double) GROWTH * width;
            width = (int) Math.max(FIRST_WIDTH, Math.min(wanted, (double) room));
            long began = System.nanoTime();
            search(turn % lanes, width, turn, length() - 1, checkOf(worker)).ifPresent(this::offer);
            nanosPerWidth = (double) (System.nanoTime() - began) / width;
        }
    }

    private Runnable checkOf(int worker) {
        return worker == 0 ? control::checkLimits : control::checkStop;
    }

    private int length() {
        return requireNonNull(best).length;
    }

    private boolean isDone() {
        return isExhausted || isOptimal();
    }

    private synchronized void offer(int[] path) {
        if (best == null || path.length < best.length) {
            best = path;
            control.reachDepth(path.length);
            improved.accept(path);
        }
    }

    /** Every odd lane searches backwards. It names each tile by where it starts, and so takes the start for its goal. */
    private Optional<int[]> search(int lane, int width, long seed, int mostSteps, Runnable check) {
        if (lane % 2 == 0) {
            return inStages(grid, start.clone(), width, seed, mostSteps, check);
        }
        int[] goal = new int[start.length];
        goal[grid.gapGoal()] = Tiles.GAP;
        IntStream.range(0, start.length)
                .filter(cell -> start[cell] != Tiles.GAP)
                .forEach(cell -> goal[start[cell]] = cell);
        return inStages(
                        new TileGrid(grid.rows(), grid.columns(), Tiles.gapOf(start)),
                        goal,
                        width,
                        seed,
                        mostSteps,
                        check)
                .map(back -> IntStream.rangeClosed(1, back.length)
                        .map(step -> step == back.length ? grid.gapGoal() : back[back.length - 1 - step])
                        .toArray());
    }

    /** A solution of at most so many steps, if this width finds one. The board is changed. */
    private Optional<int[]> inStages(TileGrid box, int[] board, int width, long seed, int mostSteps, Runnable check) {
        List<BeamStage> stages = BeamStage.of(box);
        GapPath path = new GapPath(board);
        IntFunction<TileBeam> beamOf =
                wide -> new TileBeam(box, new BeamRank(box, stages.size() == 1), wide, seed, boards -> {
                    control.count(widest.accumulateAndGet(wide, Math::max), expanded.addAndGet(boards));
                    check.run();
                });
        TileBeam beam = beamOf.apply(width);
        for (BeamStage stage : stages) {
            boolean isBounded = stage.targets().isEmpty() && mostSteps < Integer.MAX_VALUE;
            Optional<int[]> part = beam.solve(board, stage, isBounded ? mostSteps - path.length() : Integer.MAX_VALUE);
            for (int wider = 2 * width; part.isEmpty() && !isBounded; wider *= 2) {
                part = beamOf.apply(wider).solve(board, stage, Integer.MAX_VALUE);
            }
            if (stages.size() == 1 && !beam.hasDroppedAny()) {
                isExhausted = true;
            }
            if (part.isEmpty()) {
                return Optional.empty();
            }
            IntStream.of(part.get()).forEach(path::enter);
        }
        return Optional.of(path.cells());
    }
}
