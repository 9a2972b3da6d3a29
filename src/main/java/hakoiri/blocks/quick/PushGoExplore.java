package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.DIRECTIONS;
import static hakoiri.blocks.quick.GridBoard.NONE;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.quick.PushArchive.Archived;
import hakoiri.blocks.quick.PushArchive.Trail;
import hakoiri.engine.Expander;
import hakoiri.engine.quick.Effort;
import hakoiri.engine.quick.ResumableSearch;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.MemoryGuard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Go-Explore for a large box in which one piece, the leader, must reach a goal. There, random moves almost never line up enough
 * empty cells in front of a large piece. So its actions are macro-moves, called pushes: it picks a step as a subgoal,
 * makes room for it, and takes it. Every few pushes it returns to a promising board of its archive.
 */
final class PushGoExplore implements ResumableSearch {
    private static final int PLANS_A_VISIT = 15;

    /** Most pushes succeed soon or never. So the budget is small, and is doubled a geometrically distributed number of times. */
    private static final int FEWEST_BOARDS = 20;

    private static final int MOST_BOARDS = 200_000;
    private static final double CHANCE_OF_DOUBLING = 0.45;

    private static final int MOST_SHUFFLE_TRIES = 400;

    private final PackedPuzzle packed;
    private final Expander expander;
    private final GoalPiece leader;
    private final Effort effort;
    private final SplittableRandom random;
    private final GridBoard board;
    private final int[] start;
    private final PushHeuristic heuristic;
    private final PushSearch search;
    private final PushArchive archive;
    private final PushPlanner planner;
    private Trail trail = new Trail(null, new int[0]);
    private boolean hasWon;

    PushGoExplore(BlocksPuzzle puzzle, PackedPuzzle packed, GoalPiece leader, Effort effort, long seed) {
        this.packed = packed;
        this.leader = leader;
        this.effort = effort;
        expander = packed.newExpander();
        random = new SplittableRandom(seed);
        board = new GridBoard(puzzle, packed.unpack(packed.start(), 0));
        start = board.copyOfAnchors();
        heuristic = new PushHeuristic(board);
        search = new PushSearch(board, leader.piece(), effort, random);
        archive = new PushArchive(board, leader, random);
        planner = new PushPlanner(board, leader, archive, random);
        extend(new int[0]);
    }

    @Override
    public Optional<List<long[]>> advance(int boards) {
        for (long end = effort.spent() + boards; !hasWon && effort.spent() < end; ) {
            Archived from = archive.choose();
            board.set(from.anchors());
            trail = from.trail();
            for (int plans = 0; plans < PLANS_A_VISIT && !hasWon; plans++) {
                if (random.nextBoolean()) {
                    extend(shuffle());
                }
                for (int step : planner.plan()) {
                    // Making room for one step may move the piece of a later one, so the walls are asked again.
                    if (!hasWon && board.wallsAllow(step)) {
                        push(step);
                    }
                }
                // A plan counts even if it is empty, or a board on which nothing can move would never use up its turn.
                effort.spend(0);
            }
            MemoryGuard.checkRoom();
        }
        return hasWon ? Optional.of(boardsOfTrail()) : Optional.empty();
    }

    /** A push that fails is not taken back, so that a later one can go on from what it gained. */
    private void push(int step) {
        int[] steps = search.makeRoom(step, boardsForPush());
        if (board.canTake(step)) {
            board.take(step);
            steps = IntStream.concat(Arrays.stream(steps), IntStream.of(step)).toArray();
        }
        extend(steps);
    }

    private int boardsForPush() {
        int boards = FEWEST_BOARDS;
        while (boards < MOST_BOARDS && random.nextDouble() < CHANCE_OF_DOUBLING) {
            boards *= 2;
        }
        return boards;
    }

    /** Takes random steps, and returns them. A push may depend on how the small pieces lie, in ways that no plan foresees. */
    private int[] shuffle() {
        IntStream.Builder steps = IntStream.builder();
        int[] gaps = IntStream.range(0, board.area())
                .filter(cell -> board.isFloor(cell) && board.ownerOf(cell) == NONE)
                .toArray();
        for (int tries = gaps.length == 0 ? 0 : random.nextInt(MOST_SHUFFLE_TRIES); tries > 0; tries--) {
            int step = board.stepInto(gaps[random.nextInt(gaps.length)], random.nextInt(DIRECTIONS));
            if (step != NONE && GridBoard.pieceOf(step) != leader.piece() && board.canTake(step)) {
                board.take(step);
                steps.add(step);
                int[] left = board.cellsEnteredBy(GridBoard.reverse(step));
                for (int i = 0, next = 0; i < gaps.length; i++) {
                    gaps[i] = board.ownerOf(gaps[i]) == NONE ? gaps[i] : left[next++];
                }
            }
        }
        return steps.build().toArray();
    }

    /** Notes the steps that the board has just taken. */
    private void extend(int[] steps) {
        trail = new Trail(trail, steps);
        Optional<Integer> next = planner.leaderStep();
        next.ifPresent(heuristic::aimAt);
        archive.record(trail, next.isPresent() ? heuristic.crowding() : 0);
        hasWon = isWon();
    }

    private boolean isWon() {
        return leader.steps()[board.anchorOf(leader.piece())] == 0 && expander.isGoal(packed.pack(board.position()), 0);
    }

    /** A way out may have opened and closed again in the middle of a push, so the first win can come before the trail's end. */
    private List<long[]> boardsOfTrail() {
        Deque<int[]> parts = new ArrayDeque<>();
        for (Trail part = trail; part != null; part = part.before()) {
            parts.push(part.steps());
        }
        board.set(start);
        List<long[]> boards = new ArrayList<>(List.of(packed.start()));
        for (int[] steps : parts) {
            effort.control().checkStop();
            for (int i = 0; i < steps.length && !isWon(); i++) {
                board.take(steps[i]);
                boards.add(packed.pack(board.position()));
            }
        }
        return boards;
    }
}
