package hakoiri.wheels;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Distances;
import hakoiri.solve.Solver;
import hakoiri.testing.Boards;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LockTest {
    @Property(seed = "5", tries = 120)
    void everySolverAgreesWithAPlainOne(@ForAll long seed) {
        Random random = new Random(seed);
        BitSet forbidden = new BitSet();
        random.ints(List.of(0, 100, 8000, 15_000).get(random.nextInt(4)), 0, 10_000)
                .forEach(forbidden::set);
        int start = random.nextInt(10_000);
        int target = random.nextInt(8) == 0 ? start : random.nextInt(10_000);
        int expected = fewestPresses(start, target, forbidden);
        Lock lock = new Lock(start, target, forbidden);
        Problem problem = new Problem(lock, lock.start(), Metric.STEPS);
        assertThat(Solver.open(lock).map(List::size).orElse(0) - 1).isEqualTo(expected);
        for (Algorithm algorithm : EnumSet.complementOf(EnumSet.of(Algorithm.DFS, Algorithm.GREEDY))) {
            assertThat(Boards.solve(problem, algorithm)
                            .found()
                            .map(MoveSequence::length)
                            .orElse(-1))
                    .isEqualTo(expected);
        }
        Distances distances = Distances.of(problem, Integer.MAX_VALUE, new SearchControl())
                .result()
                .orElseThrow();
        Position elsewhere = Boards.wander(lock, random);
        assertThat(distances.from(lock.start()).orElse(-1)).isEqualTo(expected);
        assertThat(distances.from(elsewhere).orElse(-1))
                .isEqualTo(fewestPresses(Lock.numberOf(elsewhere), target, forbidden));
    }

    private static int fewestPresses(int start, int target, BitSet forbidden) {
        Map<String, Integer> presses = new HashMap<>(Map.of("%04d".formatted(start), 0));
        for (Deque<String> queue = new ArrayDeque<>(presses.keySet()); !queue.isEmpty(); ) {
            String number = queue.remove();
            for (int press = 0; press < 8; press++) {
                char[] digits = number.toCharArray();
                digits[press / 2] = (char) ('0' + (digits[press / 2] - '0' + (press % 2 == 0 ? 1 : 9)) % 10);
                String next = new String(digits);
                if (!forbidden.get(Integer.parseInt(next))
                        && presses.putIfAbsent(next, presses.get(number) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return presses.getOrDefault("%04d".formatted(target), -1);
    }
}
