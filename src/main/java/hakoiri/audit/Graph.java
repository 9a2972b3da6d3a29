package hakoiri.audit;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Successors;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** The boards of a problem, numbered from 0 as they are met, and the moves between them. */
final class Graph {
    static final int START = 0;

    private final Problem problem;
    private final PackedPuzzle packed;
    private final Expander expander;
    private final Successors successors;
    private final BoardTable table;
    private final SearchControl control;

    // A breadth-first search, which goes on whenever a distance is wanted that it does not have yet.
    private final IntList queue = new IntList();
    private int[] distances = {1};
    private int expanded;

    Graph(Problem problem, SearchControl control) {
        this.problem = problem;
        this.control = control;
        packed = Domain.of(problem).pack();
        expander = packed.newExpander();
        successors = new Successors(packed.width());
        table = new BoardTable(packed.width(), control);
        queue.add(numberOf(problem.from()));
    }

    Problem problem() {
        return problem;
    }

    SearchControl control() {
        return control;
    }

    int numberOf(Position board) {
        return table.findOrAdd(packed.pack(board), 0);
    }

    /** Which of two like pieces stands where is arbitrary. */
    Position positionOf(int board) {
        return packed.unpack(table.page(board), table.offset(board));
    }

    boolean wins(int board) {
        return expander.isGoal(table.page(board), table.offset(board));
    }

    int[] childrenOf(int board) {
        control.checkStop();
        IntList children = new IntList();
        for (int piece = 0; piece != Expander.DONE; ) {
            successors.clear();
            piece = expander.expand(table.page(board), table.offset(board), Expander.NO_MARKS, piece, successors);
            for (int i = 0; i < successors.size(); i++) {
                children.add(table.findOrAdd(successors.words(), successors.offset(i)));
            }
        }
        return children.stream().toArray();
    }

    /** The move from a position to one of its children, with the pieces under their names in that position. */
    Successor moveTo(Position from, int child) {
        return PackedMoves.moveTo(problem, packed, from, table.copyOf(child));
    }

    /** The fewest moves from the start to a board, unless that takes searching more than so many boards. */
    OptionalInt distanceOf(int board, int mostBoards) {
        while (known(board) < 0 && expanded < queue.size() && queue.size() < mostBoards) {
            expandNext();
        }
        return known(board) < 0 ? OptionalInt.empty() : OptionalInt.of(known(board));
    }

    /** Every board that is no farther from the start than this, the nearest first. */
    int[] within(int distance) {
        while (expanded < queue.size() && known(queue.get(expanded)) < distance) {
            expandNext();
        }
        return queue.stream().takeWhile(board -> known(board) <= distance).toArray();
    }

    /** How many boards lie at each distance from 0 to this one, or to the greatest that there is. */
    List<Integer> countsUpTo(int distance) {
        int[] boards = within(distance);
        int[] counts = new int[known(boards[boards.length - 1]) + 1];
        for (int board : boards) {
            counts[known(board)]++;
        }
        return Arrays.stream(counts).boxed().toList();
    }

    /** The array holds each distance plus one, so that its zeros mean none. */
    private int known(int board) {
        return board < distances.length ? distances[board] - 1 : -1;
    }

    private void expandNext() {
        int parent = queue.get(expanded++);
        int distance = known(parent) + 1;
        for (int child : childrenOf(parent)) {
            if (known(child) < 0) {
                distances = child < distances.length ? distances : Arrays.copyOf(distances, 2 * child);
                distances[child] = distance + 1;
                queue.add(child);
            }
        }
    }
}
