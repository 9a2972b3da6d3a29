package hakoiri.audit;

import hakoiri.answers.grids.Caption;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A log judged in one metric, with mirror images apart or as one, for one goal, and with its captions on one side. */
final class LogReading {
    /** On a shorter log, a mistake can explain the order by accident. */
    private static final int FEWEST_BOARDS_TO_SUSPECT = 100;

    final Plan plan;
    final LogGraph graph;
    final Takings takings;
    final Optional<PrintedH> printedH;
    final Rounds rounds;
    final Optional<Finding> finding;

    /** How many entries come before the first fault. An estimate's fault takes the whole log to show, so that counts as the last. */
    final int entriesUnderstood;

    private final Optional<IntToDoubleFunction> chosenH;
    private @Nullable List<OrderGuess> candidates;
    private @Nullable List<OrderGuess> fitting;

    /** @param optimum is asked only if nothing else is wrong, since it takes a search */
    LogReading(Plan plan, LogGraph graph, Takings takings, boolean captionsFollow, Supplier<OptionalInt> optimum) {
        this.plan = plan;
        this.graph = graph;
        this.takings = takings;
        IntFunction<Caption> captions = entry -> captionsFollow
                ? takings.entries().get(entry).below()
                : takings.entries().get(entry).above();
        printedH = plan.algorithm().usesHeuristic() ? PrintedH.of(graph, captions) : Optional.empty();
        chosenH = plan.chosenHeuristic()
                .filter(any -> plan.algorithm().usesHeuristic())
                .map(any -> Estimate.cached(graph, plan.heuristic(graph.control())::estimate));
        rounds = plan.algorithm().hasRounds() ? Rounds.of(graph, captions) : new Rounds(new BitSet(), false);
        boolean isOptimal = plan.algorithm().isOptimal() && plan.weight() <= 1;
        List<Finding> findings = proofs(isOptimal).stream()
                .flatMap(proof -> proof.firstFault().stream())
                .toList();
        finding = findings.stream()
                .min(Comparator.comparingInt(Finding::entry))
                .or(() -> isOptimal ? new LongerProof(graph, optimum).firstFault() : Optional.empty());
        entriesUnderstood = findings.stream()
                .filter(found -> found.fault() != Fault.ESTIMATE)
                .mapToInt(Finding::entry)
                .min()
                .orElse(takings.size());
    }

    private List<Proof> proofs(boolean isOptimal) {
        List<Proof> proofs = new ArrayList<>(List.of(new JumpProof(graph, takings)));
        // A program whose win is the maiden's walk out goes on past ours.
        if (!takings.log().showsMaidenLeaving()) {
            proofs.add(new OverrunProof(graph, plan.algorithm().hasRounds()));
        }
        proofs.addAll(proofsOfOrder(board -> false));
        if (isOptimal) {
            printedH.ifPresent(h -> proofs.add(new EstimateProof(graph, h)));
        }
        return proofs;
    }

    /** The proofs of {@code order} and {@code missed}, for a search that never adds some boards. */
    List<Proof> proofsOfOrder(IntPredicate isNeverAdded) {
        if (plan.algorithm().hasRounds()) {
            return rounds.areCertain() ? List.of(new RoundsProof(graph, rounds.entries(), isNeverAdded)) : List.of();
        }
        return rankings().stream()
                .<Proof>map(ranking -> new OrderProof(graph, ranking, isNeverAdded))
                .toList();
    }

    private List<Ranking> rankings() {
        if (!plan.algorithm().usesHeuristic()) {
            return List.of(plan.algorithm() == Algorithm.DFS ? Ranking.depthFirst(graph) : Ranking.breadthFirst(graph));
        }
        // The chosen heuristic is rounded down after its weight, and a student's need not be.
        return Stream.concat(
                        chosenH.stream().map(h -> rankingBy(h, plan.weight() == Math.rint(plan.weight()) ? 0 : 1)),
                        printedH.stream()
                                .map(h ->
                                        rankingBy(board -> plan.weight() * h.of(board), plan.weight() * h.rounding())))
                .toList();
    }

    private Ranking rankingBy(IntToDoubleFunction h, double tolerance) {
        return plan.algorithm() == Algorithm.GREEDY ? Ranking.greedy(h, tolerance) : Ranking.aStar(graph, h, tolerance);
    }

    /** The h by which a fault in the order was proved: the chosen one, unless it took the printed one. */
    IntToDoubleFunction hOfProof() {
        boolean isByChosen = chosenH.isPresent()
                && proofsOfOrder(board -> false).get(0).firstFault().equals(finding);
        return isByChosen
                ? chosenH.orElseThrow()
                : board -> plan.weight() * printedH.orElseThrow().of(board);
    }

    private List<OrderGuess> candidates() {
        if (candidates == null) {
            candidates = plan.algorithm().usesHeuristic() ? OrderGuess.candidates(graph, plan, printedH) : List.of();
        }
        return candidates;
    }

    /** The first explanation that gives the log's order. The right ones are tried first. */
    Optional<OrderGuess> explanation() {
        if (fitting == null) {
            fitting = candidates().stream()
                    .sorted(Comparator.comparing(candidate -> !candidate.isRight()))
                    .filter(candidate -> candidate.explains(graph))
                    .findFirst()
                    .stream()
                    .toList();
        }
        return fitting.stream().findFirst();
    }

    /** The usual heuristic that the printed h equals on every board, if there is one. */
    Optional<Estimate> printedEstimate() {
        return printedH.flatMap(
                        any -> candidates().stream().filter(OrderGuess::isRight).findFirst())
                .map(OrderGuess::estimate);
    }

    Report.Conclusion status() {
        if (finding.isPresent()) {
            return Report.Conclusion.FAULTY;
        }
        boolean isGuessed = plan.algorithm().usesHeuristic() && chosenH.isEmpty();
        if (isGuessed
                && graph.taken() >= FEWEST_BOARDS_TO_SUSPECT
                && explanation().filter(found -> !found.isRight()).isPresent()) {
            return Report.Conclusion.SUSPECT;
        }
        if (endsEarly()) {
            return Report.Conclusion.UNFINISHED;
        }
        if ((isGuessed && !isOrderKnown()) || unprovedMiss().isPresent()) {
            return Report.Conclusion.UNDECIDED;
        }
        return waste().isPresent() ? Report.Conclusion.WASTEFUL : Report.Conclusion.SOUND;
    }

    /** A printed h of the student's own has been held to its order. A usual one must also explain the boards that never come. */
    private boolean isOrderKnown() {
        return explanation().filter(OrderGuess::isRight).isPresent()
                || (printedH.isPresent() && printedEstimate().isEmpty());
    }

    private boolean endsEarly() {
        return graph.size() > graph.taken()
                && !takings.log().showsMaidenLeaving()
                && graph.nearestWin() == LogGraph.NONE
                && IntStream.range(0, graph.size()).noneMatch(graph::hasClearWay);
    }

    /** What would be a missed board, if the takings of the start were known to begin rounds. */
    Optional<Finding> unprovedMiss() {
        return plan.algorithm().hasRounds() && !rounds.areCertain()
                ? new RoundsProof(graph, rounds.entries(), board -> false).firstFault()
                : Optional.empty();
    }

    Optional<Waste> waste() {
        return plan.algorithm().hasRounds() ? Optional.empty() : Waste.of(graph, takings);
    }

    /** Whether a finding is about the grid that is no board, which has no entry of its own. */
    boolean isOfBrokenGrid(Finding found) {
        return found.fault() == Fault.JUMP && found.witness() == LogGraph.NONE;
    }

    int lineOf(Finding found) {
        return isOfBrokenGrid(found) ? takings.log().broken().orElseThrow().line() : takings.lineOf(found.entry());
    }

    /** The line of a board's first taking. */
    int lineOfBoard(int board) {
        return takings.lineOf(graph.firstEntryOf(board));
    }

    Phrase amount(int length) {
        return graph.problem().puzzle().wording().amount(length, graph.problem().metric());
    }
}
