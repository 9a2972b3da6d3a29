package hakoiri.solve.tree;

import static hakoiri.solve.tree.Pseudocode.Statement.ADD;
import static hakoiri.solve.tree.Pseudocode.Statement.ALL_FOUND;
import static hakoiri.solve.tree.Pseudocode.Statement.BOARD_WINS;
import static hakoiri.solve.tree.Pseudocode.Statement.CHILD_WINS;
import static hakoiri.solve.tree.Pseudocode.Statement.CUT_ABOVE_F;
import static hakoiri.solve.tree.Pseudocode.Statement.CUT_AT_DEPTH;
import static hakoiri.solve.tree.Pseudocode.Statement.DEPTH_ROUNDS;
import static hakoiri.solve.tree.Pseudocode.Statement.EACH_CHILD;
import static hakoiri.solve.tree.Pseudocode.Statement.EACH_MADE;
import static hakoiri.solve.tree.Pseudocode.Statement.FAIL;
import static hakoiri.solve.tree.Pseudocode.Statement.FAIL_IF_UNCUT;
import static hakoiri.solve.tree.Pseudocode.Statement.F_ROUNDS;
import static hakoiri.solve.tree.Pseudocode.Statement.IF_UNEXPANDED;
import static hakoiri.solve.tree.Pseudocode.Statement.KEEP_CHILDREN;
import static hakoiri.solve.tree.Pseudocode.Statement.MAKE_CHILDREN;
import static hakoiri.solve.tree.Pseudocode.Statement.NEW_FRONTIER;
import static hakoiri.solve.tree.Pseudocode.Statement.NEW_QUEUE;
import static hakoiri.solve.tree.Pseudocode.Statement.NEW_STACK;
import static hakoiri.solve.tree.Pseudocode.Statement.PUSH;
import static hakoiri.solve.tree.Pseudocode.Statement.REPLACE;
import static hakoiri.solve.tree.Pseudocode.Statement.SKIP_FOUND;
import static hakoiri.solve.tree.Pseudocode.Statement.SKIP_NO_NEARER;
import static hakoiri.solve.tree.Pseudocode.Statement.SKIP_ON_PATH;
import static hakoiri.solve.tree.Pseudocode.Statement.START_WINS;
import static hakoiri.solve.tree.Pseudocode.Statement.TAKE_LEAST_F;
import static hakoiri.solve.tree.Pseudocode.Statement.TAKE_LEAST_H;
import static hakoiri.solve.tree.Pseudocode.Statement.TAKE_OLDEST;
import static hakoiri.solve.tree.Pseudocode.Statement.TAKE_TOP;
import static hakoiri.solve.tree.Pseudocode.Statement.TIES_LEAST_H;
import static hakoiri.solve.tree.Pseudocode.Statement.TIES_OLDEST;
import static hakoiri.solve.tree.Pseudocode.Statement.WHILE_WAITING;

import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchStep;
import hakoiri.solve.Algorithm;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** An algorithm as the lines that a student follows by hand, and which of them a step went through. */
public final class Pseudocode {
    /** The wording of each statement is the phrase {@code code.NAME}. */
    public enum Statement {
        START_WINS,
        DEPTH_ROUNDS,
        F_ROUNDS,
        NEW_QUEUE,
        NEW_STACK,
        NEW_FRONTIER,
        WHILE_WAITING,
        TAKE_OLDEST,
        TAKE_TOP,
        TAKE_LEAST_H,
        TIES_OLDEST,
        TAKE_LEAST_F,
        TIES_LEAST_H,
        BOARD_WINS,
        IF_UNEXPANDED,
        KEEP_CHILDREN,
        MAKE_CHILDREN,
        EACH_MADE,
        EACH_CHILD,
        SKIP_FOUND,
        SKIP_NO_NEARER,
        SKIP_ON_PATH,
        REPLACE,
        CHILD_WINS,
        CUT_AT_DEPTH,
        CUT_ABOVE_F,
        ADD,
        PUSH,
        FAIL,
        FAIL_IF_UNCUT,
        ALL_FOUND;

        public Phrase phrase() {
            return Phrase.of("code." + name().toLowerCase(Locale.ROOT));
        }
    }

    public record CodeLine(int indent, Statement statement) {}

    private final List<CodeLine> lines = new ArrayList<>();

    private Pseudocode() {}

    /** The quick search has none. */
    public static List<CodeLine> of(Algorithm algorithm, boolean remembersVisited) {
        Statement skip = remembersVisited ? SKIP_FOUND : SKIP_ON_PATH;
        Pseudocode code = new Pseudocode();
        return switch (algorithm) {
            case BFS ->
                code.at(0, START_WINS, NEW_QUEUE, WHILE_WAITING)
                        .at(1, TAKE_OLDEST, EACH_CHILD)
                        .at(2, skip, CHILD_WINS, ADD)
                        .at(0, FAIL)
                        .lines;
            case DFS ->
                code.at(0, START_WINS, NEW_STACK, WHILE_WAITING)
                        .at(1, TAKE_TOP, EACH_CHILD)
                        .at(2, skip, CHILD_WINS)
                        .at(1, PUSH)
                        .at(0, FAIL)
                        .lines;
            case GREEDY ->
                code.at(0, START_WINS, NEW_FRONTIER, WHILE_WAITING)
                        .at(1, TAKE_LEAST_H)
                        .at(2, TIES_OLDEST)
                        .at(1, EACH_CHILD)
                        .at(2, skip, CHILD_WINS, ADD)
                        .at(0, FAIL)
                        .lines;
            case ASTAR ->
                code.at(0, NEW_FRONTIER, WHILE_WAITING)
                        .at(1, TAKE_LEAST_F)
                        .at(2, TIES_LEAST_H)
                        .at(1, BOARD_WINS, EACH_CHILD)
                        .at(
                                2,
                                remembersVisited
                                        ? new Statement[] {SKIP_NO_NEARER, REPLACE, ADD}
                                        : new Statement[] {skip, ADD})
                        .at(0, FAIL)
                        .lines;
            case IDDFS ->
                code.at(0, START_WINS, DEPTH_ROUNDS)
                        .at(1, NEW_STACK, WHILE_WAITING)
                        .at(2, TAKE_TOP)
                        .children(remembersVisited)
                        .at(3, CHILD_WINS, CUT_AT_DEPTH)
                        .at(2, PUSH)
                        .at(1, FAIL_IF_UNCUT)
                        .lines;
            case IDASTAR ->
                code.at(0, F_ROUNDS)
                        .at(1, NEW_STACK, WHILE_WAITING)
                        .at(2, TAKE_TOP, BOARD_WINS)
                        .children(remembersVisited)
                        .at(3, CUT_ABOVE_F)
                        .at(2, PUSH)
                        .at(1, FAIL_IF_UNCUT)
                        .lines;
            case QUICK -> List.of();
        };
    }

    /** Breadth-first search that goes on past any win, until it has every board. */
    public static List<CodeLine> ofEveryBoard() {
        return new Pseudocode()
                .at(0, NEW_QUEUE, WHILE_WAITING)
                .at(1, TAKE_OLDEST, EACH_CHILD)
                .at(2, SKIP_FOUND, ADD)
                .at(0, ALL_FOUND)
                .lines;
    }

    private Pseudocode children(boolean keepsTree) {
        return (keepsTree ? at(2, IF_UNEXPANDED).at(3, KEEP_CHILDREN) : at(2, MAKE_CHILDREN)).at(2, EACH_MADE);
    }

    private Pseudocode at(int indent, Statement... statements) {
        for (Statement statement : statements) {
            lines.add(new CodeLine(indent, statement));
        }
        return this;
    }

    /** The lines that had an effect in the latest step, in order. The last of them is where the search stands. */
    public static List<CodeLine> active(List<CodeLine> lines, SearchSnapshot<?> search) {
        return lines.stream()
                .filter(line -> search.last()
                        .map(step -> hadEffect(line.statement(), step))
                        .orElseGet(() -> search.goal().isPresent()
                                ? line.statement() == START_WINS
                                : Set.of(NEW_QUEUE, NEW_STACK, NEW_FRONTIER).contains(line.statement())))
                .toList();
    }

    private static boolean hadEffect(Statement statement, SearchStep<?> step) {
        boolean goesOn = !step.foundGoal();
        return switch (statement) {
            case TAKE_OLDEST, TAKE_TOP, TAKE_LEAST_H, TAKE_LEAST_F -> true;
            case BOARD_WINS -> step.win() == SearchStep.Win.NODE;
            case CHILD_WINS -> step.win() == SearchStep.Win.CHILD;
            case KEEP_CHILDREN, MAKE_CHILDREN -> step.generated() + step.repeated() > 0;
            case SKIP_FOUND, SKIP_NO_NEARER, SKIP_ON_PATH -> step.repeated() > 0;
            case REPLACE -> step.replaced() > 0;
            case CUT_AT_DEPTH, CUT_ABOVE_F -> goesOn && step.cutOff() > 0;
            case ADD, PUSH -> goesOn && step.generated() + step.kept() > step.cutOff();
            case FAIL, FAIL_IF_UNCUT, ALL_FOUND -> goesOn && step.waiting() == 0;
            default -> false;
        };
    }
}
