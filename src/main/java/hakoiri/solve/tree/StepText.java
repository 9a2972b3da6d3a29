package hakoiri.solve.tree;

import hakoiri.search.watch.NodeSummary;
import hakoiri.search.watch.SearchStep;
import hakoiri.solve.Algorithm;
import hakoiri.text.Phrase;

/** Puts one step of a search into a sentence, for the window and for {@code --trace}. */
public final class StepText {
    private StepText() {}

    /** "Took #4 from the queue: 2 new, 1 seen before. 8 are waiting." */
    public static Phrase of(Algorithm algorithm, SearchStep<?> step) {
        if (step.win() == SearchStep.Win.NODE) {
            return Phrase.of("step.goal", taken(algorithm, step.node()));
        }
        Phrase ending = step.foundGoal() ? Phrase.of("step.won") : Phrase.of("step.waiting", step.waiting());
        return Phrase.of("step.sentence", taken(algorithm, step.node()), results(step), ending);
    }

    /** A node's number as the tree shows it. It has no separators, so that it is the same in every language. */
    public static String label(long number) {
        return "#" + number;
    }

    /** What an algorithm knows of a node, as in "g=2 h=5 f=7". */
    public static String values(Algorithm algorithm, int g, int h) {
        return "g=" + g + (algorithm.usesHeuristic() ? " h=" + h : "")
                + (algorithm.usesHeuristic() && algorithm != Algorithm.GREEDY ? " f=" + (g + h) : "");
    }

    private static Phrase taken(Algorithm algorithm, NodeSummary<?> node) {
        String label = label(node.number());
        return switch (algorithm) {
            case BFS -> Phrase.of("step.queue", label);
            case DFS, IDDFS -> Phrase.of("step.stack", label);
            case GREEDY, QUICK -> Phrase.of("step.leastH", label, node.heuristic());
            case ASTAR ->
                Phrase.of("step.leastF", label, node.depth(), node.heuristic(), node.depth() + node.heuristic());
            case IDASTAR ->
                Phrase.of("step.stackWithF", label, node.depth(), node.heuristic(), node.depth() + node.heuristic());
        };
    }

    private static Phrase results(SearchStep<?> step) {
        Phrase results =
                step.kept() > 0 ? Phrase.of("step.kept", step.kept()) : Phrase.of("step.new", step.generated());
        if (step.replaced() > 0) {
            results = Phrase.of("step.replaced", results, step.replaced());
        }
        if (step.cutOff() > 0) {
            results = Phrase.of("step.cutOff", results, step.cutOff(), step.limit());
        }
        return step.repeated() > 0 ? Phrase.of("step.repeated", results, step.repeated()) : results;
    }
}
