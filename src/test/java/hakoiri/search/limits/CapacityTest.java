package hakoiri.search.limits;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.MemoryBudget;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CapacityTest {

    private static Optional<Limit> limitOf(Capacity capacity, int boards) {
        return new SearchControl()
                .run(() -> {
                    capacity.require(boards);
                    return boards;
                })
                .limitMet();
    }

    @Test
    void structuresShareOneBudgetAndGetBackWhatAClosedClaimHeld() {
        long free = MemoryClaim.freeBytes();
        assertThat(free).isLessThan(Runtime.getRuntime().maxMemory());
        Capacity late = Capacity.shared(1000, MemoryBudget.MEGABYTE, new MemoryClaim());
        MemoryClaim others = MemoryBudget.claimAll();
        try {
            assertThat(limitOf(late, 1)).as("a small structure").isEmpty();
            assertThat(limitOf(late, 20)).contains(Limit.MEMORY);
        } finally {
            others.close();
        }
        assertThat(limitOf(late, 20)).isEmpty();
        assertThat(MemoryClaim.freeBytes()).as("a claim that was never opened").isEqualTo(free);
    }

    @Test
    void aCapIsNotAShortageOfMemory() {
        assertThat(limitOf(Capacity.shared(Integer.MAX_VALUE, 1, new MemoryClaim()), Capacity.MOST_SHARED_BOARDS + 1))
                .contains(Limit.BOARDS);
        assertThat(limitOf(Capacity.of(10), 10)).isEmpty();
        assertThat(limitOf(Capacity.of(10), 11)).contains(Limit.BOARDS);
    }
}
