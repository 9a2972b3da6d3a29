package hakoiri.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.search.limits.SearchControl;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BoardTableTest {
    @Property(seed = "4", tries = 30)
    void itIsASetThatForgetsItsOldestBoards(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int width) {
        Random random = new Random(seed);
        BoardTable table = new BoardTable(width, new SearchControl());
        Map<Long, Integer> numbers = new HashMap<>();
        int forgotten = 0;
        for (int i = 0; i < 20_000; i++) {
            long key = random.nextInt(6000);
            long[] board = new long[width];
            board[(int) key % width] = key;
            boolean isNew = numbers.getOrDefault(key, -1) < forgotten;
            assertThat(table.add(board, 0)).isEqualTo(isNew);
            if (isNew) {
                numbers.put(key, table.size() - 1);
            }
            assertThat(table.find(board, 0)).isEqualTo(numbers.get(key));
            if (random.nextInt(2000) == 0) {
                forgotten += random.nextInt(table.size() - forgotten);
                table.forgetBefore(forgotten);
            }
        }
    }
}
