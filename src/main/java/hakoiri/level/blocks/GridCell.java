package hakoiri.level.blocks;

import hakoiri.blocks.Terrain;
import hakoiri.text.InputError;

/**
 * One cell as it was written.
 *
 * @param symbol a piece's name, a symbol of the clean notation, or empty where there was only a blank
 */
public record GridCell(String symbol, InputError.Place place) {
    public static final String WALL = "#";
    public static final String DOOR = "S";
    public static final String FLOOR = ".";
    static final String GATE = "-";
    public static final String BLANK = "";

    /** Where the cell starts in its line, from 0. */
    public int index() {
        return place.column() - 1;
    }

    public GridCell withSymbol(String other) {
        return new GridCell(other, place);
    }

    public boolean is(String other) {
        return symbol.equals(other);
    }

    public boolean isWallOrDoor() {
        return is(WALL) || is(DOOR);
    }

    public boolean isEmpty() {
        return is(BLANK) || is(FLOOR);
    }

    public boolean isPiece() {
        return !isWallOrDoor() && !isEmpty() && !is(GATE);
    }

    Terrain terrain() {
        return switch (symbol) {
            case WALL -> Terrain.WALL;
            case DOOR -> Terrain.DOOR;
            case GATE -> Terrain.GATE;
            default -> Terrain.FLOOR;
        };
    }
}
