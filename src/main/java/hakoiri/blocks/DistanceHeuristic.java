package hakoiri.blocks;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The sum of what each piece that must get somewhere would need if there were neither walls nor other pieces. A move shifts
 * only one piece, so none is counted twice.
 */
public final class DistanceHeuristic implements PuzzleHeuristic {
    /** One of these pieces must reach one of these places. */
    private record Destination(List<Integer> pieces, List<Cell> places) {}

    /** The cheapest way of meeting a target. */
    private record Term(int piece, Cell offset, int cost) {}

    private final BlocksPuzzle puzzle;
    private final Metric metric;
    private final List<Destination> targets = new ArrayList<>();

    private DistanceHeuristic(BlocksPuzzle puzzle, Metric metric) {
        this.puzzle = puzzle;
        this.metric = metric;
        puzzle.goals().forEach(goal -> targets.add(new Destination(goal.fillers(), List.of(goal.anchor()))));
        if (!puzzle.hasGoal() && puzzle.maiden() != BlocksPuzzle.NO_PIECE) {
            Piece maiden = puzzle.pieces().get(puzzle.maiden());
            List<Cell> atDoors = puzzle.box().anchorsAtDoors(maiden);
            // If no door can be reached there is no solution, and any estimate is low enough.
            targets.addAll(atDoors.isEmpty() ? List.of() : List.of(new Destination(List.of(puzzle.maiden()), atDoors)));
        }
    }

    /** One for each piece that is not where it must end. */
    public static DistanceHeuristic misplaced(BlocksPuzzle puzzle) {
        return new DistanceHeuristic(puzzle, Metric.MOVES);
    }

    /** Rows plus columns. A tile goes only one cell in a move, so tiles count so in every metric. */
    public static DistanceHeuristic manhattan(BlocksPuzzle puzzle, Metric metric) {
        return new DistanceHeuristic(puzzle, puzzle.isTiles() ? Metric.STEPS : metric);
    }

    @Override
    public int estimate(Position position) {
        int sum = 0;
        for (Destination target : targets) {
            sum += cheapest(target, position).cost();
        }
        return sum;
    }

    private Term cheapest(Destination target, Position position) {
        Term best = new Term(BlocksPuzzle.NO_PIECE, new Cell(0, 0), Integer.MAX_VALUE);
        for (int piece : target.pieces()) {
            for (Cell place : target.places()) {
                Cell offset = place.minus(puzzle.anchorOf(position, piece));
                int cost = costOf(Math.abs(offset.row()), Math.abs(offset.column()));
                best = cost < best.cost() ? new Term(piece, offset, cost) : best;
            }
        }
        return best;
    }

    private int costOf(int rows, int columns) {
        return switch (metric) {
            case STEPS -> rows + columns;
            case SLIDES -> Math.min(1, rows) + Math.min(1, columns);
            case MOVES -> Math.min(1, rows + columns);
        };
    }

    @Override
    public Explanation explain(Position position) {
        List<Term> terms = targets.stream()
                .map(target -> cheapest(target, position))
                .filter(term -> term.cost() > 0)
                .toList();
        Map<Integer, Integer> costs = terms.stream().collect(Collectors.toMap(Term::piece, Term::cost, Integer::sum));
        if (metric == Metric.MOVES) {
            return new Explanation(costs, Phrase.of("h.misplaced", terms.size()));
        }
        if (targets.size() == 1 && metric == Metric.STEPS) {
            Cell offset = cheapest(targets.get(0), position).offset();
            return new Explanation(
                    costs, Phrase.of("h.rowsAndColumns", Math.abs(offset.row()), Math.abs(offset.column())));
        }
        return new Explanation(costs, Phrase.of("h.sum"));
    }
}
