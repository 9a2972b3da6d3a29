package hakoiri.blocks.tiles;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.DistanceHeuristic;
import hakoiri.blocks.Goal;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.puzzle.Step;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A sliding-block puzzle seen as tiles. A board is an array that gives, for each cell in reading order, the cell to which
 * its tile must go, or {@link #GAP}. A tile can only ever go one cell, so all metrics count alike.
 */
public final class Tiles {
    static final int GAP = -1;

    private final BlocksPuzzle puzzle;
    private final Box box;

    private Tiles(BlocksPuzzle puzzle) {
        this.puzzle = puzzle;
        box = puzzle.box();
    }

    /** The puzzle as tiles, if that is what it is. */
    public static Optional<Tiles> of(BlocksPuzzle puzzle) {
        return puzzle.isTiles() ? Optional.of(new Tiles(puzzle)) : Optional.empty();
    }

    /** Manhattan distance with linear conflicts. */
    public PuzzleHeuristic withConflicts() {
        PuzzleHeuristic manhattan = DistanceHeuristic.manhattan(puzzle, Metric.STEPS);
        return new PuzzleHeuristic() {
            @Override
            public int estimate(Position position) {
                return new TileEstimate(box.rows(), box.columns()).of(boardOf(position));
            }

            @Override
            public Explanation explain(Position position) {
                int distance = manhattan.estimate(position);
                return new Explanation(
                        manhattan.explain(position).costs(),
                        Phrase.of("h.conflicts", distance, estimate(position) - distance));
            }
        };
    }

    /** The reason, and for numbered tiles the named goals that can be reached, since another was probably meant. */
    public Optional<Phrase> whyUnsolvable(Position position) {
        if (isSolvable(position)) {
            return Optional.empty();
        }
        Phrase reason = Phrase.of(isLine() ? "tiles.line" : "tiles.parity");
        if (TileGoal.GAP_LAST.applyTo(puzzle).isEmpty()) {
            return Optional.of(reason);
        }
        List<TileGoal> reachable = Stream.of(TileGoal.values())
                .filter(goal -> new Tiles(goal.applyTo(puzzle).orElseThrow()).isSolvable(position))
                .toList();
        return Optional.of(
                reachable.isEmpty()
                        ? Phrase.of("tiles.noGoal", reason)
                        : Phrase.of("tiles.otherGoals", reason, TileGoal.ids(reachable)));
    }

    /**
     * Each step swaps the gap with a tile, and moves the gap by one cell. So the swaps that would sort the board, and the
     * gap's distance from its goal, must be both even or both odd. That is also enough, unless the box is a single line, in
     * which tiles can never pass each other.
     */
    private boolean isSolvable(Position position) {
        int[] board = boardOf(position);
        if (isLine()) {
            int[] order = Arrays.stream(board).filter(goal -> goal != GAP).toArray();
            return IntStream.range(1, order.length).allMatch(i -> order[i - 1] < order[i]);
        }
        int gap = gapOf(board);
        // The gap's goal is the one cell that no tile wants.
        int gapGoal =
                board.length * (board.length - 1) / 2 - (Arrays.stream(board).sum() - GAP);
        int distance = Math.abs(gap / box.columns() - gapGoal / box.columns())
                + Math.abs(gap % box.columns() - gapGoal % box.columns());
        board[gap] = gapGoal;
        int swaps = 0;
        for (int cell = 0; cell < board.length; cell++) {
            for (int goal = board[cell]; goal != cell; goal = board[cell]) {
                board[cell] = board[goal];
                board[goal] = goal;
                swaps++;
            }
        }
        return (swaps + distance) % 2 == 0;
    }

    /** A solution of a position that has one. It is shortest in every metric, and takes memory only for its length. */
    public List<Step> solve(Position from, SearchControl control) {
        return stepsOf(from, new TileSearch(box.rows(), box.columns(), boardOf(from), control).run());
    }

    /** How many boards can be reached from any one: half of all arrangements, or in a line one for each place of the gap. */
    public double reachableBoards() {
        return isLine()
                ? box.area()
                : IntStream.rangeClosed(3, box.area()).asDoubleStream().reduce(1, (a, b) -> a * b);
    }

    private boolean isLine() {
        return box.rows() == 1 || box.columns() == 1;
    }

    static int gapOf(int[] board) {
        return IntStream.range(0, board.length)
                .filter(cell -> board[cell] == GAP)
                .findFirst()
                .orElseThrow();
    }

    /** Each time that the gap goes one way, a tile goes the other. */
    private List<Step> stepsOf(Position from, List<Direction> gapPath) {
        List<Step> steps = new ArrayList<>();
        Position position = from;
        Cell gap = Cell.ofPlace(box.placeOf(gapOf(boardOf(from))));
        for (Direction way : gapPath) {
            gap = gap.next(way);
            Step step = new Step(puzzle.pieceAt(position, gap), way.opposite());
            position = puzzle.step(position, step).orElseThrow();
            steps.add(step);
        }
        return steps;
    }

    private int[] boardOf(Position position) {
        int[] board = new int[box.area()];
        Arrays.fill(board, GAP);
        for (Goal goal : puzzle.goals()) {
            board[box.indexOf(puzzle.anchorOf(position, goal.piece()))] = box.indexOf(goal.anchor());
        }
        return board;
    }
}
