package hakoiri.ui.search;

import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import hakoiri.ui.kit.JobScope;

/** A search that is shown apart from the game: in a lesson, or beside another one. */
public final class StagedSearch implements ShownSearch {
    private final WatchedSearch watched;
    private SearchRequest request;

    public StagedSearch(JobScope jobs, Problem problem) {
        watched = new WatchedSearch(jobs);
        request = SearchRequest.of(problem, Strategy.of(Algorithm.BFS, true));
    }

    @Override
    public WatchedSearch watched() {
        return watched;
    }

    @Override
    public Plan plan() {
        return Plan.of(request.problem(), request.strategy()).in(Plan.Mode.STEPPED);
    }

    @Override
    public void select(TreeSelection chosen) {
        watched.select(chosen);
        watched.changed.send(watched.state());
    }

    /** Drops the search on show, and chooses the next one without starting it. */
    public void prepare(Problem problem, Strategy strategy) {
        request = SearchRequest.of(problem, strategy);
        watched.clear();
    }

    public void startOver(PaceCommand command) {
        watched.start(request, true, command);
    }

    /** Takes it forward or back to a step, or to its end if it has fewer. */
    public void goTo(long step) {
        boolean isThere = watched.state() == WatchedSearch.State.ENDED && step > watched.previousStep();
        if (canBePaced() && step >= watched.progressToMatch()) {
            watched.pace(PaceCommand.runTo(step));
        } else if (!isThere) {
            watched.replay(request, step);
        }
    }

    /** Runs the same strategy on another problem, up to a step. */
    public void change(Problem problem, long step) {
        request = SearchRequest.of(problem, request.strategy());
        watched.replay(request, step);
    }

    public boolean hasRunItsCourse() {
        return run().filter(run -> run.hasRunItsCourse(request.problem().from()))
                .isPresent();
    }
}
