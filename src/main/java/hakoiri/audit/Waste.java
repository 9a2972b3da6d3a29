package hakoiri.audit;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How often a search expanded a board again. A right search may take a board once for each move that leads to it, and skip it
 * after the first, so only the takings beyond that count.
 *
 * @param surplus how many such takings there are
 * @param entry the first of them
 * @param renamed how many repeats show their board with like pieces' names in new places
 */
record Waste(int surplus, int entry, int renamed) {
    static Optional<Waste> of(LogGraph graph, Takings takings) {
        int[] allowed = new int[graph.size()];
        allowed[LogGraph.START] = 1;
        int surplus = 0;
        int first = 0;
        for (int entry = 0; entry < graph.judgedEntries(); entry++) {
            int board = graph.boardAt(entry);
            if (allowed[board] > 0) {
                allowed[board]--;
            } else if (surplus++ == 0) {
                first = entry;
            }
            if (graph.firstEntryOf(board) == entry) {
                for (int index = graph.firstChildOf(board); index < graph.firstChildOf(board + 1); index++) {
                    allowed[graph.child(index)]++;
                }
            }
        }
        return surplus == 0 ? Optional.empty() : Optional.of(new Waste(surplus, first, renamed(graph, takings)));
    }

    private static int renamed(LogGraph graph, Takings takings) {
        long[] pictures = IntStream.range(0, graph.judgedEntries())
                .mapToLong(entry -> (long) graph.boardAt(entry) << Integer.SIZE
                        | Integer.toUnsignedLong(takings.entries().get(entry).look()))
                .sorted()
                .toArray();
        return (int) IntStream.range(1, pictures.length)
                        .filter(i -> pictures[i] != pictures[i - 1])
                        .count()
                + 1
                - graph.judged();
    }
}
