package hakoiri.solve;

import hakoiri.engine.Expander;
import hakoiri.engine.Successors;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedMoves;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.Heuristic;
import hakoiri.search.StateSpace;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;

/**
 * A problem as a state space for the textbook's searches. Only one thread may search it, but any may translate between its
 * boards and positions.
 */
public final class BoardSpace implements StateSpace<PackedBoard> {
    private final Problem problem;
    private final PackedPuzzle packed;
    private final Expander expander;
    private final Successors successors;
    private final long[] scratch;

    public BoardSpace(Problem problem) {
        this.problem = problem;
        packed = Domain.of(problem).packInOrder();
        expander = packed.newExpander();
        successors = new Successors(packed.width());
        scratch = new long[packed.width()];
    }

    @Override
    public PackedBoard start() {
        return boardOf(problem.from());
    }

    @Override
    public Iterable<PackedBoard> successors(PackedBoard board) {
        return () -> new Portions(board);
    }

    /** Makes a board's successors as they are asked for, since a huge board has more than the memory can hold twice. */
    private final class Portions implements Iterator<PackedBoard> {
        private final PackedBoard board;
        private final Queue<PackedBoard> made = new ArrayDeque<>();
        private int nextPiece;

        Portions(PackedBoard board) {
            this.board = board;
        }

        @Override
        public boolean hasNext() {
            while (made.isEmpty() && nextPiece != Expander.DONE) {
                successors.clear();
                nextPiece = expander.expand(board.copyTo(scratch), 0, Expander.NO_MARKS, nextPiece, successors);
                for (int i = 0; i < successors.size(); i++) {
                    made.add(new PackedBoard(successors.words(), successors.offset(i), scratch.length));
                }
            }
            return !made.isEmpty();
        }

        @Override
        public PackedBoard next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return made.remove();
        }
    }

    @Override
    public boolean isGoal(PackedBoard board) {
        return expander.isGoal(board.copyTo(scratch), 0);
    }

    /** The same heuristic on packed boards, for the searching thread. */
    public Heuristic<PackedBoard> onBoards(Heuristic<Position> heuristic) {
        return board -> heuristic.estimate(packed.unpack(board.copyTo(scratch), 0));
    }

    public Problem problem() {
        return problem;
    }

    /** How many words of 64 bits a board takes. */
    public int width() {
        return packed.width();
    }

    public PackedBoard boardOf(Position position) {
        return new PackedBoard(packed.pack(position), 0, width());
    }

    /** A position of this board. Which of two like pieces stands where is arbitrary. */
    public Position positionOf(PackedBoard board) {
        return packed.unpack(wordsOf(board), 0);
    }

    /** The move from a position to a board that is one move away. */
    public Successor moveTo(Position from, PackedBoard board) {
        return PackedMoves.moveTo(problem, packed, from, wordsOf(board));
    }

    /** Turns the boards of a path from the start into moves of named pieces. */
    public MoveSequence follow(List<PackedBoard> path) {
        return PackedMoves.follow(
                problem, packed, path.stream().map(this::wordsOf).toList());
    }

    private long[] wordsOf(PackedBoard board) {
        return board.copyTo(new long[width()]);
    }
}
