package hakoiri.level.notation;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How one kind of puzzle is written in the clean notation, and read back. A level is its header lines followed by a
 * body, which has no empty line. A line is passed as the place of its first character, whose excerpt is its text.
 */
public interface Notation<P extends Puzzle> {
    /** The class of the puzzles that it writes. */
    Class<P> type();

    /** Whether a body that starts with this line belongs to this kind of puzzle. No other kind may say so too. */
    boolean recognises(String firstLine);

    /** Reads what {@link #headers} and {@link #body} wrote, and guesses nothing. */
    P read(Headers headers, List<InputError.Place> body) throws InputError;

    /** The body of a level that starts at this position. Every line ends in a line feed. */
    String body(P puzzle, Position position);

    /** The position alone, without what is the same throughout a level. Every line ends in a line feed. */
    String grid(P puzzle, Position position);

    /** The keys of the headers that this kind has besides title, credit, metric and par. */
    default List<String> headerKeys() {
        return List.of();
    }

    /** The header lines of this kind that go with the body. */
    default List<String> headers(P puzzle, Position position) {
        return List.of();
    }

    /** The position as a terminal shows it to a person. Any prose in it is in these words. */
    default String picture(P puzzle, Position position, Text words) {
        return headers(puzzle, position).stream().map(line -> line + "\n").collect(Collectors.joining())
                + body(puzzle, position);
    }
}
