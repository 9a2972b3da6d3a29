package hakoiri.generate;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.solve.Solver;
import hakoiri.wheels.Lock;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LockGeneratorTest {
    /** What sort of case a lock is, by its numbers and its answer. */
    private static String sortOf(Lock lock) {
        int start = Lock.numberOf(lock.start());
        int presses = Solver.open(lock).map(List::size).orElse(0) - 1;
        if (start == lock.target()) {
            return (lock.forbids(start) ? "forbidden and open " : "open ") + presses;
        }
        if (lock.forbids(lock.target())) {
            return "forbidden target " + presses;
        }
        if (presses < 0) {
            return "no way";
        }
        if (lock.forbids(start)) {
            return "forbidden start";
        }
        return presses > 10 * Lock.pressesBetween(start, lock.target()) ? "detour " + presses : "ordinary";
    }

    @Property(seed = "15", tries = 30)
    void theEdgeCasesAreThereAsFarAsTheyFit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int count) {
        List<String> edgeCases = List.of(
                "no way", "forbidden start", "forbidden target -1", "open 0", "detour 32", "forbidden and open 0");
        assertThat(LockGenerator.generate(count, seed))
                .hasSize(count)
                .map(LockGeneratorTest::sortOf)
                .containsAll(edgeCases.subList(0, Math.min(count, edgeCases.size())));
    }
}
