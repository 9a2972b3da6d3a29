package hakoiri.puzzle;

import java.util.Optional;

/** The ids of the boards of one puzzle. */
public interface BoardIds {
    /** A short name that belongs to this board alone. Boards that differ only by swapping like pieces share it. */
    String idOf(Position position);

    /** What the id is made from: the board cell by cell, with one symbol for all pieces that are interchangeable. */
    String keyOf(Position position);

    /** The board with this id, if the text is one. It need not be reachable. */
    Optional<Position> withId(String id);
}
