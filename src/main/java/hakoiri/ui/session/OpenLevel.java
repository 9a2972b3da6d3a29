package hakoiri.ui.session;

import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.Score;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Strategy;
import hakoiri.store.Store;
import hakoiri.text.Phrase;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.DistanceService;
import hakoiri.ui.board.Hints;
import hakoiri.ui.board.ParCheck;
import hakoiri.ui.compare.Comparison;
import hakoiri.ui.compare.SearchPair;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.map.MapModel;
import hakoiri.ui.review.ReviewModel;
import hakoiri.ui.search.Playback;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchRun;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.settings.Preferences;
import hakoiri.ui.tree.TreeViewState;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that belongs to the open level: its game, its hints, its search and the playback of its solution. None of
 * them ever moves on to another level. Opening one makes a new {@code OpenLevel} and new views of it, so no view can see
 * one level's board with another's distances.
 */
public final class OpenLevel {
    /** One of its models has changed. It is for the views that show something of each, such as the menus and the status bar. */
    public final Signal<OpenLevel> changed = new Signal<>();

    private final BoardModel board;
    private final JobScope jobs;
    private final Hints hints;
    private final SearchModel search;
    private final SearchStepper stepper;
    private final Playback playback;
    private final ReviewModel review;
    private final ParCheck parCheck;
    private final BackgroundJob reading;
    private final BackgroundJob makingNext;
    private final TreeViewState treeView = new TreeViewState();
    private final Store store;
    private final Runnable onSaved;
    private final Optional<Level> original;
    private final Preferences preferences;
    private @Nullable MapModel map;
    private @Nullable Comparison comparison;
    private @Nullable SearchPair pair;

    private Optional<Phrase> notes = Optional.empty();
    private Optional<Entry.Reading> asRead = Optional.empty();
    private Optional<LevelPlace> place = Optional.empty();
    private Pane pane = Pane.BOARD;
    private Optional<Score> previousBest = Optional.empty();

    OpenLevel(
            Game game,
            Optional<Level> original,
            Strategy strategy,
            Preferences preferences,
            Store store,
            Runnable onSaved,
            Consumer<Pane> showPane) {
        this.preferences = preferences;
        this.store = store;
        this.onSaved = onSaved;
        this.original = original;
        board = new BoardModel(game);
        board.passArrowsWhen(preferences::passesArrows);
        jobs = new JobScope(board::say);
        DistanceService distances = new DistanceService(game.level().problem(), Integer.MAX_VALUE, jobs);
        parCheck = new ParCheck(board, distances, jobs);
        hints = new Hints(board, distances, jobs, this::searchForHints);
        review = new ReviewModel(board, distances, jobs);
        search = new SearchModel(board, strategy, jobs, showPane);
        stepper = new SearchStepper(board, search, jobs, preferences);
        playback = new Playback(board, search, stepper, jobs);
        reading = jobs.job();
        makingNext = jobs.job();
        jobs.onStop(() -> {
            if (makingNext.isBusy()) {
                board.say(Phrase.of("randomLevel.stopped"));
            }
        });
        List.of(jobs.changed, hints.changed, review.changed, stepper.changed, playback.changed)
                .forEach(signal -> signal.then(this::announce));
        previousBest = game.isWon() ? storedBest() : Optional.empty();
        connect();
        hints.setCounting(preferences.showsMovesLeft());
    }

    public BoardModel board() {
        return board;
    }

    public JobScope jobs() {
        return jobs;
    }

    public Hints hints() {
        return hints;
    }

    public SearchModel search() {
        return search;
    }

    /** The stepper of the searches that are on show. */
    public SearchStepper stepper() {
        return pane == Pane.COMPARE ? pair().stepper() : stepper;
    }

    /** Sets the one speed of all searches and of the solution. */
    public void setSpeed(int speed) {
        stepper().setSpeed(speed);
        stepper.changed.send(stepper);
    }

    /** Whether Space runs a search. It plays a solution only where there is one, and a board to play it on. */
    public boolean playsSearch() {
        return pane.isWorkspace() && (search.solution().isEmpty() || !hasBoardBeside());
    }

    /** Whether the large view has a use for the board. A maze is its own board, and a comparison needs none. */
    public boolean hasBoardBeside() {
        return pane == Pane.TREE || (pane == Pane.MAP && map().maze().isEmpty());
    }

    /** Like the map and the comparison, it is made on first use. */
    public SearchPair pair() {
        if (pair == null) {
            pair = new SearchPair(board, search, jobs, preferences);
            pair.changed.then(this::announce);
        }
        return pair;
    }

    private void updatePair() {
        if (pair != null) {
            pair.follow();
        }
    }

    /** The level of which this one is a scratch copy, if it is one. Nothing of a scratch copy is stored. */
    public Optional<Level> original() {
        return original;
    }

    public Playback playback() {
        return playback;
    }

    /** It is made on first use, so that the window's start loads none of the map's classes. */
    public MapModel map() {
        if (map == null) {
            map = new MapModel(board, jobs);
            map.changed.then(this::announce);
        }
        return map;
    }

    public TreeViewState treeView() {
        return treeView;
    }

    public ReviewModel review() {
        return review;
    }

    /** For reading a file or judging an answer. Whoever leaves the level no longer waits for either. */
    public BackgroundJob reading() {
        return reading;
    }

    /** For making the random level that follows this one. */
    BackgroundJob makingNext() {
        return makingNext;
    }

    /** Keeps how the level was read, and tells what had to be guessed until that is dismissed or the level is left. */
    public void setReading(Entry.Reading reading) {
        notes = reading.summary();
        asRead = Optional.of(reading);
        changed.send(this);
    }

    /** The level as it was read, if it came from a text. */
    public Optional<Entry.Reading> asRead() {
        return asRead;
    }

    /** What was guessed, until it is dismissed. */
    public Optional<Phrase> notes() {
        return notes;
    }

    void dismissNotes() {
        notes = Optional.empty();
    }

    /** The best score that the level had before the latest win. */
    public Optional<Score> previousBest() {
        return previousBest;
    }

    /** Where the level stands in its group, once that has been looked up. */
    public Optional<LevelPlace> place() {
        return place;
    }

    /** Reading the catalogue takes a moment, so it is done in the background, after the window's first picture. */
    public void lookUpPlace(LevelOrder order) {
        if (place.isEmpty() && original.isEmpty()) {
            Level level = board.game().level();
            jobs.automaticJob()
                    .start(new SearchControl(), () -> LevelPlace.inCatalogue(order.catalogue(), level), found -> {
                        place = found.or(order::placeInFile);
                        announce();
                    });
        }
    }

    /** The level's group, if the win on show was the last one that it lacked. */
    public Optional<LevelPlace> finishedGroup() {
        return place.filter(group -> board.game().isWon() && previousBest.isEmpty() && group.isAllWon(store.scores()));
    }

    /** Starts the work that a pane needs, and stops what only the last one needed. */
    void setPane(Pane shown) {
        pane = shown;
        search.suitMetricTo(shown);
        if (shown == Pane.MAP) {
            map().show();
        }
        if (pair != null || shown == Pane.COMPARE) {
            pair().setOnShow(shown == Pane.COMPARE);
        }
        review.setOnShow(shown == Pane.REVIEW);
    }

    public Comparison comparison() {
        if (comparison == null) {
            comparison = new Comparison(search, jobs);
            comparison.changed.then(this::announce);
        }
        return comparison;
    }

    public boolean canStop() {
        return jobs.isBusy() || board.preview().isPresent();
    }

    public void stop() {
        jobs.stop();
        board.endPreview();
    }

    /** Forgets the views, which are about to be replaced by new ones. */
    public void dropViews() {
        disconnect();
        connect();
    }

    /** The views are dropped first, so that a fault in one of them cannot keep the work from stopping. */
    void close() {
        disconnect();
        search.cancel();
        jobs.close();
    }

    /** How the search ended, if it counted in the level's metric and was of a kind that looks for short solutions. */
    private Optional<SearchResult> searchForHints() {
        return search.run()
                .filter(run ->
                        run.request().problem().metric() == board.game().level().metric())
                .filter(run -> run.plan().isOptimal() || run.algorithm() == Algorithm.QUICK)
                .flatMap(SearchRun::outcome);
    }

    private void save(Game game) {
        if (game.isWon()) {
            previousBest = storedBest();
            parCheck.hurry();
        }
        if (original.isEmpty()) {
            store.save(game, board.par());
            onSaved.run();
        }
    }

    private Optional<Score> storedBest() {
        return Optional.ofNullable(store.scores().get(board.game().level().fingerprint()));
    }

    private void connect() {
        if (original.isEmpty()) {
            board.parLearned.listen(par -> store.learnPar(board.game().level(), par));
        }
        board.moved.then(() -> {
            playback.boardMoved();
            review.boardMoved();
            search.cancel();
            hints.boardMoved();
            updatePair();
        });
        board.advanced.listen(this::save);
        board.changed.then(this::announce);
        search.changed.then(() -> {
            if (search.tree().isEmpty()) {
                treeView.clear();
            }
            playback.followSearch();
            updatePair();
            announce();
        });
    }

    private void announce() {
        changed.send(this);
    }

    private void disconnect() {
        changed.clear();
        search.changed.clear();
        search.found.clear();
        board.clearListeners();
    }
}
