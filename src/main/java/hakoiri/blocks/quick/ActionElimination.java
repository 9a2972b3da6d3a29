package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.NONE;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.quick.Effort;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.packed.PackedPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Action elimination (Nakhost and Müller, 2010): leave one step out of a solution, replay the rest, skip each step that no
 * longer applies, and keep the result if it still wins. It removes detours that are interleaved with useful steps, which
 * a search of the path's neighbourhood cannot see.
 *
 * <p>An action names a kind of piece, a place and a direction, so any like piece that stands there may take it.
 */
final class ActionElimination {
    /** Passes are repeated until one saves at most this fraction of the steps. */
    private static final int LEAST_GAIN_ONE_IN = 50;

    /** Looking for a stranded goal piece costs more than an action, so it is done only now and then. */
    private static final int ACTIONS_BETWEEN_CHECKS = 8;

    private final PackedPuzzle packed;
    private final Expander expander;
    private final Metric metric;
    private final List<GoalPiece> goalPieces;
    private final Effort effort;
    private final GridBoard board;
    private final int[] start;

    ActionElimination(
            BlocksPuzzle puzzle, PackedPuzzle packed, Metric metric, List<GoalPiece> goalPieces, Effort effort) {
        this.packed = packed;
        this.metric = metric;
        this.goalPieces = goalPieces;
        this.effort = effort;
        expander = packed.newExpander();
        board = new GridBoard(puzzle, packed.unpack(packed.start(), 0));
        start = board.copyOfAnchors();
    }

    /** A solution that is no longer than this one. */
    List<long[]> shorten(List<long[]> solution) {
        int[] steps = stepsOf(solution);
        for (int before = Integer.MAX_VALUE; steps.length < before - before / LEAST_GAIN_ONE_IN; ) {
            before = steps.length;
            steps = eliminate(steps);
            if (metric == Metric.MOVES) {
                board.set(start);
                steps = new MoveMerging(board, steps, effort).merge();
            }
        }
        List<long[]> shorter = boardsOf(steps);
        return shorter.size() < solution.size() ? shorter : solution;
    }

    /** Two boards in a row differ in one placement, which shows the piece that moved and where it went. */
    private int[] stepsOf(List<long[]> solution) {
        IntList steps = new IntList();
        Route route = new Route(board);
        board.set(start);
        boolean[] stays = new boolean[board.pieces()];
        for (long[] next : solution.subList(1, solution.size())) {
            effort.spend(solution.size());
            int[] anchors = board.anchorsOf(packed.unpack(next, 0));
            int target = NONE;
            Arrays.fill(stays, false);
            for (int piece = 0; piece < anchors.length; piece++) {
                int standing = board.pieceAt(board.placementOf(piece, anchors[piece]));
                if (standing == NONE) {
                    target = anchors[piece];
                } else {
                    stays[standing] = true;
                }
            }
            for (int piece = 0; piece < stays.length; piece++) {
                if (!stays[piece]) {
                    Arrays.stream(route.take(piece, target)).forEach(steps::add);
                }
            }
        }
        return steps.stream().toArray();
    }

    /** One pass, which tries to do without each step in turn. */
    private int[] eliminate(int[] steps) {
        board.set(start);
        int[] actions = new int[steps.length];
        long[] hashes = new long[steps.length];
        // The last action that moves a goal piece away from each placement. A piece left there for longer never
        // arrives.
        int[] lastDepartures = new int[board.placements()];
        for (int i = 0; i < steps.length; i++) {
            actions[i] = board.actionOf(steps[i]);
            lastDepartures[GridBoard.placementOfAction(actions[i])] = i;
            board.take(steps[i]);
            hashes[i] = board.hash();
        }
        board.set(start);
        IntList kept = new IntList();
        for (int i = 0; i < actions.length; i++) {
            if (actions[i] != NONE && !omit(i, actions, hashes, lastDepartures)) {
                kept.add(board.stepFor(actions[i]));
                board.take(board.stepFor(actions[i]));
            }
        }
        return kept.stream().toArray();
    }

    /** If the solution wins without an action, it strikes out the later ones that then do not apply. The board is unchanged. */
    private boolean omit(int omitted, int[] actions, long[] hashes, int[] lastDepartures) {
        effort.spend(actions.length);
        int[] before = board.copyOfAnchors();
        int end = omitted + 1;
        boolean hasRejoined = false;
        boolean isLost = false;
        for (; end < actions.length && !hasRejoined && !isLost; end++) {
            if (actions[end] != NONE) {
                boolean applies = tryAction(actions[end]);
                hasRejoined = board.hash() == hashes[end];
                isLost = !applies && end % ACTIONS_BETWEEN_CHECKS == 0 && isStranded(end, lastDepartures);
            }
        }
        boolean wins = hasRejoined || (!isLost && isWon());
        board.set(before);
        if (wins) {
            for (int i = omitted + 1; i < end; i++) {
                actions[i] = actions[i] != NONE && tryAction(actions[i]) ? actions[i] : NONE;
                hashes[i] = board.hash();
            }
            board.set(before);
        }
        return wins;
    }

    private boolean tryAction(int action) {
        int step = board.stepFor(action);
        if (step == NONE || !board.canTake(step)) {
            return false;
        }
        board.take(step);
        return true;
    }

    /** Whether a goal piece is off its goal, at a place from which no later action moves it. */
    private boolean isStranded(int index, int[] lastDepartures) {
        for (GoalPiece goalPiece : goalPieces) {
            int anchor = board.anchorOf(goalPiece.piece());
            if (goalPiece.steps()[anchor] > 0 && lastDepartures[board.placementOf(goalPiece.piece(), anchor)] < index) {
                return true;
            }
        }
        return false;
    }

    private boolean isWon() {
        return expander.isGoal(packed.pack(board.position()), 0);
    }

    /** The boards after each move, up to the first win. */
    private List<long[]> boardsOf(int[] steps) {
        board.set(start);
        List<long[]> boards = new ArrayList<>(List.of(packed.start()));
        for (int i = 0; i < steps.length; i++) {
            effort.spend(steps.length);
            board.take(steps[i]);
            long[] next = packed.pack(board.position());
            boolean isWon = expander.isGoal(next, 0);
            // A piece that ends its move where it began has made no move.
            if ((isWon || i + 1 == steps.length || !joins(steps[i], steps[i + 1]))
                    && !Arrays.equals(next, boards.get(boards.size() - 1))) {
                boards.add(next);
            }
            if (isWon) {
                break;
            }
        }
        return boards;
    }

    private boolean joins(int step, int next) {
        return metric.joins(GridBoard.named(step), GridBoard.named(next));
    }
}
