package hakoiri.engine.quick;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.engine.WorkerPool;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.limits.StopSearch;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PortfolioTest {
    private final SearchControl control = new SearchControl();
    private final Effort effort = new Effort(control);
    private final Portfolio<String> portfolio = new Portfolio<>();

    @Test
    void theSearchWithFewerTurnsWinsAlthoughAnotherFinishesBeforeIt() {
        Semaphore otherHasFinished = new Semaphore(0);
        AtomicInteger turns = new AtomicInteger();
        portfolio.add(() -> {
            if (turns.incrementAndGet() < 3) {
                return Optional.empty();
            }
            otherHasFinished.release();
            return Optional.of("three fast turns");
        });
        portfolio.add(() -> {
            otherHasFinished.acquireUninterruptibly();
            return Optional.of("one slow turn");
        });
        assertThat(run().result()).contains("one slow turn");
    }

    @Test
    void aLimitThatOneSearchMeetsStopsTheOthers() {
        Effort endless = effort.fork();
        portfolio.add(() -> {
            endless.spend(0);
            return Optional.empty();
        });
        portfolio.add(() -> {
            throw StopSearch.at(Limit.MEMORY);
        });
        assertThat(run()).isEqualTo(new Outcome.Limited<String>(Limit.MEMORY));
    }

    private Outcome<String> run() {
        try (WorkerPool pool = new WorkerPool(2)) {
            return control.run(() -> portfolio.run(pool, effort));
        }
    }
}
