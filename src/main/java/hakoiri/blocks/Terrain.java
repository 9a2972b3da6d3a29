package hakoiri.blocks;

/** What a cell of the box is made of. */
public enum Terrain {
    FLOOR('.'),
    WALL('#'),
    /** Part of the wall. The maiden leaves through it, but nothing stands on it. */
    DOOR('S'),
    /** Floor that only the maiden may enter. */
    GATE('-');

    private final char symbol;

    Terrain(char symbol) {
        this.symbol = symbol;
    }

    public char symbol() {
        return symbol;
    }

    public boolean isOpen() {
        return this == FLOOR || this == GATE;
    }
}
