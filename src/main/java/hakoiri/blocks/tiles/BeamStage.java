package hakoiri.blocks.tiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One goal on the way to solving a large box of tiles: within a rectangle, bring some tiles home.
 *
 * <p>A beam search loses its way in a large box, because its rank says little about the last tiles. So the box is peeled. The
 * short edge that is farther from the gap's home is solved first, in growing prefixes, and then left alone.
 *
 * @param targets the tiles to bring home, or none in the last stage, which is for all that are left
 */
record BeamStage(int top, int left, int rows, int columns, List<Integer> targets) {
    /** A rectangle of up to so many cells, with sides of up to so many, is solved in one stage. */
    private static final int MOST_CELLS = 36;

    private static final int LONGEST_SIDE = 7;

    /** An edge has a prefix for each so much of its length times the rectangle's rows plus columns. */
    private static final int SIZE_OF_A_PREFIX = 160;

    /** Beyond so many rows plus columns, an edge is solved tile by tile. */
    private static final int MOST_FOR_SEVERAL_TILES = 44;

    static List<BeamStage> of(TileGrid grid) {
        List<BeamStage> stages = new ArrayList<>();
        BeamStage rest = new BeamStage(0, 0, grid.rows(), grid.columns(), List.of());
        while (!rest.isLastStage()) {
            boolean peelsRow = rest.rows >= rest.columns;
            int fromFirst =
                    peelsRow ? grid.gapGoal() / grid.columns() - rest.top : grid.gapGoal() % grid.columns() - rest.left;
            boolean peelsFirst = 2 * fromFirst >= (peelsRow ? rest.rows : rest.columns) - 1;
            stages.addAll(rest.prefixesOf(rest.edge(grid, peelsRow, peelsFirst)));
            rest = new BeamStage(
                    rest.top + (peelsRow && peelsFirst ? 1 : 0),
                    rest.left + (!peelsRow && peelsFirst ? 1 : 0),
                    rest.rows - (peelsRow ? 1 : 0),
                    rest.columns - (peelsRow ? 0 : 1),
                    List.of());
        }
        stages.add(rest);
        return stages;
    }

    /** In a single line no tile can pass another, so there is nothing to peel. */
    private boolean isLastStage() {
        return Math.min(rows, columns) == 1
                || (rows * columns <= MOST_CELLS && Math.max(rows, columns) <= LONGEST_SIDE);
    }

    /** The cells of an edge, from the end that is farther from the gap's home. */
    private List<Integer> edge(TileGrid grid, boolean isRow, boolean isFirst) {
        int row = top + (isRow && !isFirst ? rows - 1 : 0);
        int column = left + (!isRow && !isFirst ? columns - 1 : 0);
        List<Integer> cells = IntStream.range(0, isRow ? columns : rows)
                .mapToObj(along -> row * grid.columns() + column + along * (isRow ? 1 : grid.columns()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (grid.distance(cells.get(0), grid.gapGoal()) < grid.distance(cells.get(cells.size() - 1), grid.gapGoal())) {
            Collections.reverse(cells);
        }
        return cells;
    }

    private List<BeamStage> prefixesOf(List<Integer> edge) {
        int count =
                size() > MOST_FOR_SEVERAL_TILES ? edge.size() : Math.max(1, edge.size() * size() / SIZE_OF_A_PREFIX);
        return IntStream.rangeClosed(1, count)
                .mapToObj(prefix ->
                        new BeamStage(top, left, rows, columns, edge.subList(0, prefix * edge.size() / count)))
                .toList();
    }

    /** The rows plus the columns. */
    int size() {
        return rows + columns;
    }

    boolean contains(int row, int column) {
        return row >= top && row < top + rows && column >= left && column < left + columns;
    }
}
