package hakoiri.blocks.quick;

import static hakoiri.blocks.quick.GridBoard.DIRECTIONS;
import static hakoiri.blocks.quick.GridBoard.NONE;

import java.util.Arrays;

/** Finds the shortest way for one piece to another place, while all others stand still. */
final class Route {
    private final GridBoard board;

    /** The step by which the piece first came to each anchor. */
    private final int[] arrivals;

    private final int[] parents;
    private final int[] queue;

    Route(GridBoard board) {
        this.board = board;
        arrivals = new int[board.area()];
        parents = new int[board.area()];
        queue = new int[board.area()];
        Arrays.fill(parents, NONE);
    }

    /** Takes the piece there and returns its steps. There are none if it cannot get there, or is there already. */
    int[] take(int piece, int target) {
        int from = board.anchorOf(piece);
        queue[0] = from;
        parents[from] = from;
        int size = 1;
        for (int i = 0; i < size && parents[target] == NONE; i++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int step = GridBoard.stepOf(piece, direction);
                int next = board.anchorAfter(step, queue[i]);
                if (next != NONE && parents[next] == NONE) {
                    parents[next] = queue[i];
                    arrivals[next] = step;
                    queue[size++] = next;
                }
            }
        }
        int length = 0;
        for (int anchor = target; anchor != from && parents[anchor] != NONE; anchor = parents[anchor]) {
            length++;
        }
        int[] steps = new int[length];
        for (int anchor = target; length > 0; anchor = parents[anchor]) {
            steps[--length] = arrivals[anchor];
        }
        for (int i = 0; i < size; i++) {
            parents[queue[i]] = NONE;
        }
        for (int step : steps) {
            board.take(step);
        }
        return steps;
    }
}
