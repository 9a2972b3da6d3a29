package hakoiri.audit;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.search.Heuristic;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A search as a student might write it, with children and ties in random order, and perhaps with a bug. */
final class StudentSearch {
    enum Bug {
        NONE,
        WEAK_ID,
        NAMED_TWINS,
        NEVER_LEFT,
        OTHER_FRONTIER,
        TWO_AT_ONCE,
        STOPS_EARLY
    }

    private static final int MOST_BOARDS = 150;

    private record Waiting(Position board, int g) {}

    private final Plan plan;
    private final Puzzle puzzle;
    private final Heuristic<Position> heuristic;
    private final Bug bug;
    private final Random random;
    private final List<Position> log = new ArrayList<>();

    StudentSearch(Plan plan, Bug bug, Random random) {
        this.plan = plan;
        this.bug = bug;
        this.random = random;
        puzzle = plan.problem().puzzle();
        heuristic = plan.heuristic();
    }

    List<Position> run() {
        if (plan.algorithm() == Algorithm.IDDFS) {
            for (int limit = random.nextInt(2); limit < 12 && !isOver(); limit++) {
                deepen(puzzle.start(), 0, limit, new HashMap<>());
            }
        } else {
            searchWithFrontier();
        }
        return log;
    }

    private boolean isOver() {
        return log.size() >= (bug == Bug.STOPS_EARLY ? 9 : MOST_BOARDS)
                || (!log.isEmpty() && puzzle.isWon(log.get(log.size() - 1)));
    }

    /** Its form of the wrong frontier is the classic bug: a board that was seen at any depth is skipped. */
    private void deepen(Position board, int depth, int limit, Map<Object, Integer> seen) {
        Integer earlier = seen.get(keyOf(board));
        if (isOver() || (earlier != null && (earlier <= depth || bug == Bug.OTHER_FRONTIER))) {
            return;
        }
        seen.put(keyOf(board), depth);
        log.add(board);
        if (depth < limit) {
            childrenOf(board).forEach(child -> deepen(child, depth + 1, limit, seen));
        }
    }

    private void searchWithFrontier() {
        List<Waiting> frontier = new ArrayList<>(List.of(new Waiting(puzzle.start(), 0)));
        Map<Object, Integer> seen = new HashMap<>(Map.of(keyOf(puzzle.start()), 0));
        while (!frontier.isEmpty() && !isOver()) {
            Waiting taken = take(frontier);
            log.add(taken.board());
            for (Position child : childrenOf(taken.board())) {
                Integer g = seen.get(keyOf(child));
                if (g == null || (plan.algorithm() == Algorithm.ASTAR && taken.g() + 1 < g)) {
                    frontier.removeIf(other -> keyOf(other.board()).equals(keyOf(child)));
                    seen.put(keyOf(child), taken.g() + 1);
                    frontier.add(new Waiting(child, taken.g() + 1));
                }
            }
        }
    }

    private Waiting take(List<Waiting> frontier) {
        if ((plan.algorithm() == Algorithm.DFS) != (bug == Bug.OTHER_FRONTIER)) {
            return frontier.remove(frontier.size() - 1);
        }
        List<Waiting> shuffled = new ArrayList<>(frontier);
        Collections.shuffle(shuffled, random);
        Waiting best = Collections.min(
                shuffled,
                Comparator.comparing(waiting -> (plan.algorithm() == Algorithm.GREEDY ? 0 : waiting.g())
                        + heuristic.estimate(waiting.board())));
        frontier.remove(best);
        return best;
    }

    private List<Position> childrenOf(Position board) {
        List<Position> children = new ArrayList<>();
        for (Successor next : LegalMoves.from(puzzle, board, plan.problem().metric())) {
            if (bug != Bug.NEVER_LEFT || !next.move().path().contains(Direction.LEFT)) {
                children.add(next.position());
            }
        }
        Collections.shuffle(children, random);
        if (bug == Bug.TWO_AT_ONCE && log.size() == 3 && !children.isEmpty()) {
            LegalMoves.from(puzzle, children.get(0), plan.problem().metric())
                    .forEach(next -> children.add(0, next.position()));
        }
        return children;
    }

    private Object keyOf(Position board) {
        return switch (bug) {
            case WEAK_ID ->
                puzzle.grid(board).cells().stream().map(String::isEmpty).toList();
            case NAMED_TWINS -> board;
            default -> puzzle.ids().idOf(board);
        };
    }
}
