package hakoiri.puzzle;

import hakoiri.text.Phrase;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A way to push a piece. */
public enum Direction {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    private final int rows;
    private final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public char letter() {
        return name().charAt(0);
    }

    public char arrow() {
        return switch (this) {
            case UP -> '↑';
            case DOWN -> '↓';
            case LEFT -> '←';
            case RIGHT -> '→';
        };
    }

    public static Optional<Direction> ofLetter(char letter) {
        return Arrays.stream(values()).filter(way -> way.letter() == letter).findFirst();
    }

    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }

    public Phrase phrase() {
        return Phrase.of("direction." + name().toLowerCase(Locale.ROOT));
    }
}
