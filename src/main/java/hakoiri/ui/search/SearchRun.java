package hakoiri.ui.search;

import hakoiri.audit.Report;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.search.limits.Progress;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.Pacer;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchStep;
import hakoiri.solve.Algorithm;
import hakoiri.solve.BoardSpace;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Solver;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Phrase;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One run of a search in the window, going on or ended. */
public final class SearchRun {
    private final SearchRequest request;
    private final SearchControl control = new SearchControl();
    private final Pacer pacer = new Pacer();
    private final Solver solver;
    private volatile Solver.@Nullable BestSoFar best;
    private @Nullable SearchResult outcome;
    private @Nullable Phrase failure;

    SearchRun(SearchRequest request, int mostBoards, boolean isStepped) {
        this.request = request;
        Plan.Mode mode =
                request.isExhaustive() ? Plan.Mode.EVERY_BOARD : isStepped ? Plan.Mode.STEPPED : Plan.Mode.WITH_TREE;
        solver = new Solver(Plan.of(request.problem(), request.strategy()).in(mode), control)
                .recording(mostBoards)
                .reportingTo(found -> best = found);
        solver.monitor().pacedBy(pacer);
    }

    /** Runs on the searching thread. */
    SearchResult search() {
        return request.audit()
                .map(Report::replay)
                .map(log -> solver.replay(log.boards(), log.rounds()))
                .orElseGet(solver::solve);
    }

    /** The length of the shortest solution that the quick search has found so far. */
    public OptionalInt bestLength() {
        return Optional.ofNullable(best).stream()
                .mapToInt(Solver.BestSoFar::length)
                .findFirst();
    }

    /** Ends it at the user's wish. A solution that it already has is kept. */
    void stop() {
        outcome = Optional.ofNullable(best)
                .<SearchResult>map(
                        found -> new SearchResult.Solved(found.moves().get(), false))
                .orElseGet(SearchResult.Cancelled::new);
    }

    void end(SearchResult result) {
        outcome = result;
    }

    void fail(Phrase reason) {
        outcome = new SearchResult.Cancelled();
        failure = reason;
    }

    Pacer pacer() {
        return pacer;
    }

    BoardSpace space() {
        return solver.space();
    }

    Optional<SearchSnapshot<PackedBoard>> snapshot() {
        return solver.monitor().snapshot();
    }

    /** Whether it can still be paused and stepped. */
    boolean canBePaced() {
        return algorithm().isTextbook() && !wasHandedOver() && outcome == null;
    }

    SearchControl control() {
        return control;
    }

    public SearchRequest request() {
        return request;
    }

    public Plan plan() {
        return solver.plan();
    }

    public Algorithm algorithm() {
        return request.strategy().algorithm();
    }

    public Progress progress() {
        return control.progress();
    }

    /** Whether the tuned engine took over, so that the tree holds only the search's first boards. */
    public boolean wasHandedOver() {
        return solver.wasHandedOver();
    }

    /** Nothing while it runs. */
    public Optional<SearchResult> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** How it ended, in words. Nothing while it runs. */
    public Optional<Phrase> verdict() {
        return Optional.ofNullable(failure)
                .or(() -> report().map(Report::heading))
                .or(() -> outcome().map(result -> ResultText.of(request.problem(), result)))
                .map(verdict -> solver.limitOfTree()
                        .map(limit -> Phrase.of("solver.notWhole", verdict, ResultText.of(limit)))
                        .orElse(verdict));
    }

    public Optional<MoveSequence> solution() {
        return outcome().flatMap(SearchResult::found);
    }

    /** The report on a student's log, once that has been played to its end or its fault. */
    public Optional<Report> report() {
        return request.audit()
                .filter(report -> outcome != null
                        && snapshot()
                                .filter(last ->
                                        last.step() == report.replay().entries().size())
                                .isPresent());
    }

    /** The verdict of a search that has ended, after the step that won if there was one. */
    Phrase lastStepAndVerdict() {
        Phrase verdict = verdict().orElseThrow();
        return snapshot()
                .flatMap(SearchSnapshot::last)
                .filter(SearchStep::foundGoal)
                .map(step -> Phrase.of("step.last", StepText.of(algorithm(), step), verdict))
                .orElse(verdict);
    }

    /** Whether it has ended by itself, and a new search from this board would only do the same again. */
    boolean hasRunItsCourse(Position root) {
        return report().isPresent()
                || (request.problem().from().equals(root)
                        && outcome != null
                        && !(outcome instanceof SearchResult.Cancelled));
    }
}
