package hakoiri.puzzle;

/** What a search is asked: a puzzle, the position to start from, and how to count. */
public record Problem(Puzzle puzzle, Position from, Metric metric) {
    public Problem startingAt(Position position) {
        return new Problem(puzzle, position, metric);
    }
}
