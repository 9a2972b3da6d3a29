package hakoiri.audit;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.Heuristic;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** The contract's table of faults, word for word and with no thought for speed. */
final class SlowAudit {
    record FirstFault(Fault fault, int entry) {}

    private final Plan plan;
    private final Puzzle puzzle;
    private final List<Position> boards;
    private final List<String> log;
    private final Map<String, Position> known = new HashMap<>();

    SlowAudit(Plan plan, List<Position> boards) {
        this.plan = plan;
        this.boards = boards;
        puzzle = plan.problem().puzzle();
        log = boards.stream().map(this::idOf).toList();
    }

    Optional<FirstFault> firstFault() {
        return plan.algorithm() == Algorithm.IDDFS ? inRounds() : withFrontier();
    }

    private Optional<FirstFault> withFrontier() {
        Heuristic<Position> h = plan.heuristic();
        Map<String, Integer> g = new HashMap<>(Map.of(log.get(0), 0));
        Map<String, List<Integer>> parents = new HashMap<>(Map.of(log.get(0), new ArrayList<>(List.of(-1))));
        Set<String> waiting = new HashSet<>(Set.of(log.get(0)));
        for (int entry = 0; entry < log.size(); entry++) {
            String taken = log.get(entry);
            if (!waiting.remove(taken)) {
                return Optional.of(new FirstFault(g.containsKey(taken) ? Fault.REPEAT : Fault.JUMP, entry));
            }
            ToIntFunction<String> key =
                    id -> (plan.algorithm() == Algorithm.GREEDY ? 0 : g.get(id)) + h.estimate(known.get(id));
            List<String> first = waiting.stream()
                    .filter(other -> plan.algorithm() == Algorithm.DFS
                            ? parents.get(other).get(0) > Collections.max(parents.get(taken))
                            : key.applyAsInt(other) < key.applyAsInt(taken))
                    .toList();
            boolean isWinOnFinding = entry == log.size() - 1
                    && puzzle.isWon(boards.get(entry))
                    && parents.get(taken).contains(entry - 1);
            if (!first.isEmpty() && !isWinOnFinding) {
                return Optional.of(new FirstFault(
                        log.subList(entry, log.size()).containsAll(first) ? Fault.ORDER : Fault.MISSED, entry));
            }
            for (String child : childrenOf(taken)) {
                parents.computeIfAbsent(child, id -> new ArrayList<>()).add(entry);
                if (!g.containsKey(child) || (plan.algorithm() == Algorithm.ASTAR && g.get(taken) + 1 < g.get(child))) {
                    g.put(child, g.get(taken) + 1);
                    waiting.add(child);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<FirstFault> inRounds() {
        Set<String> round = new HashSet<>();
        Set<String> children = new HashSet<>();
        for (int entry = 0; entry < log.size(); entry++) {
            if (log.get(entry).equals(log.get(0))) {
                Set<String> near = new HashSet<>(round.isEmpty() ? Set.of() : Set.of(log.get(0)));
                while (!near.containsAll(round)) {
                    List.copyOf(near).forEach(id -> near.addAll(childrenOf(id)));
                }
                if (!round.containsAll(near)) {
                    return Optional.of(new FirstFault(Fault.MISSED, entry));
                }
                round.clear();
                children.clear();
            } else if (!children.contains(log.get(entry))) {
                return Optional.of(new FirstFault(Fault.JUMP, entry));
            }
            round.add(log.get(entry));
            children.addAll(childrenOf(log.get(entry)));
        }
        return Optional.empty();
    }

    private List<String> childrenOf(String id) {
        return LegalMoves.from(puzzle, known.get(id), plan.problem().metric()).stream()
                .map(next -> idOf(next.position()))
                .toList();
    }

    private String idOf(Position board) {
        String id = puzzle.ids().idOf(board);
        known.putIfAbsent(id, board);
        return id;
    }
}
