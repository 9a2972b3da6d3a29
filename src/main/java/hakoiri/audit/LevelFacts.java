package hakoiri.audit;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is true of the level itself: its optimum, and how many boards lie at each depth. The search for that is bounded by the log's size. */
final class LevelFacts {
    /** The search may hold twice as many boards as the log, and so many more. */
    private static final int SPARE_BOARDS = 1_500_000;

    /** Tiles have a search that holds no boards, so that one is bounded by time. */
    private static final Duration TIME_FOR_TILES = Duration.ofSeconds(10);

    private final Problem problem;
    private final SearchControl control;
    private final int mostBoards;
    private final PackedPuzzle packed;
    private final Expander expander;
    private final BoardTable table;
    private final Neighbours neighbours;

    /** The number of the first board at each depth, and then that of the first beyond the last whole depth. */
    private final IntList firstAtDepth = new IntList();

    private int depthOfWin = LogGraph.NONE;
    private @Nullable SearchResult ofTiles;

    LevelFacts(Problem problem, int boardsOfLog, SearchControl control) {
        this.problem = problem;
        this.control = control;
        mostBoards = 2 * boardsOfLog + SPARE_BOARDS;
        packed = Domain.of(problem).pack();
        expander = packed.newExpander();
        table = new BoardTable(packed.width(), control);
        neighbours = new Neighbours(packed, control);
        table.add(packed.start(), 0);
        firstAtDepth.add(0);
        firstAtDepth.add(1);
        depthOfWin = problem.puzzle().isWon(problem.from()) ? 0 : LogGraph.NONE;
    }

    /** The length of a shortest solution, if there is one and it is within reach. */
    OptionalInt optimum() {
        if (Domain.of(problem).tiles().isPresent()) {
            ofTiles = ofTiles != null ? ofTiles : Solver.solve(Plan.usual(problem), control.forAtMost(TIME_FOR_TILES));
            return ofTiles.found().stream().mapToInt(MoveSequence::length).findFirst();
        }
        boolean goesOn = true;
        while (depthOfWin == LogGraph.NONE && goesOn) {
            goesOn = addDepth();
        }
        return depthOfWin == LogGraph.NONE ? OptionalInt.empty() : OptionalInt.of(depthOfWin);
    }

    /** Whether it is proved that there is no solution. Ask for the optimum first. */
    boolean isUnsolvable() {
        return ofTiles != null
                ? ofTiles instanceof SearchResult.Unsolvable
                : depthOfWin == LogGraph.NONE && sizeAt(deepest()) == 0;
    }

    private int deepest() {
        return firstAtDepth.size() - 2;
    }

    private int sizeAt(int depth) {
        return firstAtDepth.get(depth + 1) - firstAtDepth.get(depth);
    }

    /** Whether there was another depth, and room for it. */
    private boolean addDepth() {
        int end = firstAtDepth.get(deepest() + 1);
        for (int board = firstAtDepth.get(deepest()); board < end && table.size() <= mostBoards; board++) {
            for (neighbours.of(table, board); neighbours.next(); ) {
                boolean isNew = table.add(neighbours.words(), neighbours.offset());
                if (isNew && depthOfWin == LogGraph.NONE && expander.isGoal(neighbours.words(), neighbours.offset())) {
                    depthOfWin = deepest() + 1;
                }
            }
        }
        if (table.size() > mostBoards || sizeAt(deepest()) == 0) {
            return false;
        }
        firstAtDepth.add(table.size());
        return true;
    }

    /** For the depths from one to another, as far as they are within reach: the different boards of the log, and those of the level. */
    List<Report.DepthCount> counts(int from, int to, Takings takings) {
        boolean goesOn = true;
        while (deepest() < to && goesOn) {
            goesOn = addDepth();
        }
        BitSet inLog = new BitSet();
        takings.entries().stream()
                .mapToInt(entry -> table.find(packed.pack(entry.board()), 0))
                .filter(board -> board != BoardTable.ABSENT)
                .forEach(inLog::set);
        return IntStream.rangeClosed(Math.max(0, from), Math.min(to, deepest()))
                .filter(depth -> sizeAt(depth) > 0)
                .mapToObj(depth -> new Report.DepthCount(
                        depth,
                        inLog.get(firstAtDepth.get(depth), firstAtDepth.get(depth + 1))
                                .cardinality(),
                        sizeAt(depth)))
                .toList();
    }
}
