package hakoiri.puzzle;

/** A legal move, and the position that it leads to. */
public record Successor(Move move, Position position) {}
