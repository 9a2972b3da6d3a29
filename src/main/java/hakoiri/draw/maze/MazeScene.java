package hakoiri.draw.maze;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Maze;
import hakoiri.puzzle.Position;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a search shows on a maze at one moment. It never changes, so any thread may paint it.
 *
 * @param root the board from which the search starts
 * @param marks one for each cell that the search has reached
 * @param solution the cells that the solution passes, if there is one yet
 * @param path the cells on the way to the board in hand
 */
public record MazeScene(
        Maze maze, Plan plan, Position root, SortedMap<Cell, CellNode> marks, List<Cell> solution, List<Cell> path) {
    /**
     * The node that a cell shows.
     *
     * @param node its number, or {@link SearchTree#NONE} if the tree had no room for it
     * @param copies how many waiting and expanded nodes stand on the cell
     */
    public record CellNode(int node, CellLook look, int g, int h, Optional<Cell> parent, int copies) {}

    /** A maze that is still to be searched. */
    public static MazeScene before(Maze maze, Plan plan) {
        return new MazeScene(maze, plan, plan.problem().from(), new TreeMap<>(), List.of(), List.of());
    }

    /** The number by which the algorithm tells nodes apart: g if it is blind, h if it is greedy, and else f. */
    int valueOf(CellNode mark) {
        return plan.algorithm() == Algorithm.GREEDY ? mark.h() : mark.g() + mark.h();
    }

    boolean showsSum() {
        return plan.algorithm().usesHeuristic() && plan.algorithm() != Algorithm.GREEDY;
    }

    /** The letter of {@link #valueOf}. */
    String letter() {
        return showsSum() ? "f" : plan.algorithm().usesHeuristic() ? "h" : "g";
    }

    /** Of the cells that are shaded. */
    IntSummaryStatistics values() {
        return marks.values().stream()
                .filter(mark -> mark.look().isShaded())
                .mapToInt(this::valueOf)
                .summaryStatistics();
    }
}
