package hakoiri.audit;

import hakoiri.answers.grids.Caption;
import hakoiri.answers.grids.SearchLog;
import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.tiles.Tiles;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The entries of a log that are its search. What a program prints before it, after it or beside it is set aside. */
record Takings(SearchLog log, List<SearchLog.LoggedBoard> entries) {
    /** @param aims the puzzle with each goal that may be meant */
    static Takings of(SearchLog log, List<Puzzle> aims, Algorithm algorithm) {
        Puzzle puzzle = aims.get(0);
        PackedPuzzle packed =
                Domain.of(new Problem(puzzle, puzzle.start(), Metric.STEPS)).pack();
        long[] start = packed.pack(puzzle.start());
        Predicate<SearchLog.LoggedBoard> isStart = entry -> Arrays.equals(packed.pack(entry.board()), start);
        Predicate<SearchLog.LoggedBoard> wins = entry -> aims.stream().anyMatch(aim -> aim.isWon(entry.board()));
        List<SearchLog.LoggedBoard> entries = withoutTwin(puzzle, log.entries()).stream()
                .dropWhile(isStart.negate())
                .collect(Collectors.toCollection(ArrayList::new));
        // The start may be shown, and the goal too, before the search takes it.
        while (entries.size() > 1 && (isStart.test(entries.get(1)) || isGoalShown(puzzle, entries, isStart, wins))) {
            entries.remove(isStart.test(entries.get(1)) ? 0 : 1);
        }
        // In iterative deepening the last round may itself be a path from the start.
        int end = algorithm == Algorithm.IDDFS ? entries.size() : startOfSolution(puzzle, entries, isStart, wins);
        return new Takings(log, entries.subList(0, end));
    }

    private static boolean isGoalShown(
            Puzzle puzzle,
            List<SearchLog.LoggedBoard> entries,
            Predicate<SearchLog.LoggedBoard> isStart,
            Predicate<SearchLog.LoggedBoard> wins) {
        return entries.size() > 2
                && wins.test(entries.get(1))
                && (isStart.test(entries.get(2)) || !isOneMove(puzzle, entries.get(0), entries.get(1)));
    }

    /** Where a path from the start to a win begins that ends the log, or else the log's end. */
    private static int startOfSolution(
            Puzzle puzzle,
            List<SearchLog.LoggedBoard> entries,
            Predicate<SearchLog.LoggedBoard> isStart,
            Predicate<SearchLog.LoggedBoard> wins) {
        int first = entries.size() - 1;
        if (first < 0 || !wins.test(entries.get(first))) {
            return entries.size();
        }
        while (first > 0
                && !isStart.test(entries.get(first))
                && isOneMove(puzzle, entries.get(first - 1), entries.get(first))) {
            first--;
        }
        // A search that marks no boards can walk back through the start to the win, and then this is its only way
        // there.
        Set<Position> before = entries.subList(0, first).stream()
                .map(SearchLog.LoggedBoard::board)
                .collect(Collectors.toSet());
        boolean isWayKnown = before.contains(entries.get(entries.size() - 1).board());
        return first > 0 && isStart.test(entries.get(first)) && isWayKnown ? first : entries.size();
    }

    private static boolean isOneMove(Puzzle puzzle, SearchLog.LoggedBoard from, SearchLog.LoggedBoard to) {
        String id = puzzle.ids().idOf(to.board());
        return LegalMoves.from(puzzle, from.board(), puzzle.metrics().get(0)).stream()
                .anyMatch(next -> puzzle.ids().idOf(next.position()).equals(id));
    }

    /**
     * Princeton's course also searches from a twin, the start with two tiles swapped, since exactly one of the two can be
     * solved. The twin's boards are those of the other parity.
     */
    private static List<SearchLog.LoggedBoard> withoutTwin(Puzzle puzzle, List<SearchLog.LoggedBoard> entries) {
        if (!(puzzle instanceof BlocksPuzzle tiles) || !tiles.isTiles()) {
            return entries;
        }
        Position start = tiles.start();
        boolean hasTwin =
                entries.stream().limit(100).map(SearchLog.LoggedBoard::board).anyMatch(board -> isTwin(start, board));
        if (!hasTwin) {
            return entries;
        }
        Tiles parity = Tiles.of(tiles).orElseThrow();
        boolean isSolvable = parity.whyUnsolvable(start).isEmpty();
        return entries.stream()
                .filter(entry -> parity.whyUnsolvable(entry.board()).isEmpty() == isSolvable)
                .toList();
    }

    private static boolean isTwin(Position start, Position board) {
        int[] moved = IntStream.range(0, start.pieces())
                .filter(tile -> start.placeOf(tile) != board.placeOf(tile))
                .toArray();
        return moved.length == 2
                && start.placeOf(moved[0]) == board.placeOf(moved[1])
                && start.placeOf(moved[1]) == board.placeOf(moved[0]);
    }

    int size() {
        return entries.size();
    }

    Position boardOf(int entry) {
        return entries.get(entry).board();
    }

    int lineOf(int entry) {
        return entries.get(entry).line();
    }

    /**
     * For each way in which the captions can be read, whether they follow their grids. They do not if the first grid has its own
     * above it and the last has none under it.
     */
    List<Boolean> sidesOfCaptions() {
        SearchLog.LoggedBoard first = entries.get(0);
        boolean hasNone = entries.stream()
                .allMatch(entry ->
                        entry.above().equals(entry.below()) && entry.above().equals(first.above()));
        boolean precede = !first.above().equals(Caption.NONE)
                && !first.above().equals(first.below())
                && entries.get(size() - 1).below().equals(Caption.NONE);
        return hasNone || precede ? List.of(false) : List.of(false, true);
    }
}
