package hakoiri.puzzle;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each piece is. The puzzle says what a place means: a cell of the box, or a digit of a wheel. */
public final class Position {
    private final int[] places;

    private Position(int[] places) {
        this.places = places;
    }

    public static Position of(int... places) {
        return new Position(places.clone());
    }

    public int pieces() {
        return places.length;
    }

    public int placeOf(int piece) {
        return places[piece];
    }

    public Position with(int piece, int place) {
        int[] moved = places.clone();
        moved[piece] = place;
        return new Position(moved);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position && Arrays.equals(places, position.places);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(places);
    }

    @Override
    public String toString() {
        return Arrays.toString(places);
    }
}
