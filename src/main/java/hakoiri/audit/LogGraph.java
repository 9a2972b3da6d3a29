package hakoiri.audit;

import hakoiri.engine.BoardTable;
import hakoiri.engine.Expander;
import hakoiri.engine.IntList;
import hakoiri.engine.Neighbours;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.packed.PackedPuzzle;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The boards of a log and their children. The log's boards are numbered from 0 in the order of their first takings, and the
 * children that never come follow. Nothing else of the level is held, so its size follows the log's.
 */
final class LogGraph {
    static final int START = 0;
    static final int NONE = -1;
    static final int NO_WAY = Integer.MAX_VALUE;

    private final Problem problem;
    private final SearchControl control;
    private final PackedPuzzle packed;
    private final Expander expander;
    private final BoardTable table;
    private final boolean isOfCars;

    private final int[] boardOfEntry;
    private final IntList firstEntries = new IntList();

    /** The children of all boards in a row, and where those of each begin. */
    private final IntList children = new IntList();

    private final IntList firstChild = new IntList();

    /** For each board, the first that has it for a child. */
    private int[] finders;

    private int jump = NONE;
    private int firstWin = NONE;
    private int judged = NONE;
    private int @Nullable [] fromStart;

    LogGraph(Problem problem, PackedPuzzle packed, Takings takings, SearchControl control) {
        this.problem = problem;
        this.packed = packed;
        this.control = control;
        expander = packed.newExpander();
        table = new BoardTable(packed.width(), control);
        isOfCars = problem.puzzle().isWonByLeaving()
                && IntStream.range(0, problem.from().pieces())
                        .allMatch(piece -> problem.puzzle().forwardOf(piece).isPresent());
        boardOfEntry = new int[takings.size()];
        for (int entry = 0; entry < boardOfEntry.length; entry++) {
            boardOfEntry[entry] = table.findOrAdd(packed.pack(takings.boardOf(entry)), 0);
            if (boardOfEntry[entry] == firstEntries.size()) {
                firstEntries.add(entry);
            }
        }
        finders = new int[2 * taken()];
        Arrays.fill(finders, NONE);
        expandInOrder();
    }

    /** What comes after a jump cannot be judged, so a reading in the wrong metric costs next to nothing. */
    private void expandInOrder() {
        Neighbours neighbours = new Neighbours(packed, control);
        firstChild.add(0);
        for (int board = START; board < taken(); board++) {
            boolean isFound = board == START || finders[board] != NONE;
            // A win at the end that nothing leads to may be no more than a picture of the goal.
            boolean isPicture = !isFound && board == taken() - 1 && wins(board);
            if (!isFound && !isPicture && judged == NONE) {
                jump = board;
                judged = board;
                return;
            }
            firstWin = firstWin == NONE && !isPicture && wins(board) ? board : firstWin;
            judged = judged == NONE && (wins(board) || hasClearWay(board)) ? board : judged;
            for (neighbours.of(table, board); neighbours.next(); ) {
                addChild(board, table.findOrAdd(neighbours.words(), neighbours.offset()));
            }
            firstChild.add(children.size());
        }
        judged = judged == NONE ? taken() : judged;
    }

    private void addChild(int parent, int child) {
        if (child >= finders.length) {
            int known = finders.length;
            finders = Arrays.copyOf(finders, 2 * child);
            Arrays.fill(finders, known, finders.length, NONE);
        }
        children.add(child);
        finders[child] = finders[child] == NONE ? parent : finders[child];
    }

    Problem problem() {
        return problem;
    }

    SearchControl control() {
        return control;
    }

    /** How many boards there are, with the children that never come. */
    int size() {
        return table.size();
    }

    /** How many different boards the log has. */
    int taken() {
        return firstEntries.size();
    }

    boolean comes(int board) {
        return board < taken();
    }

    /** The boards below this number have their children here. */
    int expanded() {
        return firstChild.size() - 1;
    }

    /** The boards below this number are held to an order: those before the first win, clear way or jump. */
    int judged() {
        return judged;
    }

    /** The entries up to the first taking of the last of those. */
    int judgedEntries() {
        return judged == 0 ? 0 : firstEntryOf(judged - 1) + 1;
    }

    /** The first board that is no child of an earlier one, or {@link #NONE}. */
    int jump() {
        return jump;
    }

    /** The first win that was taken, or {@link #NONE}. */
    int firstWin() {
        return firstWin;
    }

    int entries() {
        return boardOfEntry.length;
    }

    int boardAt(int entry) {
        return boardOfEntry[entry];
    }

    int firstEntryOf(int board) {
        return firstEntries.get(board);
    }

    int finderOf(int board) {
        return finders[board];
    }

    /** A board's children are those at the indexes from this one to before that of the next board. */
    int firstChildOf(int board) {
        return firstChild.get(Math.min(board, expanded()));
    }

    int child(int index) {
        return children.get(index);
    }

    IntStream childrenOf(int board) {
        return IntStream.range(firstChildOf(board), firstChildOf(board + 1)).map(children::get);
    }

    boolean wins(int board) {
        return expander.isGoal(table.page(board), table.offset(board));
    }

    /** Whether no car is left between the red one and the exit, which many programs take for the win. */
    boolean hasClearWay(int board) {
        Puzzle puzzle = problem.puzzle();
        return isOfCars
                && LegalMoves.firstOfPiece(
                                puzzle,
                                positionOf(board),
                                puzzle.firstPiece(),
                                Metric.SLIDES,
                                next -> puzzle.isWon(next.position()))
                        .isPresent();
    }

    /** Which of two like pieces stands where is arbitrary, and so is the side of a mirror image. */
    Position positionOf(int board) {
        return packed.unpack(table.page(board), table.offset(board));
    }

    /** The board's number, or {@link #NONE}. */
    int numberOf(Position board) {
        int number = table.find(packed.pack(board), 0);
        return number == BoardTable.ABSENT ? NONE : number;
    }

    /** The shortest way from the start to a board, through the log's own boards, or {@link #NO_WAY}. */
    int wayTo(int board) {
        if (fromStart == null) {
            int[] ways = new int[size()];
            Arrays.fill(ways, NO_WAY);
            ways[START] = 0;
            fromStart = spread(ways, IntStream.of(START));
        }
        return fromStart[board];
    }

    /** For each board, the shortest way from it to a win. Every move can be undone, so the ways are found backwards. */
    int[] waysToWin() {
        int[] ways = new int[size()];
        Arrays.setAll(ways, board -> wins(board) ? 0 : NO_WAY);
        int[] besideWins = IntStream.range(0, expanded())
                .filter(board -> ways[board] > 0 && childrenOf(board).anyMatch(child -> ways[child] == 0))
                .toArray();
        IntStream.of(besideWins).forEach(board -> ways[board] = 1);
        return spread(ways, IntStream.of(besideWins));
    }

    /** A breadth-first search from boards that are all equally far. */
    private int[] spread(int[] ways, IntStream first) {
        IntList queue = new IntList();
        first.forEach(queue::add);
        for (int next = 0; next < queue.size(); next++) {
            int board = queue.get(next);
            for (int index = firstChildOf(board); index < firstChildOf(board + 1); index++) {
                if (ways[child(index)] == NO_WAY) {
                    ways[child(index)] = ways[board] + 1;
                    queue.add(child(index));
                }
            }
        }
        return ways;
    }

    /** The win, taken or waiting, that has the shortest way, or {@link #NONE}. */
    int nearestWin() {
        return IntStream.range(0, size())
                .filter(board -> wins(board) && wayTo(board) != NO_WAY)
                .reduce((one, other) -> wayTo(other) < wayTo(one) ? other : one)
                .orElse(NONE);
    }
}
