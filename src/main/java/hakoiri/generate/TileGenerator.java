package hakoiri.generate;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.level.Level;
import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Specialist;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Successor;
import hakoiri.search.Outcome;
import hakoiri.search.SearchControl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;

/**
 * Makes a level of numbered tiles with a chosen optimum. From the sorted board it takes as many random steps as are still
 * missing, and asks the solver how far from home that really is, until none are missing. So it can never go too far.
 */
public final class TileGenerator {
    public static final int LEAST_SIDE = 2;

    private final Layout sorted;
    private final BlocksPuzzle puzzle;
    private final Random random;

    private TileGenerator(Generator.Request request) {
        Box box = Box.empty(request.rows(), request.columns());
        List<Piece> tiles = new ArrayList<>();
        for (Cell home : box.cells().subList(0, box.area() - 1)) {
            tiles.add(new Piece(Integer.toString(tiles.size() + 1), new Shape(List.of(home)), home, false, home));
        }
        sorted = new Layout(box, tiles);
        puzzle = sorted.puzzle();
        random = request.random();
    }

    /** Goes on until it succeeds, or the control's time is up or it is cancelled. */
    public static Outcome<Level> generate(Generator.Request request, String title, SearchControl control) {
        return control.run(() -> new TileGenerator(request).shuffle(request.moves(), control))
                .map(shuffled -> new Level(title, "", Metric.STEPS, OptionalInt.of(request.moves()), shuffled));
    }

    private Outcome<BlocksPuzzle> shuffle(int steps, SearchControl control) {
        Specialist solver = puzzle.specialist().orElseThrow();
        Position position = puzzle.start();
        int distance = 0;
        while (distance < steps) {
            control.checkLimits();
            position = wander(position, steps - distance);
            Outcome<List<Step>> outcome = solver.solve(position, control);
            if (outcome.found().isEmpty()) {
                return outcome.map(solution -> puzzle);
            }
            distance = outcome.found().orElseThrow().size();
        }
        List<Piece> tiles = sorted.at(position).pieces().stream()
                .sorted(Comparator.comparing(Piece::start))
                .toList();
        return new Outcome.Solved<>(new BlocksPuzzle(sorted.box(), tiles), true);
    }

    /** Takes random steps, of which none undoes the one before. */
    private Position wander(Position from, int steps) {
        Position position = from;
        int last = BlocksPuzzle.NO_PIECE;
        for (int taken = 0; taken < steps; taken++) {
            List<Successor> choices = new ArrayList<>();
            for (Successor next : LegalMoves.from(puzzle, position, Metric.STEPS)) {
                if (next.move().piece() != last) {
                    choices.add(next);
                }
            }
            Successor chosen = choices.get(random.nextInt(choices.size()));
            position = chosen.position();
            last = chosen.move().piece();
        }
        return position;
    }
}
