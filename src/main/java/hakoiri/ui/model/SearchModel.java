package hakoiri.ui.model;

import hakoiri.play.Aid;
import hakoiri.play.OutcomeText;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.Outcome;
import hakoiri.search.Progress;
import hakoiri.search.SearchControl;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Signal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Runs the player's searches, one at a time. A move stops the one that is running, so no answer comes stale. */
public final class SearchModel {
    private static final int TICK_MILLIS = 80;

    /** A search has begun, come on, paused or ended. */
    public final Signal<SearchModel> changed = new Signal<>();
    /** A search has come to rest after a pause or a step. */
    public final Signal<SearchRun> paused = new Signal<>();

    private final BoardModel session;
    private final BackgroundJob background = new BackgroundJob();
    private final Timer ticker = new Timer(TICK_MILLIS, event -> tick());
    private final Map<Algorithm, Progress> efforts = new EnumMap<>(Algorithm.class);
    private Algorithm algorithm = Algorithm.BFS;
    private Metric metric;
    private @Nullable SearchRun search;

    public SearchModel(BoardModel session) {
        this.session = session;
        metric = session.game().level().metric();
        session.moved.then(this::cancel);
        session.opened.listen(game -> {
            cancel();
            search = null;
            metric = game.level().metric();
            efforts.clear();
            changed.send(this);
        });
    }

    public Algorithm algorithm() {
        return algorithm;
    }

    public Metric metric() {
        return metric;
    }

    /** For the next search. */
    public void choose(Algorithm nextAlgorithm, Metric nextMetric) {
        algorithm = nextAlgorithm;
        metric = nextMetric;
        changed.send(this);
    }

    public Optional<SearchRun> search() {
        return Optional.ofNullable(search);
    }

    public Optional<MoveSequence> solution() {
        return search().flatMap(SearchRun::solution);
    }

    /** What each algorithm spent on the latest search's board. */
    public Map<Algorithm, Progress> efforts() {
        return new EnumMap<>(efforts);
    }

    public boolean isRunning() {
        return background.isBusy();
    }

    public boolean isPaused() {
        return isRunning() && search != null && search.control().isPaused();
    }

    /** Only a search that is growing its tree can be watched. */
    public boolean canPause() {
        return isRunning() && search != null && search.algorithm() != Algorithm.QUICK && !search.outgrewTree();
    }

    public void solve(Algorithm chosen) {
        start(new SearchRun(session.game(), chosen, metric, false));
    }

    /** Grows the tree of every board that can be reached. */
    public void explore() {
        start(new SearchRun(session.game(), Algorithm.BFS, metric, true));
    }

    /** Pauses, resumes or steps the search. If none is running, one starts in that way. */
    public void pace(Consumer<SearchControl> pace) {
        if (search != null && canPause()) {
            pace.accept(search.control());
            ticker.restart();
            changed.send(this);
        } else {
            SearchRun next = new SearchRun(
                    session.game(), algorithm == Algorithm.QUICK ? Algorithm.BFS : algorithm, metric, false);
            pace.accept(next.control());
            start(next);
        }
    }

    private void start(SearchRun next) {
        if (search == null || !search.problem().equals(next.problem())) {
            efforts.clear();
        }
        search = next;
        algorithm = next.algorithm();
        background.start(next.control(), next::run, outcome -> end(next, outcome));
        ticker.restart();
        session.endPreview();
        changed.send(this);
    }

    public void cancel() {
        if (search != null && isRunning()) {
            background.cancel();
            end(search, new Outcome.Cancelled<>());
        }
    }

    private void tick() {
        if (search != null && isPaused()) {
            ticker.stop();
            paused.send(search);
        }
        changed.send(this);
    }

    private void end(SearchRun ended, Outcome<MoveSequence> outcome) {
        ticker.stop();
        ended.end(outcome);
        if (ended.isComparable() && (outcome instanceof Outcome.Solved || outcome instanceof Outcome.Unsolvable)) {
            efforts.put(ended.algorithm(), ended.control().progress());
        }
        if (outcome instanceof Outcome.Solved<MoveSequence> solved) {
            session.noteAid(Aid::withSolver);
            if (solved.optimal()) {
                session.learn(ended.problem(), OptionalInt.of(solved.solution().length()));
            }
        } else if (outcome instanceof Outcome.Unsolvable) {
            session.learn(ended.problem(), OptionalInt.empty());
        }
        session.say(OutcomeText.of(ended.problem(), outcome));
        changed.send(this);
    }
}
