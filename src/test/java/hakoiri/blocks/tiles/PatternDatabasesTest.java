package hakoiri.blocks.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PatternDatabasesTest {
    @Property(seed = "27", tries = 25)
    void bothSizesFollowTheBoardAndNeverOverestimate(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] sizes = {{3, 3}, {2, 4}, {5, 2}};
        int[] size = sizes[random.nextInt(sizes.length)];
        TileGrid grid = new TileGrid(size[0], size[1], random.nextInt(2) * (size[0] * size[1] - 1));
        int[] board = IntStream.range(0, grid.area())
                .map(cell -> cell == grid.gapGoal() ? Tiles.GAP : cell)
                .toArray();
        int patternSize = random.nextBoolean() ? AdditivePatterns.SMALL : AdditivePatterns.LARGE;
        TileHeuristic patterns =
                AdditivePatterns.of(grid, patternSize, 2, new SearchControl()).orElseThrow();
        int estimate = patterns.of(board);
        assertThat(estimate).isZero();
        for (int step = 0; step < 200; step++) {
            int gap = Tiles.gapOf(board);
            int tile = grid.neighbours(gap)[random.nextInt(grid.neighbours(gap).length)];
            estimate = patterns.after(board, tile, gap, estimate);
            patterns.slide(board, tile, gap);
        }
        int[] shortest = new TileSearch(grid, board.clone(), new SearchControl())
                .run(Integer.MAX_VALUE)
                .orElseThrow();
        assertThat(estimate).isEqualTo(patterns.of(board)).isLessThanOrEqualTo(shortest.length);
    }

    @Test
    void aTableDoesNotDependOnTheThreads() {
        assertThat(Arrays.mismatch(table(1), table(4))).isEqualTo(-1);
    }

    private static byte[] table(int threads) {
        PatternSearch search = new PatternSearch(new TileGrid(4, 3, 4), List.of(0, 1, 2, 5, 11));
        try (WorkerPool workers = new WorkerPool(threads)) {
            while (search.expandLayer(workers)) {
                assertThat(search.placementsReached()).isPositive();
            }
        }
        assertThat(search.placementsReached()).isEqualTo(12 * 11 * 10 * 9 * 8);
        return search.distances();
    }

    @Test
    void aCancelledSearchBuildsNothingAndLeavesTheDatabasesToTheNext() {
        TileGrid grid = new TileGrid(7, 1, 3);
        SearchControl cancelled = new SearchControl();
        cancelled.cancel();
        assertThat(cancelled.run(() -> PatternDatabases.of(grid, 2, 1, cancelled)))
                .isInstanceOf(Outcome.Cancelled.class);
        assertThat(cancelled.progress().tablesPercent()).isEmpty();
        PatternDatabases built =
                PatternDatabases.of(grid, 2, 1, new SearchControl()).orElseThrow();
        assertThat(PatternDatabases.of(grid, 2, 1, cancelled)).containsSame(built);
    }

    @Test
    void everyPartitionHoldsEachTileOnce() {
        for (int rows = 1; rows <= 16; rows++) {
            for (int columns = 1; rows * columns <= 16; columns++) {
                for (int gap = 0; gap < rows * columns; gap++) {
                    TileGrid grid = new TileGrid(rows, columns, gap).canonical();
                    assertThat(grid.patterns(AdditivePatterns.LARGE).stream().flatMap(List::stream))
                            .hasSize(grid.area() - 1)
                            .doesNotHaveDuplicates()
                            .doesNotContain(grid.gapGoal());
                }
            }
        }
    }
}
