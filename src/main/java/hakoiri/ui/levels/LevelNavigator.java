package hakoiri.ui.levels;

import hakoiri.formats.Entry;
import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.search.SearchControl;
import hakoiri.store.Store;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.model.BoardModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Opens levels on the table, and knows which comes before and after: in the file that was opened, or in the catalogue. */
public final class LevelNavigator {
    private final Text text;
    private final Dialogs dialogs;
    private final BoardModel session;
    private final Store store;
    private final BackgroundJob reading = new BackgroundJob();
    private List<LevelChoice> shipped = List.of();
    private List<LevelChoice> collection = List.of();
    private int inCollection = -1;

    public LevelNavigator(Text text, Dialogs dialogs, BoardModel session, Store store) {
        this.text = text;
        this.dialogs = dialogs;
        this.session = session;
        this.store = store;
        session.opened.then(() -> inCollection = -1);
    }

    public void open(Level level) {
        session.open(store.resume(level));
    }

    /** A level has one game in progress, so a saved game asks before it takes the place of another. */
    public void open(Game saved) {
        List<Turn> inProgress = store.resume(saved.level()).history().turns();
        boolean losesNothing = inProgress.isEmpty()
                || Collections.indexOfSubList(saved.history().turns(), inProgress) == 0;
        if (losesNothing
                || dialogs.ask(
                                "inProgress",
                                text.get("inProgress.heading", saved.level().title()),
                                "replace")
                        .isPresent()) {
            session.open(saved);
            if (!saved.isWon()) {
                store.save(saved);
            }
        }
    }

    /** Opens a file's one level, or lets the player choose among its many. A fault leaves the game as it is. */
    public void offer(String name, List<Entry> entries) {
        if (entries.size() == 1) {
            open(entries.get(0));
            return;
        }
        String heading = Text.plain(name.substring(name.lastIndexOf('/') + 1));
        reading.start(
                new SearchControl(),
                () -> LevelChoice.of(heading, entries),
                choices -> ask(choices, 0).ifPresent(choice -> openOf(choices, choices.indexOf(choice))));
    }

    public void choose() {
        List<LevelChoice> choices = new ArrayList<>(collection);
        choices.addAll(shipped());
        int current = inCollection >= 0 ? inCollection : collection.size() + Math.max(0, inCatalogue());
        ask(choices, current).ifPresent(choice -> {
            List<LevelChoice> home = collection.contains(choice) ? collection : shipped();
            openOf(home, home.indexOf(choice));
        });
    }

    /** Goes to the next level, or with -1 to the one before. Boards with a fault are passed over. */
    public void turn(int way) {
        List<LevelChoice> list = inCollection >= 0 ? collection : shipped();
        int index = (inCollection >= 0 ? inCollection : inCatalogue()) + way;
        while (index >= 0 && index < list.size() && list.get(index).level().isEmpty()) {
            index += way;
        }
        if (index >= 0 && index < list.size()) {
            openOf(list, index);
        } else {
            session.say(Phrase.of(way > 0 ? "said.lastLevel" : "said.firstLevel"));
        }
    }

    private Optional<LevelChoice> ask(List<LevelChoice> choices, int first) {
        return new LevelChooser(text, dialogs, choices, store.scores()).ask(first);
    }

    private void openOf(List<LevelChoice> list, int index) {
        if (open(list.get(index).entry()) && !list.equals(shipped)) {
            collection = list;
            inCollection = index;
        }
    }

    private boolean open(Entry entry) {
        try {
            Entry.Reading read = entry.read();
            open(read.level());
            if (!read.notes().isEmpty()) {
                session.say(Phrase.of("inferred", text.join(read.notes())));
            }
            return true;
        } catch (InputError error) {
            dialogs.refuse(error);
            return false;
        }
    }

    /** Found by the board itself, so it does not matter where the level was opened from. */
    private int inCatalogue() {
        Optional<String> current = Optional.of(session.game().level().fingerprint());
        return IntStream.range(0, shipped().size())
                .filter(i -> shipped().get(i).level().map(Level::fingerprint).equals(current))
                .findFirst()
                .orElse(-1);
    }

    private List<LevelChoice> shipped() {
        if (shipped.isEmpty()) {
            shipped = LevelChoice.shipped(text);
        }
        return shipped;
    }
}
