package hakoiri.ui.session;

import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.formats.Entry;
import hakoiri.generate.Recipe;
import hakoiri.lesson.Lesson;
import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Strategy;
import hakoiri.store.Library;
import hakoiri.store.RecentLevels;
import hakoiri.store.Store;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.editor.EditorContext;
import hakoiri.ui.editor.LevelComments;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Signal;
import hakoiri.ui.review.ReviewModel;
import hakoiri.ui.search.TreeFinder;
import hakoiri.ui.settings.Pane;
import hakoiri.ui.settings.Preferences;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The state of the main window: the open level, and the few things that outlive a level. */
public final class WindowModel {
    @FunctionalInterface
    private interface Opener {
        void open(int index) throws InputError;
    }

    /** Another level was opened, so everything that showed the last one must be built anew. */
    public final Signal<OpenLevel> opened = new Signal<>();

    /** The user wants this lesson in the place of the level. */
    public final Signal<Lesson> lessonChosen = new Signal<>();

    private final Store store;
    private final Preferences preferences;
    private final LevelOrder order;
    private final RandomSeries randomSeries = new RandomSeries(this);
    private final Exports exports = new Exports();
    private final LevelComments comments = new LevelComments();
    private final List<Phrase> notices = new ArrayList<>();
    private OpenLevel level;
    private RecentKeeper keeper;
    private Pane pane = Pane.BOARD;
    /** The view that the Solver tab comes back to. */
    private Pane solverPane = Pane.SOLUTION;

    private boolean listsTree;

    public WindowModel(Store store, Preferences preferences, Game first) {
        this.store = store;
        this.preferences = preferences;
        order = new LevelOrder(store.library());
        // The first level is entered only when it is played or left, so that the window opens sooner.
        keeper = new RecentKeeper(store.recent(), order, first);
        level = newLevel(first, Strategy.usual(first.puzzle()));
    }

    public OpenLevel level() {
        return level;
    }

    public Store store() {
        return store;
    }

    public Preferences preferences() {
        return preferences;
    }

    public LevelOrder order() {
        return order;
    }

    public Exports exports() {
        return exports;
    }

    public LevelComments comments() {
        return comments;
    }

    /** The edited level is the one of the library that saving replaces. */
    public EditorContext editorContext(Text text, Dialogs dialogs, Optional<Library.LibraryFile> edited) {
        return new EditorContext(text, dialogs, preferences, store, comments, edited);
    }

    /** Opens a level with its game in progress. */
    public void open(Level next) {
        open(store.resume(next));
    }

    /** Replaces the open level whole. Nothing hears of the new one until the old one's work has stopped. */
    public void open(Game game) {
        open(game, () -> {});
    }

    /** The second argument records where the level came from, before anything asks. */
    private void open(Game game, Runnable noteSource) {
        Strategy strategy = level.search()
                .strategy()
                .carriedOver(
                        level.board().game().level().problem(), game.level().problem());
        level.close();
        keeper.enter();
        order.leave();
        noteSource.run();
        keeper = new RecentKeeper(store.recent(), order, game);
        keeper.enter();
        level = newLevel(game, strategy);
        // A review of a game that has not begun would be empty.
        pane = pane == Pane.REVIEW ? Pane.BOARD : pane;
        level.setPane(pane);
        opened.send(level);
    }

    /** Replaces the open maze by a scratch copy with a change. */
    public void changeMaze(Puzzle changed) {
        Level original = level.original().orElse(level.board().game().level());
        replaceMaze(new Game(original.with(changed)), Optional.of(original));
    }

    /** Goes back from a scratch copy to its original, with the game that was in progress there. */
    public void restoreMaze() {
        level.original().ifPresent(original -> replaceMaze(store.resume(original), Optional.empty()));
    }

    /** The search runs again up to the same step, and the level keeps its place among the others. */
    private void replaceMaze(Game game, Optional<Level> original) {
        OpenLevel old = level;
        boolean wasGoing = old.stepper().isGoing();
        keeper.enter();
        keeper = original.isEmpty() ? new RecentKeeper(store.recent(), order, game) : keeper;
        level = new OpenLevel(
                game, original, old.search().strategy(), preferences, store, keeper::enter, this::suggest);
        level.setPane(pane);
        level.map().keepViewOf(old.map());
        // The old search knows its step only until it is closed.
        level.search().match(old.search());
        level.comparison().match(old.comparison());
        level.pair().match(old.pair());
        old.close();
        opened.send(level);
        if (wasGoing && !level.stepper().isGoing()) {
            level.stepper().toggleRun();
        }
    }

    /** Opens a board as it was read, and tells what the reader had to guess. A faulty one changes nothing. */
    public void open(Entry entry) throws InputError {
        open(entry, () -> {});
    }

    private void open(Entry entry, Runnable noteSource) throws InputError {
        Entry.Reading reading = entry.read();
        comments.remember(reading.level(), entry.comments());
        open(store.resume(reading.level()), noteSource);
        level.setReading(reading);
    }

    /** Opens one board of a file, from which the next and the previous level then come. */
    public void open(LevelOrder.File file, int index) throws InputError {
        open(file.entries().get(index), () -> order.enterFile(file, index));
    }

    /** Opens the level again, read in another way. The other boards of its file are then read so too. */
    public void reread(UnaryOperator<Entry> change) {
        Entry.Reading reading = level.asRead().orElseThrow();
        Entry entry = Entry.of(reading, comments.of(reading.level()));
        try {
            if (order.indexInFile().isPresent()) {
                LevelOrder.File file = order.file().orElseThrow();
                open(
                        new LevelOrder.File(
                                file.name(), file.entries().stream().map(change).toList()),
                        order.indexInFile().getAsInt());
            } else {
                open(change.apply(entry));
            }
        } catch (InputError refused) {
            warn(refused.reason());
        }
    }

    /** Opens a level of the library, from which the next and the previous level then come. */
    public void open(Library.LibraryFile item) throws InputError {
        open(store.resume(item.read()), () -> order.enterLibrary(item));
    }

    /** Opens a random level. Its recipe is stored with it, so that Next can make another of its kind on any later day. */
    public void open(Level random, Recipe recipe) {
        open(
                store.resume(random),
                () -> store.recent().add(new RecentLevels.RecentLevel(random, false, recipe.write())));
    }

    /** The levels that are neither shipped nor in the library, the latest first. */
    public List<Level> recentLevels() {
        keeper.enter();
        return store.recent().items().stream()
                .map(RecentLevels.RecentLevel::level)
                .toList();
    }

    /** Goes to the next level from the same source, or with -1 to the one before. */
    public void turn(int way) {
        Level open = level.original().orElse(level.board().game().level());
        Optional<Library.LibraryFile> own = order.inLibrary(open);
        if (order.indexInFile().isPresent()) {
            LevelOrder.File file = order.file().orElseThrow();
            turn(way, order.indexInFile().getAsInt(), file.entries().size(), index -> open(file, index));
        } else if (own.isPresent()) {
            List<Library.LibraryFile> items = store.library().items();
            int from = items.stream()
                    .map(Library.LibraryFile::file)
                    .toList()
                    .indexOf(own.get().file());
            turn(way, from, items.size(), index -> open(items.get(index)));
        } else {
            List<Catalogue.ShippedLevel> path = Catalogue.path(order.catalogue());
            store.recent()
                    .find(open)
                    .flatMap(item -> Recipe.read(item.recipe()))
                    .ifPresentOrElse(
                            recipe -> randomSeries.turn(recipe, way),
                            () -> turn(
                                    way,
                                    LevelOrder.indexIn(path, open),
                                    path.size(),
                                    index -> open(Entry.of(path.get(index).level()))));
        }
    }

    /** Boards with a fault are passed over. */
    private void turn(int way, int from, int count, Opener opener) {
        for (int index = from + way; index >= 0 && index < count; index += way) {
            try {
                opener.open(index);
                return;
            } catch (InputError faulty) {
                // The chooser shows which boards have a fault, and explains it.
            }
        }
        level.board().say(Phrase.of(way > 0 ? "said.lastLevel" : "said.firstLevel"));
    }

    public Pane pane() {
        return pane;
    }

    public void show(Pane next) {
        if (next != pane) {
            pane = next;
            solverPane = pane.isInSolver() ? pane : solverPane;
            level.setPane(pane);
            level.board().endPreview();
            level.changed.send(level);
        }
    }

    public void showSolver() {
        show(solverPane);
    }

    /** Whether the tree is viewed as a list, and not as a diagram. */
    public boolean listsTree() {
        return listsTree;
    }

    public void showTree(boolean asList) {
        listsTree = asList;
        show(Pane.TREE);
        level.changed.send(level);
    }

    /** Looks boards up in the open level's tree. */
    public TreeFinder finder() {
        return new TreeFinder(level.board(), level.search(), () -> show(Pane.TREE));
    }

    /** Starts the level again, with the board alone on show. */
    public void tryAgain() {
        show(Pane.BOARD);
        level.board().restart();
    }

    /** Replays the level's best game in the review. */
    public void replayBest() {
        store.bestGame(level.board().game().level())
                .ifPresentOrElse(
                        best -> {
                            show(Pane.REVIEW);
                            level.review()
                                    .replay(new ReviewModel.OtherGame(
                                            level.board().game().level().problem(),
                                            best.path(),
                                            Phrase.of("review.best"),
                                            Optional.empty()));
                        },
                        () -> level.board().say(Phrase.of("review.noBest")));
    }

    /** Replays an answer's legal moves in the review. The game on the board and the scores are left alone. */
    public void replayAnswer(String name, AnswerVerdict verdict) {
        Problem problem = verdict.problem();
        Phrase length = problem.puzzle().wording().amount(verdict.length(), problem.metric());
        Phrase result =
                Phrase.of(verdict.status() == AnswerVerdict.Status.WINS ? "answer.wins" : "answer.unfinished", length);
        Phrase noted = verdict.notes().isEmpty()
                ? result
                : Phrase.of("answer.remarked", result, Phrase.of("inferred", Phrase.joined(verdict.notes())));
        Phrase words = verdict.isLegal() ? noted : verdict.remarks().orElse(result);
        show(Pane.REVIEW);
        level.review()
                .replay(new ReviewModel.OtherGame(
                        problem, verdict.game().steps(), Phrase.of("review.answer", name), Optional.of(words)));
    }

    /** Warnings, and the open level's notes. They stay on show until they are dismissed. */
    public List<Phrase> notices() {
        return Stream.concat(notices.stream(), level.notes().stream()).toList();
    }

    public void warn(Phrase notice) {
        if (!notices.contains(notice)) {
            notices.add(notice);
            level.changed.send(level);
        }
    }

    public void dismissNotices() {
        notices.clear();
        level.dismissNotes();
        level.changed.send(level);
    }

    /** Stops the work in the background, except for files that are being written. */
    public void close() {
        level.close();
        keeper.enter();
    }

    private OpenLevel newLevel(Game game, Strategy strategy) {
        store.rememberLevel(game.level());
        return new OpenLevel(game, Optional.empty(), strategy, preferences, store, keeper::enter, this::suggest);
    }

    /** A search that starts needs a place on the screen, but any of the large views will do. */
    private void suggest(Pane suited) {
        show(pane.isWorkspace() ? pane : suited);
    }
}
