package hakoiri.audit;

import hakoiri.answers.grids.SearchLog;
import hakoiri.puzzle.Position;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** A log held against one plan: an algorithm with its metric and its heuristic. */
final class Trial {
    final Plan plan;
    final Graph graph;
    final SearchLog log;
    final List<SearchLog.Entry> entries;
    /** The number of each entry's board. */
    final int[] boards;

    final Finding finding;

    Trial(Plan plan, Graph graph, SearchLog log) {
        this.plan = plan;
        this.graph = graph;
        this.log = log;
        int[] all = log.entries().stream()
                .mapToInt(entry -> graph.numberOf(entry.board()))
                .toArray();
        int first = plan.algorithm() == Algorithm.IDDFS ? 0 : firstOfSearch(all);
        int end = endOfSearch(all, first);
        entries = log.entries().subList(first, end);
        boards = Arrays.copyOfRange(all, first, end);
        Finding found = judge(plan, boards.length, entry -> graph.childrenOf(boards[entry]));
        boolean endsBroken = found.fault().isEmpty() && log.broken().isPresent() && end == all.length;
        finding = endsBroken
                ? Finding.of(boards.length, Fault.JUMP, Optional.empty()).in(found.rounds())
                : found;
    }

    /** A program may show its start, and even its goal, under headings of their own before it searches. */
    private int firstOfSearch(int[] all) {
        int first = all.length > 2 && graph.wins(all[1]) && all[2] == Graph.START ? 2 : 1;
        return first + 1 < all.length && all[first] == Graph.START && (first == 2 || isSetApart(1, 2)) ? first : 0;
    }

    /** It may also print its solution afterwards, again from the start and under a heading. */
    private int endOfSearch(int[] all, int first) {
        for (int entry = first + 2; entry < all.length; entry++) {
            if (all[entry] == Graph.START
                    && isSetApart(entry, entry - 1)
                    && isAtOrBesideWin(all[entry - 1])
                    && graph.wins(all[all.length - 1])) {
                return entry;
            }
        }
        return all.length;
    }

    /** Whether more or fewer lines stand above one entry than above another. */
    private boolean isSetApart(int entry, int other) {
        List<SearchLog.Entry> all = log.entries();
        return all.get(entry).line() - all.get(entry - 1).line()
                != all.get(other).line() - all.get(other - 1).line();
    }

    /** Judges so many of the first entries by another plan, or with other children. */
    Finding judge(Plan by, int length, IntFunction<int[]> childrenOfEntry) {
        int[] part = Arrays.copyOf(boards, Math.min(length, boards.length));
        return by.algorithm() == Algorithm.IDDFS
                ? new RoundsAudit(graph, part, childrenOfEntry).run()
                : new FrontierAudit(graph, by, part, childrenOfEntry).run();
    }

    /** The depth at which the search had the entry at fault. */
    int depthAtFault() {
        FrontierAudit audit = new FrontierAudit(
                graph, plan, Arrays.copyOf(boards, finding.sound()), entry -> graph.childrenOf(boards[entry]));
        audit.run();
        return audit.depthOf(boards[finding.sound()]);
    }

    boolean isSound() {
        return finding.fault().isEmpty() && (finding.waiting() == 0 || isAtOrBesideWin(boards[boards.length - 1]));
    }

    private boolean isAtOrBesideWin(int board) {
        return graph.wins(board) || Arrays.stream(graph.childrenOf(board)).anyMatch(graph::wins);
    }

    Position boardOf(int entry) {
        return entries.get(entry).board();
    }

    /** The entry after the last is the grid that was no board. */
    int lineOf(int entry) {
        return entry < entries.size()
                ? entries.get(entry).line()
                : log.broken().orElseThrow().line();
    }
}
