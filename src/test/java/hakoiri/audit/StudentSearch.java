package hakoiri.audit;

import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Successor;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A search as a student might write it: with children and ties in random order, habits of its own, and perhaps a bug. */
final class StudentSearch {
    enum Bug {
        NONE,
        TWO_AT_ONCE,
        NO_TEST_FOR_THE_WIN,
        OTHER_FRONTIER,
        WEAK_ID,
        NEVER_RIGHT,
        OVERESTIMATES,
        SEEN_AT_ANY_DEPTH,
        NAMED_TWINS,
        STOPS_EARLY,
        COUNTS_THE_GAP,
        PARENTS_H,
        NO_G
    }

    enum Marking {
        ON_FINDING,
        ON_TAKING,
        TAKEN_AND_SKIPPED,
        NEVER
    }

    enum Captions {
        NONE,
        ABOVE,
        BELOW
    }

    private record Waiting(Position board, int g, int h, Waiting parent) {}

    // The habits, which a test may set before it runs the search.
    Marking marking = Marking.TAKEN_AND_SKIPPED;
    Captions captions = Captions.NONE;
    boolean testsOnFinding;
    boolean foldsMirrors;
    boolean printsSolution;
    int firstLimit;
    int limitStep = 1;
    int mostBoards = 400;
    ToIntFunction<Position> heuristic;

    private final Problem problem;
    private final Puzzle puzzle;
    private final Algorithm algorithm;
    private final Bug bug;
    private final Random random;
    private final StringBuilder log = new StringBuilder();
    private PackedPuzzle packed;
    private int boards;
    private Waiting win;

    StudentSearch(Problem problem, Algorithm algorithm, Bug bug, Random random) {
        this.problem = problem;
        this.algorithm = algorithm;
        this.bug = bug;
        this.random = random;
        puzzle = problem.puzzle();
        heuristic = Domain.of(problem).heuristic(HeuristicName.MANHATTAN, new SearchControl())::estimate;
    }

    String run() {
        packed = foldsMirrors
                ? Domain.of(problem).packFolded()
                : Domain.of(problem).pack();
        Waiting start = waiting(puzzle.start(), null);
        if (algorithm == Algorithm.IDDFS) {
            for (int limit = firstLimit; limit < 30 && !isOver(); limit += limitStep) {
                deepen(start, limit, new HashMap<>());
            }
        } else {
            searchWithFrontier(start);
        }
        if (printsSolution && win != null) {
            Deque<Position> path = new ArrayDeque<>();
            for (Waiting node = win; node != null; node = node.parent()) {
                path.push(node.board());
            }
            log.append("Solution:\n");
            path.forEach(board -> log.append(LevelWriter.grid(puzzle, board)).append('\n'));
        }
        return log.toString();
    }

    private boolean isOver() {
        return win != null || boards >= (bug == Bug.STOPS_EARLY ? 9 : mostBoards);
    }

    private boolean wins(Waiting node) {
        win = bug != Bug.NO_TEST_FOR_THE_WIN && puzzle.isWon(node.board()) ? node : win;
        return win != null;
    }

    private void print(Waiting node) {
        String caption = "g=" + node.g() + " h=" + node.h() + "\n";
        log.append(captions == Captions.ABOVE ? caption : "")
                .append(LevelWriter.grid(puzzle, node.board()))
                .append(captions == Captions.BELOW ? caption : "")
                .append('\n');
        boards++;
    }

    private void deepen(Waiting node, int limit, Map<Object, Integer> seen) {
        Integer earlier = marking == Marking.NEVER ? null : seen.get(keyOf(node.board()));
        if (isOver() || (earlier != null && (earlier <= node.g() || bug == Bug.SEEN_AT_ANY_DEPTH))) {
            return;
        }
        seen.put(keyOf(node.board()), node.g());
        print(node);
        if (!wins(node) && node.g() < limit) {
            childrenOf(node).forEach(child -> deepen(child, limit, seen));
        }
    }

    private void searchWithFrontier(Waiting start) {
        List<Waiting> frontier = new ArrayList<>(List.of(start));
        Map<Object, Integer> marked =
                new HashMap<>(marking == Marking.ON_FINDING ? Map.of(keyOf(start.board()), 0) : Map.of());
        while (!frontier.isEmpty() && !isOver()) {
            Waiting taken = take(frontier);
            print(taken);
            if (wins(taken) || (marking == Marking.TAKEN_AND_SKIPPED && isMarked(taken, marked))) {
                continue;
            }
            if (marking != Marking.NEVER) {
                marked.merge(keyOf(taken.board()), taken.g(), Math::min);
            }
            for (Waiting child : childrenOf(taken)) {
                if (!isOver() && !isMarked(child, marked) && !(testsOnFinding && wins(child))) {
                    frontier.add(child);
                    if (marking == Marking.ON_FINDING) {
                        marked.put(keyOf(child.board()), child.g());
                    }
                }
            }
        }
    }

    /** A* searches a board again if it finds a shorter way to it. */
    private boolean isMarked(Waiting node, Map<Object, Integer> marked) {
        Integer g = marked.get(keyOf(node.board()));
        return g != null && (algorithm != Algorithm.ASTAR || g <= node.g());
    }

    private Waiting take(List<Waiting> frontier) {
        if ((algorithm == Algorithm.DFS) != (bug == Bug.OTHER_FRONTIER)) {
            return frontier.remove(frontier.size() - 1);
        }
        boolean hasG = algorithm != Algorithm.GREEDY && bug != Bug.NO_G;
        ToIntFunction<Waiting> rank = node -> (hasG ? node.g() : 0) + (algorithm.usesHeuristic() ? node.h() : 0);
        int least = frontier.stream().mapToInt(rank).min().orElseThrow();
        int[] best = IntStream.range(0, frontier.size())
                .filter(index -> rank.applyAsInt(frontier.get(index)) == least)
                .toArray();
        return frontier.remove(best[random.nextInt(best.length)]);
    }

    private Waiting waiting(Position board, Waiting parent) {
        int h = heuristic.applyAsInt(bug == Bug.PARENTS_H && parent != null ? parent.board() : board);
        if (bug == Bug.COUNTS_THE_GAP) {
            int gap = puzzle.grid(board).cells().indexOf("");
            h += 4 - gap / 3 - gap % 3;
        }
        return new Waiting(board, parent == null ? 0 : parent.g() + 1, bug == Bug.OVERESTIMATES ? 4 * h : h, parent);
    }

    private List<Waiting> childrenOf(Waiting node) {
        List<Position> children = new ArrayList<>();
        for (Successor next : LegalMoves.from(puzzle, node.board(), problem.metric())) {
            if (bug != Bug.NEVER_RIGHT || !next.move().path().contains(Direction.RIGHT)) {
                children.add(next.position());
            }
        }
        if (bug == Bug.TWO_AT_ONCE && boards == 1) {
            Position first = children.get(0);
            children.clear();
            LegalMoves.from(puzzle, first, problem.metric()).forEach(next -> children.add(next.position()));
        }
        Collections.shuffle(children, random);
        return children.stream().map(child -> waiting(child, node)).toList();
    }

    private Object keyOf(Position board) {
        return switch (bug) {
            case WEAK_ID ->
                puzzle.grid(board).cells().stream().map(String::isEmpty).toList();
            case NAMED_TWINS -> board;
            default -> Arrays.toString(packed.pack(board));
        };
    }
}
