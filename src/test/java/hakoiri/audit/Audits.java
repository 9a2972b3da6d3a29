package hakoiri.audit;

import hakoiri.answers.input.HandIn;
import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import java.util.List;

/** Audits logs in tests, with no option but the algorithm. */
final class Audits {
    private Audits() {}

    static Report of(Level level, Algorithm algorithm, String log) {
        return of(new Entry.Reading(level, List.of()), algorithm, log);
    }

    static Report of(Entry.Reading level, Algorithm algorithm, String log) {
        return new Auditor(level, Plan.of(level.level().problem(), algorithm, true), false, new SearchControl())
                .audit(HandIn.of("log", log));
    }
}
