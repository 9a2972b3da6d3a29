package hakoiri.audit;

import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * A ranking that would give an informed search's order. It is a guess, and never a proof.
 *
 * @param mistake what is wrong with it, or nothing if a right search may rank so
 */
record OrderGuess(Estimate estimate, Optional<Phrase> mistake, Supplier<Ranking> ranking) {
    /** All that do not disagree with the printed h, the right ones first. */
    static List<OrderGuess> candidates(LogGraph graph, Plan plan, Optional<PrintedH> printed) {
        List<Estimate> estimates = Estimate.usual(graph).stream()
                .filter(estimate -> printed.map(h -> h.agreesWith(estimate.h())).orElse(true))
                .toList();
        // Our own weighted search rounds down, and a student's need not.
        double tolerance = plan.weight() == Math.rint(plan.weight()) ? 0 : 1;
        boolean isGreedy = plan.algorithm() == Algorithm.GREEDY;
        List<OrderGuess> all = new ArrayList<>();
        for (Estimate estimate : estimates) {
            IntToDoubleFunction h = board -> plan.weight() * estimate.h().applyAsDouble(board);
            Optional<Phrase> mistake = Optional.of(estimate.mistake())
                    .filter(key -> !key.isEmpty() && !isGreedy)
                    .map(Phrase::of);
            all.add(new OrderGuess(
                    estimate,
                    mistake,
                    () -> isGreedy ? Ranking.greedy(h, tolerance) : Ranking.aStar(graph, h, tolerance)));
        }
        if (!isGreedy) {
            all.addAll(mistakesOfAStar(graph, estimates, printed));
        }
        return all;
    }

    private static List<OrderGuess> mistakesOfAStar(
            LogGraph graph, List<Estimate> estimates, Optional<PrintedH> printed) {
        List<OrderGuess> all = new ArrayList<>();
        Map<String, Function<IntToDoubleFunction, Ranking>> mistakes = new LinkedHashMap<>();
        mistakes.put("audit.cause.firstG", h -> Ranking.withFirstG(graph, h, 1));
        mistakes.put("audit.cause.parentsH", h -> Ranking.withParentsH(graph, h));
        mistakes.put("audit.cause.noG", h -> Ranking.greedy(h, 0));
        mistakes.put("audit.cause.greatest", h -> Ranking.withFirstG(graph, h, -1));
        mistakes.forEach((key, ranking) -> estimates.forEach(estimate ->
                all.add(new OrderGuess(estimate, Optional.of(Phrase.of(key)), () -> ranking.apply(estimate.h())))));
        if (printed.filter(h -> h.least() == 0 && h.agreesWith(board -> 0)).isPresent()) {
            Estimate zero = new Estimate("audit.h.zero", Optional.of(HeuristicName.ZERO), "", board -> 0);
            all.add(new OrderGuess(
                    zero, Optional.of(Phrase.of("audit.cause.zero")), () -> Ranking.breadthFirst(graph)));
        }
        return all;
    }

    boolean isRight() {
        return mistake.isEmpty();
    }

    boolean explains(LogGraph graph) {
        return new OrderProof(graph, ranking.get()).firstFault().isEmpty();
    }
}
