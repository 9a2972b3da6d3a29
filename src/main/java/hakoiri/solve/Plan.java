package hakoiri.solve;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;

/**
 * What the {@link Solver} is asked to do.
 *
 * @param remembersVisited whether the search keeps a visited set; it is false wherever the algorithm {@linkplain
 *     #mayRememberVisited has none}
 */
public record Plan(Problem problem, Algorithm algorithm, boolean remembersVisited, Mode mode, int threads) {
    /** How much of the search must be the textbook's, which alone can be watched. */
    public enum Mode {
        /** None of it. */
        FASTEST,

        /** All of it. */
        TEXTBOOK,

        /** All that a person steps through. Only a breadth-first search that outgrows its tree goes to the tuned engine. */
        STEPPED,

        /** Like {@link #STEPPED}, but a faster solver takes over once there is a tree worth looking at. */
        WITH_TREE,

        /** All of it, and it goes on past its solution until it has every board. */
        EVERY_BOARD
    }

    public Plan {
        remembersVisited = remembersVisited && mayRememberVisited(algorithm, problem.puzzle());
    }

    /** The fastest way to a shortest solution, on every core. */
    public static Plan usual(Problem problem) {
        return of(problem, usualAlgorithm(problem.puzzle()), true);
    }

    public static Plan of(Problem problem, Algorithm algorithm, boolean remembersVisited) {
        return new Plan(
                problem,
                algorithm,
                remembersVisited,
                Mode.FASTEST,
                Runtime.getRuntime().availableProcessors());
    }

    public static Algorithm usualAlgorithm(Puzzle puzzle) {
        return isTiles(puzzle) ? Algorithm.IDASTAR : Algorithm.BFS;
    }

    /** IDA* on tiles is the textbook case for remembering nothing. */
    public static boolean mayRememberVisited(Algorithm algorithm, Puzzle puzzle) {
        return algorithm != Algorithm.IDASTAR || !isTiles(puzzle);
    }

    private static boolean isTiles(Puzzle puzzle) {
        return puzzle instanceof BlocksPuzzle blocks && blocks.isTiles();
    }

    public Plan in(Mode other) {
        return new Plan(problem, algorithm, remembersVisited, other, threads);
    }

    public Plan onThreads(int count) {
        return new Plan(problem, algorithm, remembersVisited, mode, count);
    }
}
