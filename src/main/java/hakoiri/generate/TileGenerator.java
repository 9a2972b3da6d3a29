package hakoiri.generate;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.level.Level;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** Makes levels of numbered tiles with a chosen optimum, by scrambling the sorted board. */
public final class TileGenerator {
    public static final int LEAST_SIDE = 2;

    private TileGenerator() {}

    /** Goes on until it succeeds, or the control's time is up or it is cancelled. */
    public static Outcome<Level> generate(Generator.LevelRequest request, String title, SearchControl control) {
        Layout sorted = sortedLayout(request);
        BlocksPuzzle puzzle = sorted.puzzle();
        return new Scrambler(new Problem(puzzle, puzzle.start(), request.metric()), request.random(), control)
                .scramble(request.moves())
                .map(position -> {
                    List<Piece> tiles = sorted.at(position).pieces().stream()
                            .sorted(Comparator.comparing(Piece::start))
                            .toList();
                    BlocksPuzzle scrambled = new BlocksPuzzle(sorted.box(), tiles);
                    return new Level(title, "", request.metric(), OptionalInt.of(request.moves()), scrambled);
                });
    }

    /** The level of the request's size in which every tile is at home. */
    public static Level sorted(Generator.LevelRequest request, String title) {
        return new Level(
                title,
                "",
                request.metric(),
                OptionalInt.of(0),
                sortedLayout(request).puzzle());
    }

    private static Layout sortedLayout(Generator.LevelRequest request) {
        Box box = Box.empty(request.rows(), request.columns());
        List<Piece> tiles = new ArrayList<>();
        for (Cell home : box.cells().subList(0, box.area() - 1)) {
            tiles.add(new Piece(Integer.toString(tiles.size() + 1), new Shape(List.of(home)), home, false, home));
        }
        return new Layout(box, tiles);
    }
}
