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
import hakoiri.search.Heuristic;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A sliding-block puzzle seen as tiles. A board is an array that gives, for each cell in reading order, the cell to which
 * its tile must go, or {@link #GAP}. A tile can only ever go one cell, so all metrics count alike.
 */
public final class Tiles {
    static final int GAP = -1;

    /** By now a textbook search has taken about as long as the small databases do. */
    private static final int ESTIMATES_BEFORE_PATTERNS = 500_000;

    /** Up to the 8-puzzle, a shortest solution comes as quickly as any. */
    private static final int MOST_CELLS_SOLVED_AT_ONCE = 9;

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
        TileHeuristic conflicts = new LinearConflicts(box.rows(), box.columns());
        return explained(position -> conflicts.of(boardOf(position)), "h.conflicts");
    }

    /** Whether the box is small enough for pattern databases. */
    public boolean suitsPatterns() {
        return box.area() <= PatternSearch.MOST_CELLS;
    }

    /** The small pattern databases, which it builds if need be, or linear conflicts if there is no room for them. */
    public PuzzleHeuristic withPatterns(int threads, SearchControl control) {
        PuzzleHeuristic manhattan = DistanceHeuristic.manhattan(puzzle, Metric.STEPS);
        // The databases hold 0 for a placement that cannot be reached, which an unsolvable board may have.
        return AdditivePatterns.of(grid(), AdditivePatterns.SMALL, threads, control)
                .map(patterns -> explained(
                        position -> Math.max(patterns.of(boardOf(position)), manhattan.estimate(position)),
                        "h.patterns"))
                .orElseGet(this::withConflicts);
    }

    /** For one search: linear conflicts until it has grown long, and {@link #withPatterns} from then on. */
    public Heuristic<Position> withPatternsLater(int threads, SearchControl control) {
        return new Heuristic<>() {
            private PuzzleHeuristic current = withConflicts();
            private long estimates;

            @Override
            public int estimate(Position position) {
                if (++estimates == ESTIMATES_BEFORE_PATTERNS) {
                    current = withPatterns(threads, control);
                }
                return current.estimate(position);
            }
        };
    }

    /** The phrase tells the Manhattan distance and what the heuristic adds to it. The result is for one thread. */
    private PuzzleHeuristic explained(Heuristic<Position> heuristic, String phrase) {
        PuzzleHeuristic manhattan = DistanceHeuristic.manhattan(puzzle, Metric.STEPS);
        return new PuzzleHeuristic() {
            @Override
            public int estimate(Position position) {
                return heuristic.estimate(position);
            }

            @Override
            public Explanation explain(Position position) {
                int distance = manhattan.estimate(position);
                return new Explanation(
                        manhattan.explain(position).costs(),
                        Phrase.of(phrase, distance, estimate(position) - distance));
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
        TileGrid grid = grid();
        int distance = grid.distance(gap, grid.gapGoal());
        board[gap] = grid.gapGoal();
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

    /**
     * A solution of a position that has one, if it takes at most so many steps. It is shortest in every metric.
     *
     * @param usesPatterns whether a long search takes up pattern databases, where they {@linkplain #suitsPatterns suit}
     * @param threads how many build them
     */
    public Optional<List<Step>> solve(
            Position from, int mostSteps, boolean usesPatterns, int threads, SearchControl control) {
        TileSearch search = new TileSearch(grid(), boardOf(from), control);
        if (usesPatterns && suitsPatterns()) {
            search.allowPatterns(threads);
        }
        return search.run(mostSteps).map(gapPath -> stepsOf(from, gapPath));
    }

    /** A solution, and whether it is proved to be a shortest one. */
    public record TileSolution(List<Step> steps, boolean isOptimal) {}

    /**
     * Some solution of a position that has one, however large the box. A limit or a cancellation keeps the best so far.
     *
     * @param improved gets the length of each solution that is the shortest so far, and a way to work out its steps
     */
    public Outcome<TileSolution> solveQuickly(
            Position from, int threads, SearchControl control, BiConsumer<Integer, Supplier<List<Step>>> improved) {
        if (box.area() <= MOST_CELLS_SOLVED_AT_ONCE) {
            return control.run(() -> new TileSolution(
                    solve(from, Integer.MAX_VALUE, false, threads, control).orElseThrow(), true));
        }
        AnytimeBeam beam = new AnytimeBeam(
                grid(),
                boardOf(from),
                threads,
                control,
                path -> improved.accept(path.length, () -> stepsOf(from, path)));
        Outcome<int[]> outcome = control.run(() -> {
            beam.run();
            return beam.best().orElseThrow();
        });
        return beam.best()
                .<Outcome<int[]>>map(Outcome.Done::new)
                .orElse(outcome)
                .map(path -> new TileSolution(stepsOf(from, path), beam.isOptimal()));
    }

    private TileGrid grid() {
        // The gap's goal is the one cell that no tile wants.
        int wanted = puzzle.goals().stream()
                .mapToInt(goal -> box.indexOf(goal.anchor()))
                .sum();
        return new TileGrid(box.rows(), box.columns(), box.area() * (box.area() - 1) / 2 - wanted);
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

    static void slide(int[] board, int from, int to) {
        board[to] = board[from];
        board[from] = GAP;
    }

    static int gapOf(int[] board) {
        return IntStream.range(0, board.length)
                .filter(cell -> board[cell] == GAP)
                .findFirst()
                .orElseThrow();
    }

    /** Each time that the gap goes one way, a tile goes the other. */
    private List<Step> stepsOf(Position from, int[] gapPath) {
        List<Step> steps = new ArrayList<>();
        int[] pieces = new int[box.area()];
        for (int piece = 0; piece < from.pieces(); piece++) {
            pieces[box.indexOf(puzzle.anchorOf(from, piece))] = piece;
        }
        int gap = gapOf(boardOf(from));
        for (int cell : gapPath) {
            steps.add(new Step(
                    pieces[cell], directionOf(Cell.ofPlace(box.placeOf(cell)), Cell.ofPlace(box.placeOf(gap)))));
            slide(pieces, cell, gap);
            gap = cell;
        }
        return steps;
    }

    private static Direction directionOf(Cell from, Cell to) {
        return Stream.of(Direction.values())
                .filter(way -> from.next(way).equals(to))
                .findFirst()
                .orElseThrow();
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
