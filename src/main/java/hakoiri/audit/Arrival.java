package hakoiri.audit;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.text.Phrase;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The outcome of a logged search in words: which win it reached, by how long a way, and the optimum. */
final class Arrival {
    private Arrival() {}

    static Phrase of(LogReading reading, Optional<TileGoal> goal, boolean foldsMirrors, LevelFacts facts) {
        Phrase win = goal.map(named -> Phrase.of("audit.goal", named.id())).orElse(Phrase.of("audit.aWin"));
        OptionalInt optimum = facts.optimum();
        Phrase truth = optimum.isPresent()
                ? Phrase.of("audit.optimum", reading.amount(optimum.getAsInt()))
                : Phrase.of(facts.isUnsolvable() ? "audit.unsolvable" : "audit.optimumUnknown");
        Phrase both = Phrase.of("answer.remarked", reached(reading, win), truth);
        return foldsMirrors ? Phrase.of("answer.remarked", both, Phrase.of("audit.mirrors")) : both;
    }

    private static Phrase reached(LogReading reading, Phrase win) {
        LogGraph graph = reading.graph;
        int nearest = graph.nearestWin();
        if (nearest != LogGraph.NONE) {
            Phrase way = reading.amount(graph.wayTo(nearest));
            return graph.firstWin() != LogGraph.NONE
                    ? Phrase.of("audit.takesWin", win, reading.lineOfBoard(graph.firstWin()), way)
                    : Phrase.of("audit.findsWin", win, reading.lineOfBoard(graph.finderOf(nearest)), way);
        }
        if (graph.jump() != LogGraph.NONE) {
            return Phrase.of("audit.noWinBeforeFault", win);
        }
        return IntStream.range(0, graph.size())
                .filter(board -> graph.hasClearWay(board) && graph.wayTo(board) != LogGraph.NO_WAY)
                .mapToObj(board -> Phrase.of(
                        "audit.clearWay",
                        reading.lineOfBoard(graph.comes(board) ? board : graph.finderOf(board)),
                        reading.amount(graph.wayTo(board))))
                .findFirst()
                .orElse(Phrase.of("audit.noWin", win));
    }
}
