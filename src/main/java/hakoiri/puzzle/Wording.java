package hakoiri.puzzle;

import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/** What a puzzle calls its pieces, moves and units. */
public interface Wording {
    /** The piece's short name, which selects it from the keyboard. */
    String nameOf(int piece);

    /** The piece's number among those of its name, from 1 in reading order at the start, or 0 if the name is its own. */
    default int ordinalOf(int piece) {
        return 0;
    }

    /** The piece's name with its ordinal as a subscript, such as I₃. */
    default String labelOf(int piece) {
        StringBuilder label = new StringBuilder(nameOf(piece));
        int ordinal = ordinalOf(piece);
        if (ordinal > 0) {
            Integer.toString(ordinal).chars().forEach(digit -> label.append((char) ('₀' + digit - '0')));
        }
        return label.toString();
    }

    /** What the piece is called in a sentence. */
    Phrase describe(int piece);

    default Phrase describe(Move move) {
        return Phrase.of("move", describe(move.piece()), move.pathInWords());
    }

    /** What the player must do, in a few words. */
    Phrase describeAim();

    /** The order in which a search tries the moves of a position. */
    default Phrase describeOrder() {
        return Phrase.of("sheet.order.pieces");
    }

    /** Why a step is not allowed. */
    Phrase describeRefusal(Position position, Step step);

    /** What stands in the way of such a step, as in "a wall is in the way". */
    Phrase describeObstacle(Position position, Step step);

    /** Where a piece is, in words. */
    Phrase describePlace(Position position, int piece);

    /** How many cells a piece is wide and high. A wheel has no size. */
    default Optional<Phrase> describeSize(int piece) {
        return Optional.empty();
    }

    /** All that the picture of a position shows, line by line. */
    List<Phrase> describeBoard(Position position);

    /** The row and the column, from 1, at which a piece is shown. */
    List<Integer> coordinates(Position position, int piece);

    /** The key of the phrase that names a metric's unit, such as {@code unit.moves}. */
    String unit(Metric metric);

    /** A length with its unit, as in "81 moves". */
    default Phrase amount(int length, Metric metric) {
        return Phrase.of(unit(metric) + ".amount", length);
    }
}
