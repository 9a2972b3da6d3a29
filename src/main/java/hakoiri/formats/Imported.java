package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Metric;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a format made of a text.
 *
 * @param par the optimum that the text claims
 * @param notes what the format supplied or changed
 * @param spelling the format's own way of writing a position, unless it is ours
 */
record Imported(BlocksPuzzle puzzle, Metric metric, OptionalInt par, List<Phrase> notes, Optional<Spelling> spelling) {
    Imported(BlocksPuzzle puzzle, Metric metric, List<Phrase> notes) {
        this(puzzle, metric, OptionalInt.empty(), notes, Optional.empty());
    }

    Imported(BlocksPuzzle puzzle, Metric metric, List<Phrase> notes, Spelling spelling) {
        this(puzzle, metric, OptionalInt.empty(), notes, Optional.of(spelling));
    }
}
