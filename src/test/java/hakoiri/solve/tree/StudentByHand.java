package hakoiri.solve.tree;

import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Wording;
import hakoiri.testing.Boards;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows pseudocode as a student would: it reads the English lines, and does what each says. It shares no code with the
 * searches, and gets a board's children from the rule book in the order that the manual states.
 */
final class StudentByHand {
    private static final class Entry {
        private final Position board;
        private final String id;
        private final Entry parent;
        private final int g;
        private final int h;
        private List<Entry> kept;

        Entry(Position board, String id, Entry parent, int h) {
            this.board = board;
            this.id = id;
            this.parent = parent;
            this.g = parent == null ? 0 : parent.g + 1;
            this.h = h;
        }
    }

    private enum Flow {
        NEXT_LINE,
        NEXT_CHILD,
        END
    }

    private final Problem problem;
    private final List<Pseudocode.CodeLine> lines;
    private final ToIntFunction<Position> heuristic;
    private final int mostSteps;
    private final Entry start;
    private final Map<String, Entry> found = new HashMap<>();
    private final List<String> trace = new ArrayList<>();
    private final List<Entry> frontier = new ArrayList<>();
    private final List<Entry> rest = new ArrayList<>();
    private final List<Entry> cutOff = new ArrayList<>();
    private List<Entry> made;
    private Entry board;
    private Entry child;
    private int limit;

    StudentByHand(Problem problem, List<Pseudocode.CodeLine> lines, ToIntFunction<Position> heuristic, int mostSteps) {
        this.problem = problem;
        this.lines = lines;
        this.heuristic = heuristic;
        this.mostSteps = mostSteps;
        start = entry(problem.from(), null);
        found.put(start.id, start);
    }

    /** The id and depth of each board as it is taken, and then how the search ended. */
    List<String> trace() {
        run(0, lines.size());
        return trace;
    }

    private Flow run(int first, int end) {
        Flow flow = Flow.NEXT_LINE;
        for (int line = first; line < end && flow == Flow.NEXT_LINE; ) {
            int body = line + 1;
            int next = body;
            while (next < end && lines.get(next).indent() > lines.get(line).indent()) {
                next++;
            }
            int endOfBody = next;
            flow = control(Boards.ENGLISH.get(lines.get(line).statement().phrase()), () -> run(body, endOfBody));
            line = next;
        }
        return flow;
    }

    private Flow control(String line, Supplier<Flow> body) {
        return switch (line) {
            case "for limit ← 1, 2, 3, …" -> rounds(1, () -> limit + 1, body);
            case "for limit ← h, then the least f cut off" ->
                rounds(
                        start.h,
                        () -> cutOff.stream()
                                .mapToInt(cut -> cut.g + cut.h)
                                .min()
                                .orElseThrow(),
                        body);
            case "while frontier is not empty" -> whileWaiting(body);
            case "for each child of board" -> forEach(childrenOfBoard(), body);
            case "for each of those children" -> forEach(board.kept == null ? made : board.kept, body);
            case "if board was never expanded" -> board.kept == null ? body.get() : Flow.NEXT_LINE;
            default -> test(line);
        };
    }

    private Flow test(String line) {
        return switch (line) {
            case "if the start wins, stop" -> stopIfWon(start);
            case "if board wins, stop" -> stopIfWon(board);
            case "if it wins, stop" -> stopIfWon(child);
            case "if it was found before, skip it" -> skipIf(found.putIfAbsent(child.id, child) != null);
            case "if found before with g as low, skip it" -> skipIf(!noteIfNewOrNearer(child));
            case "if it is on board’s path, skip it" -> skipIf(isOnPath(child));
            case "if its g = limit, cut it off" -> skipIf(child.g == limit && cutOff.add(child));
            case "if its f > limit, cut it off" -> skipIf(child.g + child.h > limit && cutOff.add(child));
            case "if none was cut off, there is no solution" -> cutOff.isEmpty() ? end("unsolvable") : Flow.NEXT_LINE;
            case "there is no solution" -> end("unsolvable");
            default -> act(line);
        };
    }

    /** The frontier is a list with the oldest first, and a stack's top is its end. */
    private Flow act(String line) {
        switch (line) {
            case "frontier ← a queue with the start", "frontier ← a stack with the start", "frontier ← the start" ->
                frontier.add(start);
            case "board ← take the oldest" -> take(frontier.get(0));
            case "board ← take the top" -> take(frontier.get(frontier.size() - 1));
            // Of equals, min gives the first.
            case "board ← take the least h" ->
                take(Collections.min(frontier, Comparator.comparingInt(entry -> entry.h)));
            case "board ← take the least f = g + h" ->
                take(Collections.min(
                        frontier,
                        Comparator.<Entry>comparingInt(entry -> entry.g + entry.h)
                                .thenComparingInt(entry -> entry.h)));
            case "keep its new or nearer children" ->
                board.kept = childrenOfBoard().stream()
                        .filter(this::noteIfNewOrNearer)
                        .toList();
            case "make its children, if off its path" ->
                made = childrenOfBoard().stream()
                        .filter(next -> !isOnPath(next))
                        .toList();
            case "if it is waiting, remove the old one" -> frontier.removeIf(old -> old.id.equals(child.id));
            case "add it to the frontier" -> frontier.add(child);
            case "push the rest, the first on top" -> {
                Collections.reverse(rest);
                frontier.addAll(rest);
            }
            default -> throw new AssertionError("a student would not know what to do at: " + line);
        }
        return Flow.NEXT_LINE;
    }

    private Flow rounds(int first, IntSupplier next, Supplier<Flow> body) {
        for (limit = first; ; limit = next.getAsInt()) {
            cutOff.clear();
            if (body.get() == Flow.END) {
                return Flow.END;
            }
        }
    }

    private Flow whileWaiting(Supplier<Flow> body) {
        while (!frontier.isEmpty()) {
            if (body.get() == Flow.END) {
                return Flow.END;
            }
            if (trace.size() == mostSteps) {
                return end("halted");
            }
        }
        return Flow.NEXT_LINE;
    }

    private Flow forEach(List<Entry> children, Supplier<Flow> body) {
        rest.clear();
        for (Entry next : children) {
            child = next;
            Flow flow = body.get();
            if (flow == Flow.END) {
                return flow;
            }
            if (flow == Flow.NEXT_LINE) {
                rest.add(next);
            }
        }
        return Flow.NEXT_LINE;
    }

    private void take(Entry next) {
        frontier.remove(next);
        board = next;
        trace.add(next.id + " at " + next.g);
    }

    private Flow stopIfWon(Entry entry) {
        return problem.puzzle().isWon(entry.board) ? end("won in " + entry.g) : Flow.NEXT_LINE;
    }

    private Flow end(String how) {
        trace.add(how);
        return Flow.END;
    }

    private static Flow skipIf(boolean skips) {
        return skips ? Flow.NEXT_CHILD : Flow.NEXT_LINE;
    }

    private boolean noteIfNewOrNearer(Entry entry) {
        return found.merge(entry.id, entry, (old, next) -> old.g <= next.g ? old : next) == entry;
    }

    private boolean isOnPath(Entry entry) {
        return Stream.iterate(board, Objects::nonNull, above -> above.parent)
                .anyMatch(above -> above.id.equals(entry.id));
    }

    private Entry entry(Position position, Entry parent) {
        return new Entry(position, problem.puzzle().ids().idOf(position), parent, heuristic.applyAsInt(position));
    }

    /** Piece by piece in reading order; for one piece the fewest steps first, and then by up, down, left, right. */
    private List<Entry> childrenOfBoard() {
        Wording wording = problem.puzzle().wording();
        return IntStream.range(0, board.board.pieces())
                .boxed()
                .sorted(Comparator.comparingInt(
                        piece -> 100 * wording.coordinates(board.board, piece).get(0)
                                + wording.coordinates(board.board, piece).get(1)))
                .flatMap(piece -> placesOf(piece).stream())
                .map(position -> entry(position, board))
                .toList();
    }

    private List<Position> placesOf(int piece) {
        Set<Position> reached = new LinkedHashSet<>(List.of(board.board));
        for (Deque<List<Step>> paths = new ArrayDeque<>(List.of(List.of())); !paths.isEmpty(); ) {
            List<Step> path = paths.remove();
            for (Direction way : List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)) {
                List<Step> longer = new ArrayList<>(path);
                longer.add(new Step(piece, way));
                if (Counts.NONE.plus(longer).in(problem.metric()) == 1
                        && problem.puzzle()
                                .play(board.board, longer)
                                .filter(reached::add)
                                .isPresent()) {
                    paths.add(longer);
                }
            }
        }
        return reached.stream().skip(1).toList();
    }
}
