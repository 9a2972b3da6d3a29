package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.DIRECTIONS;
import static hakoiri.blocks.quick.GridBoard.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Samples the steps that {@link PushGoExplore} tries next. One step is the subgoal. Before it often
 * comes a step of the piece in its way, and before that one of the piece in that one's way, by backward chaining.
 */
final class PushPlanner {
    private static final double CHANCE_OF_LEADER = 0.2;

    /** The probability that another piece is chosen from near the leader's front, and not from the whole box. */
    private static final double CHANCE_OF_NEARBY = 0.7;

    /** A nearby piece is found by a random walk of up to this many cells. */
    private static final int NEARBY_WALK = 20;

    private static final double CHANCE_OF_BLOCKERS = 0.7;
    private static final double CHANCE_OF_ANOTHER_BLOCKER = 0.8;

    /** The noise, in steps, on the leader's greedy choice of direction. */
    private static final double LEADER_NOISE = 2.5;

    private static final double VISITS_POWER = 0.2;

    private final GridBoard board;
    private final GoalPiece leader;
    private final PushArchive archive;
    private final SplittableRandom random;

    PushPlanner(GridBoard board, GoalPiece leader, PushArchive archive, SplittableRandom random) {
        this.board = board;
        this.leader = leader;
        this.archive = archive;
        this.random = random;
    }

    /** The steps in the order in which to try them. It may be empty. */
    Deque<Integer> plan() {
        Deque<Integer> plan = new ArrayDeque<>();
        List<Integer> steps = stepsOf(candidates());
        if (steps.isEmpty()) {
            return plan;
        }
        plan.push(ArgMin.of(steps, this::scoreOf));
        archive.noteTry(plan.element());
        boolean movesBlockers = random.nextDouble() < CHANCE_OF_BLOCKERS;
        while (movesBlockers && random.nextDouble() < CHANCE_OF_ANOTHER_BLOCKER) {
            List<Integer> aside = stepsAside(plan);
            if (aside.isEmpty()) {
                break;
            }
            plan.push(aside.get(random.nextInt(aside.size())));
        }
        return plan;
    }

    /** The leader's step towards its goal, unless the walls allow it none at all. */
    Optional<Integer> leaderStep() {
        return stepsOf(IntStream.of(leader.piece())).stream().min(Comparator.comparingInt(this::stepsLeftAfter));
    }

    private int stepsLeftAfter(int step) {
        return leader.steps()[board.anchorAfter(step)];
    }

    private IntStream candidates() {
        if (random.nextDouble() < CHANCE_OF_LEADER) {
            return IntStream.of(leader.piece());
        }
        return random.nextDouble() < CHANCE_OF_NEARBY
                ? leaderStep().stream().mapToInt(this::pieceNear).filter(piece -> piece != NONE)
                : IntStream.range(0, board.pieces()).filter(piece -> piece != leader.piece());
    }

    private int pieceNear(int step) {
        int[] front = board.cellsEnteredBy(step);
        int cell = front[random.nextInt(front.length)];
        for (int i = random.nextInt(NEARBY_WALK); i > 0; i--) {
            int next = board.neighbourOf(cell, random.nextInt(DIRECTIONS));
            cell = next == NONE || board.ownerOf(next) == leader.piece() ? cell : next;
        }
        return board.ownerOf(cell);
    }

    /** The steps that the walls allow to those of these pieces that matter. */
    private List<Integer> stepsOf(IntStream pieces) {
        List<Integer> steps = new ArrayList<>();
        pieces.filter(archive::matters).forEach(piece -> {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (board.wallsAllow(GridBoard.stepOf(piece, direction))) {
                    steps.add(GridBoard.stepOf(piece, direction));
                }
            }
        });
        return steps;
    }

    /** A noisy score, of which the least wins. It favours the leader's way to its goal, large pieces and rare places. */
    private double scoreOf(int step) {
        int piece = GridBoard.pieceOf(step);
        if (piece == leader.piece()) {
            return stepsLeftAfter(step) + LEADER_NOISE * random.nextDouble();
        }
        double size = board.sizeOf(piece);
        return random.nextExponential() * StrictMath.pow(1 + archive.visitsOf(step), VISITS_POWER) / (size * size);
    }

    /** The steps of the pieces that block the plan's first step, except those against it and of pieces in the plan. */
    private List<Integer> stepsAside(Deque<Integer> plan) {
        int blocked = plan.element();
        List<Integer> steps = stepsOf(Arrays.stream(board.cellsEnteredBy(blocked))
                .map(board::ownerOf)
                .filter(piece -> piece != NONE && plan.stream().noneMatch(step -> GridBoard.pieceOf(step) == piece)));
        steps.removeIf(step -> GridBoard.directionOf(step) == GridBoard.directionOf(GridBoard.reverse(blocked)));
        return steps;
    }
}
