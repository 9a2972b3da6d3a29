package hakoiri.audit;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A heuristic that students commonly write. Distances are in cells.
 *
 * @param key of the phrase that names it
 * @param name what {@code --heuristic} calls it, if it is one of those
 * @param mistake the key of the phrase that says why it overestimates in A*, or empty if it does not
 */
record Estimate(String key, Optional<HeuristicName> name, String mistake, IntToDoubleFunction h) {
    /** Those that suit the graph's level and metric, the right ones first. */
    static List<Estimate> usual(LogGraph graph) {
        Problem problem = graph.problem();
        Puzzle puzzle = problem.puzzle();
        Domain inCells = Domain.of(new Problem(puzzle, problem.from(), Metric.STEPS));
        IntToDoubleFunction manhattan =
                cached(graph, inCells.heuristic(HeuristicName.MANHATTAN, graph.control())::estimate);
        IntToDoubleFunction misplaced =
                cached(graph, inCells.heuristic(HeuristicName.MISPLACED, graph.control())::estimate);
        String cells = problem.metric() == Metric.STEPS || inCells.tiles().isPresent() ? "" : "audit.cause.cells";
        List<Estimate> all = new ArrayList<>(List.of(
                new Estimate(
                        "audit.h.manhattan",
                        Optional.of(HeuristicName.MANHATTAN).filter(any -> cells.isEmpty()),
                        cells,
                        manhattan),
                new Estimate("audit.h.misplaced", Optional.of(HeuristicName.MISPLACED), "", misplaced)));
        if (puzzle instanceof BlocksPuzzle tiles && tiles.isTiles()) {
            IntToDoubleFunction gap = cached(graph, board -> distanceOfGap(tiles, board));
            all.add(new Estimate(
                    "audit.h.manhattan", Optional.empty(), "audit.cause.gapInDistance", sum(manhattan, gap)));
            all.add(new Estimate(
                    "audit.h.misplaced",
                    Optional.empty(),
                    "audit.cause.gapMisplaced",
                    sum(misplaced, board -> Math.min(1, gap.applyAsDouble(board)))));
        } else if (puzzle instanceof BlocksPuzzle blocks) {
            IntToDoubleFunction inTheWay = cached(graph, new PiecesInTheWay(blocks)::count);
            Domain own = Domain.of(problem);
            all.add(new Estimate("audit.h.inTheWay", Optional.empty(), "", inTheWay));
            all.add(new Estimate("audit.h.both", Optional.empty(), cells, sum(manhattan, inTheWay)));
            // This program's own two are cut down to the metric, and its logs must be explained too.
            for (HeuristicName name : List.of(HeuristicName.BLOCKERS, HeuristicName.MANHATTAN)) {
                all.add(new Estimate(
                        name == HeuristicName.BLOCKERS ? "audit.h.both" : "audit.h.manhattan",
                        Optional.of(name),
                        "",
                        cached(graph, own.heuristic(name, graph.control())::estimate)));
            }
        }
        all.sort(Comparator.comparing(estimate -> !estimate.mistake.isEmpty()));
        return all;
    }

    private static IntToDoubleFunction sum(IntToDoubleFunction one, IntToDoubleFunction other) {
        return board -> one.applyAsDouble(board) + other.applyAsDouble(board);
    }

    /** Works each board's value out when it is first wanted, since most estimates are ruled out after a few. */
    static IntToDoubleFunction cached(LogGraph graph, ToIntFunction<Position> estimate) {
        Map<Integer, int[]> pages = new HashMap<>();
        int pageSize = 1 << 12;
        return board -> {
            int[] page = pages.computeIfAbsent(board / pageSize, any -> new int[pageSize]);
            // A page holds each value plus one, so that its zeros mean none.
            if (page[board % pageSize] == 0) {
                page[board % pageSize] = 1 + estimate.applyAsInt(graph.positionOf(board));
            }
            return page[board % pageSize] - 1;
        };
    }

    /** The cells' rows and columns have the same sum on every board, so the gap is off by what the tiles are off in all. */
    private static int distanceOfGap(BlocksPuzzle tiles, Position board) {
        Cell offset = new Cell(0, 0);
        for (Goal goal : tiles.goals()) {
            offset = offset.plus(tiles.anchorOf(board, goal.piece()).minus(goal.anchor()));
        }
        return Math.abs(offset.row()) + Math.abs(offset.column());
    }
}
