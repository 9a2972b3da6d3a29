package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.text.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An estimate of the moves to a win that is never too high. It adds two things that no solution can avoid:
 *
 * <ul>
 *   <li>each piece that must get somewhere needs at least the moves that it would need in an empty box;
 *   <li>each other piece that stands where those must end, or in the maiden's way out, has to move at least once.
 * </ul>
 *
 * <p>A move shifts only one piece, so none is counted twice. Where there are several ways to win, the cheapest counts.
 */
public final class BlockersHeuristic implements PuzzleHeuristic {
    private static final int UNREACHABLE = -1;

    /** A piece that must get somewhere, and the moves that it would need from each cell if it were alone. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Journey(int piece, int[] moves) {}

    /** One way to win: where some pieces must get to, and the cells that all others must leave. */
    private record WinCondition(List<Journey> journeys, BitSet mustBeClear) {}

    private final BlocksPuzzle puzzle;
    private final Box box;
    private final Metric metric;
    private final List<WinCondition> endings = new ArrayList<>();
    private final boolean[] hasJourney;

    /** For each piece, its cells as offsets from the number of its anchor. */
    private final int[][] bodies;

    public BlockersHeuristic(BlocksPuzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        this.metric = metric;
        box = puzzle.box();
        hasJourney = new boolean[puzzle.pieces().size()];
        bodies = puzzle.pieces().stream()
                .map(piece -> box.indexesOf(piece.shape().cells()))
                .toArray(int[][]::new);
        if (puzzle.hasGoal()) {
            addGoals();
        } else if (puzzle.maiden() != BlocksPuzzle.NO_PIECE) {
            addExits(puzzle.pieces().get(puzzle.maiden()));
        }
    }

    @Override
    public int estimate(Position position) {
        int least = Integer.MAX_VALUE;
        for (WinCondition ending : endings) {
            least = Math.min(least, costOf(ending, position));
        }
        // If the walls rule out every ending, there is no solution, and any estimate is low enough.
        return least == Integer.MAX_VALUE ? 0 : least;
    }

    private int costOf(WinCondition ending, Position position) {
        int moves = journeyMoves(ending, position);
        // A piece that leaves the way may fill a goal with the same move, so only the greater number counts.
        return moves == UNREACHABLE
                ? Integer.MAX_VALUE
                : moves + Math.max(piecesInTheWay(ending, position), unmetSharedGoals(position));
    }

    @Override
    public Explanation explain(Position position) {
        Optional<WinCondition> best = endings.stream()
                .filter(ending -> journeyMoves(ending, position) != UNREACHABLE)
                .min(Comparator.comparingInt(ending -> costOf(ending, position)));
        if (best.isEmpty()) {
            return ZERO.explain(position);
        }
        WinCondition ending = best.get();
        Map<Integer, Integer> costs = new HashMap<>();
        ending.journeys()
                .forEach(journey -> costs.put(journey.piece(), journey.moves()[anchorOf(position, journey.piece())]));
        costs.values().removeIf(cost -> cost == 0);
        int way = journeyMoves(ending, position);
        if (unmetSharedGoals(position) > piecesInTheWay(ending, position)) {
            return new Explanation(costs, Phrase.of("h.emptyGoals", way, unmetSharedGoals(position)));
        }
        IntStream.range(0, bodies.length)
                .filter(piece -> isInTheWay(piece, ending, position))
                .forEach(piece -> costs.put(piece, 1));
        return new Explanation(costs, Phrase.of("h.blockers", way, piecesInTheWay(ending, position)));
    }

    private int journeyMoves(WinCondition ending, Position position) {
        int total = 0;
        for (Journey journey : ending.journeys()) {
            int moves = journey.moves()[anchorOf(position, journey.piece())];
            if (moves == UNREACHABLE) {
                return UNREACHABLE;
            }
            total += moves;
        }
        return total;
    }

    private int piecesInTheWay(WinCondition ending, Position position) {
        int count = 0;
        for (int piece = 0; piece < bodies.length; piece++) {
            count += isInTheWay(piece, ending, position) ? 1 : 0;
        }
        return count;
    }

    private boolean isInTheWay(int piece, WinCondition ending, Position position) {
        return !hasJourney[piece] && coversAny(piece, anchorOf(position, piece), ending.mustBeClear());
    }

    /** Each goal that is open to several pieces, and still empty, needs a move of its own. */
    private int unmetSharedGoals(Position position) {
        int count = 0;
        for (Goal goal : puzzle.goals()) {
            count += hasJourney[goal.piece()] || goal.isMet(position) ? 0 : 1;
        }
        return count;
    }

    private boolean coversAny(int piece, int anchor, BitSet cells) {
        for (int offset : bodies[piece]) {
            if (cells.get(anchor + offset)) {
                return true;
            }
        }
        return false;
    }

    private int anchorOf(Position position, int piece) {
        return box.indexOf(puzzle.anchorOf(position, piece));
    }

    private void addGoals() {
        WinCondition ending = new WinCondition(new ArrayList<>(), new BitSet());
        for (int index = 0; index < bodies.length; index++) {
            Piece piece = puzzle.pieces().get(index);
            if (piece.goal() != null && puzzle.isUnique(index)) {
                ending.journeys().add(journey(index, piece.goal()));
                mark(piece.shape().at(piece.goal()), ending.mustBeClear());
            }
        }
        endings.add(ending);
    }

    private void addExits(Piece maiden) {
        for (Cell anchor : box.cells()) {
            for (Direction direction : Direction.values()) {
                Optional<List<Cell>> wayOut = box.wayOut(maiden, anchor, direction);
                if (wayOut.isPresent() && box.admits(maiden, anchor)) {
                    WinCondition ending = new WinCondition(List.of(journey(puzzle.maiden(), anchor)), new BitSet());
                    mark(maiden.shape().at(anchor), ending.mustBeClear());
                    mark(wayOut.get(), ending.mustBeClear());
                    endings.add(ending);
                }
            }
        }
    }

    private void mark(List<Cell> cells, BitSet set) {
        cells.forEach(cell -> set.set(box.indexOf(cell)));
    }

    private Journey journey(int piece, Cell end) {
        hasJourney[piece] = true;
        return new Journey(piece, movesAlone(box, puzzle.pieces().get(piece), List.of(end), metric));
    }

    /**
     * For each cell, how far a piece anchored there is from the nearest of these ends if it is alone in the box, or -1 if
     * it cannot get there. It is a breadth-first search outward from the ends.
     */
    public static int[] movesAlone(Box box, Piece piece, List<Cell> ends, Metric metric) {
        int[] moves = new int[box.area()];
        Arrays.fill(moves, UNREACHABLE);
        ends.forEach(end -> moves[box.indexOf(end)] = 0);
        for (Deque<Cell> queue = new ArrayDeque<>(ends); !queue.isEmpty(); ) {
            Cell from = queue.remove();
            // Alone, a piece gets anywhere that it can get at all in one move.
            int further = metric == Metric.MOVES ? 1 : moves[box.indexOf(from)] + 1;
            for (Direction direction : Direction.values()) {
                for (Cell to = from.next(direction);
                        piece.mayGo(direction) && box.admits(piece, to);
                        to = to.next(direction)) {
                    if (moves[box.indexOf(to)] == UNREACHABLE) {
                        moves[box.indexOf(to)] = further;
                        queue.add(to);
                    }
                    if (metric != Metric.SLIDES) {
                        break;
                    }
                }
            }
        }
        return moves;
    }
}
