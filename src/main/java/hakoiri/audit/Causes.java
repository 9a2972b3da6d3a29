package hakoiri.audit;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.solve.Algorithm;
import hakoiri.text.Phrase;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Guesses at the bug behind a fault. A guess is given only if the log has no fault of order once that bug is assumed. */
record Causes(LogReading reading) {
    /** The moves of each board are listed one by one for a guess, so a longer log gets none. */
    private static final int MOST_BOARDS = 20_000;

    /** With fewer boards than this, any guess would fit. */
    private static final int FEWEST_BOARDS = 8;

    /** The well-known mistake of an informed search that would give the log's order. */
    Optional<Phrase> mistake() {
        return reading.explanation().flatMap(OrderGuess::mistake).or(this::mistakeInPrintedH);
    }

    private Optional<Phrase> mistakeInPrintedH() {
        if (reading.plan.algorithm() != Algorithm.ASTAR
                || reading.printedEstimate().isPresent()) {
            return Optional.empty();
        }
        return reading.printedH.flatMap(printed -> Estimate.usual(reading.graph).stream()
                .filter(estimate -> !estimate.mistake().isEmpty() && printed.agreesWith(estimate.h()))
                .findFirst()
                .map(estimate -> Phrase.of(estimate.mistake())));
    }

    Optional<Phrase> ofOrder(Finding finding) {
        Predicate<IntPredicate> explains = isNeverAdded -> reading.proofsOfOrder(isNeverAdded).stream()
                .allMatch(proof -> proof.firstFault().isEmpty());
        return otherFrontier()
                .or(this::mistake)
                .or(() -> reading.graph.comes(finding.witness()) ? Optional.empty() : lostBoards(explains))
                .or(() -> seenDeep(finding));
    }

    Optional<Phrase> ofLongerWay() {
        return mistake().or(this::otherFrontier);
    }

    Optional<Phrase> ofEarlyEnd() {
        LogGraph graph = reading.graph;
        return lostBoards(
                isNeverAdded -> IntStream.range(graph.taken(), graph.size()).allMatch(isNeverAdded));
    }

    private Optional<Phrase> otherFrontier() {
        LogGraph graph = reading.graph;
        Algorithm algorithm = reading.plan.algorithm();
        if (graph.judged() < FEWEST_BOARDS) {
            return Optional.empty();
        }
        if (algorithm != Algorithm.BFS && !algorithm.hasRounds() && hasOrder(Ranking.breadthFirst(graph))) {
            return Optional.of(Phrase.of("audit.cause.queue"));
        }
        // Without its limit, iterative deepening is one depth-first search.
        boolean isOneRound = IntStream.range(1, graph.judgedEntries()).noneMatch(reading.rounds.entries()::get);
        return algorithm != Algorithm.DFS && isOneRound && hasOrder(Ranking.depthFirst(graph))
                ? Optional.of(Phrase.of(algorithm.hasRounds() ? "audit.cause.noLimit" : "audit.cause.stack"))
                : Optional.empty();
    }

    private boolean hasOrder(Ranking ranking) {
        return new OrderProof(reading.graph, ranking).firstFault().isEmpty();
    }

    /** A direction or a piece that is never tried, or an id that takes different boards for one. */
    private Optional<Phrase> lostBoards(Predicate<IntPredicate> explains) {
        LogGraph graph = reading.graph;
        if (graph.judged() > MOST_BOARDS || graph.judged() < 2) {
            return Optional.empty();
        }
        Puzzle puzzle = graph.problem().puzzle();
        List<List<Successor>> moves = IntStream.range(0, graph.expanded())
                .mapToObj(board -> LegalMoves.from(
                        puzzle,
                        reading.takings.boardOf(graph.firstEntryOf(board)),
                        graph.problem().metric()))
                .toList();
        for (Direction way : Direction.values()) {
            if (without(moves, move -> move.path().contains(way))
                    .filter(explains)
                    .isPresent()) {
                return Optional.of(Phrase.of("audit.cause.direction", way.phrase()));
            }
        }
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            int still = piece;
            if (without(moves, move -> move.piece() == still).filter(explains).isPresent()) {
                return Optional.of(Phrase.of(
                        "audit.cause.piece",
                        new LogWording(puzzle, reading.takings.log()).piece(reading.takings.boardOf(0), piece)));
            }
        }
        Set<List<Boolean>> gaps =
                IntStream.range(0, graph.taken()).mapToObj(this::gapsOf).collect(Collectors.toSet());
        boolean hasDistinctGaps = gaps.size() == graph.taken() && graph.taken() >= FEWEST_BOARDS;
        return Optional.of(Phrase.of("audit.cause.sameGaps"))
                .filter(any ->
                        hasDistinctGaps && explains.test(board -> !graph.comes(board) && gaps.contains(gapsOf(board))));
    }

    /** The boards that only some moves lead to, provided that the log has none of them. */
    private Optional<IntPredicate> without(List<List<Successor>> moves, Predicate<Move> isLeftOut) {
        LogGraph graph = reading.graph;
        BitSet reached = new BitSet();
        reached.set(LogGraph.START);
        for (int board = 0; board < moves.size(); board++) {
            if (board < graph.judged() && !reached.get(board)) {
                return Optional.empty();
            }
            moves.get(board).stream()
                    .filter(next -> !isLeftOut.test(next.move()))
                    .forEach(next -> reached.set(graph.numberOf(next.position())));
        }
        return Optional.of(board -> !reached.get(board));
    }

    private List<Boolean> gapsOf(int board) {
        return reading.graph.problem().puzzle().grid(reading.graph.positionOf(board)).cells().stream()
                .map(String::isEmpty)
                .toList();
    }

    /** A visited set that ignores depth lets no board come twice in a round, although the lost board's parent came in it. */
    private Optional<Phrase> seenDeep(Finding finding) {
        if (!reading.plan.algorithm().hasRounds()) {
            return Optional.empty();
        }
        int first = reading.rounds.entries().previousSetBit(finding.entry() - 1);
        Set<Integer> round = IntStream.range(first, finding.entry())
                .mapToObj(reading.graph::boardAt)
                .collect(Collectors.toSet());
        return Optional.of(Phrase.of("audit.cause.seenDeep"))
                .filter(any -> round.size() == finding.entry() - first && round.contains(finding.parent()));
    }
}
