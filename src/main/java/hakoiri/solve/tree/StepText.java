package hakoiri.solve.tree;

import hakoiri.search.Strategy;
import hakoiri.search.watch.Expansion;
import hakoiri.search.watch.NodeSummary;
import hakoiri.text.Phrase;

/** Puts one step of a search into a sentence, for the window and for {@code --trace}. */
public final class StepText {
    private StepText() {}

    /** "Took #4 from the queue: 2 new, 1 seen before. 8 are waiting." */
    public static Phrase of(Strategy strategy, Expansion<?> step) {
        Phrase ending = step.foundGoal() ? Phrase.of("step.won") : Phrase.of("step.waiting", step.waiting());
        return Phrase.of("step.sentence", taken(strategy, step.node()), results(step), ending);
    }

    /** A node's number as the tree shows it. It has no separators, so that it is the same in every language. */
    public static String label(long number) {
        return "#" + number;
    }

    private static Phrase taken(Strategy strategy, NodeSummary<?> node) {
        String label = label(node.number());
        return switch (strategy) {
            case BREADTH_FIRST -> Phrase.of("step.queue", label);
            case DEPTH_FIRST, ITERATIVE_DEEPENING -> Phrase.of("step.stack", label);
            case GREEDY_BEST_FIRST -> Phrase.of("step.leastH", label, node.heuristic());
            case A_STAR ->
                Phrase.of("step.leastF", label, node.depth(), node.heuristic(), node.depth() + node.heuristic());
            case IDA_STAR ->
                Phrase.of("step.stackWithF", label, node.depth(), node.heuristic(), node.depth() + node.heuristic());
        };
    }

    private static Phrase results(Expansion<?> step) {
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
