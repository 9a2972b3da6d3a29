package hakoiri.puzzle;

/** One piece going one place: the smallest thing that a player can do. */
public record Step(int piece, Direction direction) {}
