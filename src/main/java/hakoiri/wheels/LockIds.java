package hakoiri.wheels;

import hakoiri.puzzle.BoardIds;
import hakoiri.puzzle.Position;
import java.util.Optional;

/** The id of a lock's board is the number that it shows. */
final class LockIds implements BoardIds {
    @Override
    public String idOf(Position position) {
        return Lock.digitsOf(position);
    }

    @Override
    public Optional<Position> withId(String id) {
        String digits = id.replace(" ", "");
        return digits.matches("[0-9]{4}") ? Optional.of(Lock.positionOf(Integer.parseInt(digits))) : Optional.empty();
    }

    @Override
    public String keyOf(Position position) {
        return idOf(position);
    }
}
