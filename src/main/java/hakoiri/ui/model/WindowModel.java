package hakoiri.ui.model;

import hakoiri.formats.Entry;
import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.store.Store;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The state of the main window: the open level, and the few things that outlive a level. */
public final class WindowModel {
    /** Another level was opened, so everything that showed the last one must be built anew. */
    public final Signal<OpenLevel> opened = new Signal<>();

    private final Store store;
    private final Preferences preferences;
    private final LevelOrder order = new LevelOrder();
    private final Exports exports = new Exports();
    private final List<Phrase> notices = new ArrayList<>();
    private OpenLevel level;
    private Pane pane = Pane.NONE;

    public WindowModel(Store store, Preferences preferences, Game first) {
        this.store = store;
        this.preferences = preferences;
        level = newLevel(first, SearchSettings.usual(first.level()));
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

    /** Opens a level with its game in progress. */
    public void open(Level next) {
        open(store.resume(next));
    }

    /** Replaces the open level whole. Nothing hears of the new one until the old one's work has stopped. */
    public void open(Game game) {
        SearchSettings settings =
                level.search().settings().withMetric(game.level().metric());
        level.close();
        order.leaveFile();
        level = newLevel(game, settings);
        // A review of a game that has not begun would only count as help.
        pane = pane == Pane.REVIEW ? Pane.NONE : pane;
        level.setPane(pane);
        opened.send(level);
    }

    /** Opens a board as it was read, and tells what the reader had to guess. A faulty one changes nothing. */
    public void open(Entry entry) throws InputError {
        Entry.Reading reading = entry.read();
        open(reading.level());
        if (!reading.notes().isEmpty()) {
            level.board().say(Phrase.of("inferred", Phrase.joined(reading.notes())));
        }
    }

    /** Opens one board of a file, from which the next and the previous level then come. */
    public void open(LevelOrder.File file, int index) throws InputError {
        open(file.entries().get(index));
        order.enterFile(file, index);
    }

    /** Goes to the next level, or with -1 to the one before. Boards with a fault are passed over. */
    public void turn(int way) {
        Optional<LevelOrder.File> file =
                order.file().filter(any -> order.indexInFile().isPresent());
        List<Entry> entries = file.map(LevelOrder.File::entries).orElseGet(order::shipped);
        int from = order.indexInFile()
                .orElseGet(() -> order.indexInCatalogue(level.board().game().level()));
        for (int index = from + way; index >= 0 && index < entries.size(); index += way) {
            try {
                if (file.isPresent()) {
                    open(file.get(), index);
                } else {
                    open(entries.get(index));
                }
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
            level.setPane(pane);
            level.board().endPreview();
            level.board().announceChange();
        }
    }

    /** Puts any help away, and starts the level again. */
    public void tryAgain() {
        show(Pane.NONE);
        level.board().restart();
    }

    /** Replays the level's best game in the review. */
    public void replayBest() {
        store.bestGame(level.board().game().level())
                .ifPresentOrElse(
                        best -> {
                            show(Pane.REVIEW);
                            level.review().replay(best.path());
                        },
                        () -> level.board().say(Phrase.of("review.noBest")));
    }

    /** Warnings that stay on show until they are dismissed. */
    public List<Phrase> notices() {
        return List.copyOf(notices);
    }

    public void warn(Phrase notice) {
        if (!notices.contains(notice)) {
            notices.add(notice);
            level.changed.send(level);
        }
    }

    public void dismissNotices() {
        notices.clear();
        level.changed.send(level);
    }

    /** Stops the work in the background, except for files that are being written. */
    public void close() {
        level.close();
    }

    private OpenLevel newLevel(Game game, SearchSettings settings) {
        store.rememberLevel(game.level());
        return new OpenLevel(game, settings, preferences, store, this::suggest);
    }

    /** A search that starts needs a place on the screen, but any of the large views will do. */
    private void suggest(Pane suited) {
        show(pane.isWorkspace() ? pane : suited);
    }
}
