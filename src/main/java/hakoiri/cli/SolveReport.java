package hakoiri.cli;

import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Progress;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;

/** What {@code solve} has to say of one board. */
record SolveReport(String title, Plan plan, SearchResult outcome, Progress progress) {
    Problem problem() {
        return plan.problem();
    }
}
