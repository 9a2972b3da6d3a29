package hakoiri.formats.foreign;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Metric;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a format made of a text.
 *
 * @param par the optimum that the text claims
 * @param notes what the format supplied or changed
 */
record Imported(BlocksPuzzle puzzle, Metric metric, OptionalInt par, List<Phrase> notes) {
    Imported(BlocksPuzzle puzzle, Metric metric, List<Phrase> notes) {
        this(puzzle, metric, OptionalInt.empty(), notes);
    }
}
