package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.DIRECTIONS;
import static hakoiri.blocks.quick.GridBoard.NONE;

import java.util.Arrays;

/**
 * A heuristic for the work of making room for one step. The unit is that of bringing an empty cell one cell nearer. It is
 * not admissible, and its weights were tuned by trial.
 */
final class PushHeuristic {
    private static final int UNREACHED = Integer.MAX_VALUE;

    /** Besides those that are needed, only this many empty cells are used, the nearest first. */
    private static final int SPARE_GAPS = 30;

    private static final int COST_OF_COVERED_CELL = 2;
    private static final int COST_OF_BLOCKER_CELL = 3;
    private static final int MOST_BLOCKER_CELLS = 7;

    /** For each empty cell that is needed, this many cells nearby should be empty or hold a single. */
    private static final int LOOSE_CELLS_A_GAP = 3;

    private final GridBoard board;

    /** How far each floor cell is from the cells that the step enters. */
    private final int[] distances;

    /** The floor cells that can reach them, the nearest first. */
    private final int[] nearest;

    private final int[] gapDistances;
    private int[] front = {};
    private int nearestCount;
    private int gapsNeeded;

    PushHeuristic(GridBoard board) {
        this.board = board;
        distances = new int[board.area()];
        nearest = new int[board.area()];
        gapDistances = new int[board.area()];
    }

    /** Chooses the step, which the walls must allow. Distances are measured round its piece, and through all others. */
    void aimAt(int wanted) {
        front = board.cellsEnteredBy(wanted);
        Arrays.fill(distances, UNREACHED);
        nearestCount = 0;
        for (int cell : front) {
            reach(cell, 0);
        }
        gapsNeeded = nearestCount;
        for (int i = 0; i < nearestCount; i++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int next = board.neighbourOf(nearest[i], direction);
                if (next != NONE && board.ownerOf(next) != GridBoard.pieceOf(wanted)) {
                    reach(next, distances[nearest[i]] + 1);
                }
            }
        }
    }

    private void reach(int cell, int distance) {
        if (board.isFloor(cell) && distances[cell] == UNREACHED) {
            distances[cell] = distance;
            nearest[nearestCount++] = cell;
        }
    }

    /** The empty cells that are worth using, the nearest first. There are none if too few could ever come. */
    int[] gaps() {
        int[] gaps = new int[gapsNeeded + SPARE_GAPS];
        int count = 0;
        for (int i = 0; i < nearestCount && count < gaps.length; i++) {
            if (board.ownerOf(nearest[i]) == NONE) {
                gaps[count++] = nearest[i];
            }
        }
        return Arrays.copyOf(gaps, count < gapsNeeded ? 0 : count);
    }

    /** The cost of the board as it stands, given its last step and the {@link #gaps} before that step. */
    int after(int step, int[] gapsBefore) {
        return distanceOfGaps(step, gapsBefore) + costOfBlockers() + crowding();
    }

    private int distanceOfGaps(int step, int[] gapsBefore) {
        int count = 0;
        for (int i = 0; i < gapsBefore.length && count < gapsNeeded; i++) {
            if (board.ownerOf(gapsBefore[i]) == NONE) {
                gapDistances[count++] = distances[gapsBefore[i]];
            }
        }
        for (int cell : board.cellsEnteredBy(GridBoard.reverse(step))) {
            gapDistances[count++] = Math.min(board.area(), distances[cell]);
        }
        Arrays.sort(gapDistances, 0, count);
        int total = 0;
        for (int i = 0; i < Math.min(count, gapsNeeded); i++) {
            total += gapDistances[i];
        }
        return total;
    }

    /** A large piece is harder to get out of the way than a small one. */
    private int costOfBlockers() {
        int cost = 0;
        for (int cell : front) {
            int blocker = board.ownerOf(cell);
            if (blocker != NONE) {
                cost += COST_OF_COVERED_CELL
                        + COST_OF_BLOCKER_CELL * Math.min(MOST_BLOCKER_CELLS, board.sizeOf(blocker));
            }
        }
        return cost;
    }

    /** The total distance of the nearest singles and empty cells. The last empty cell can come only through singles. */
    int crowding() {
        int total = 0;
        for (int i = 0, wanted = LOOSE_CELLS_A_GAP * gapsNeeded; i < nearestCount && wanted > 0; i++) {
            int owner = board.ownerOf(nearest[i]);
            if (owner == NONE || board.sizeOf(owner) == 1) {
                total += distances[nearest[i]];
                wanted--;
            }
        }
        return total;
    }
}
