package hakoiri.level;

import hakoiri.blocks.Terrain;

/**
 * One cell as it was written.
 *
 * @param symbol a piece's name, a symbol of the clean notation, or empty where there was only a blank
 */
record Mark(String symbol, SourceLine line, int index) {
    static final String WALL = "#";
    static final String DOOR = "S";
    static final String FLOOR = ".";
    static final String GATE = "-";
    static final String BLANK = "";

    InputError.Place place() {
        return line.at(index);
    }

    Mark as(String other) {
        return new Mark(other, line, index);
    }

    boolean is(String other) {
        return symbol.equals(other);
    }

    boolean isSolid() {
        return is(WALL) || is(DOOR);
    }

    boolean isEmpty() {
        return is(BLANK) || is(FLOOR);
    }

    boolean isPiece() {
        return !isSolid() && !isEmpty() && !is(GATE);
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
