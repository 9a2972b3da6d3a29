package hakoiri.ui.session;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.store.Folders;
import hakoiri.store.Store;
import hakoiri.testing.Await;
import hakoiri.ui.settings.Preferences;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The window's model without a window, in a home folder of its own. */
abstract class WindowModelFixture {
    @TempDir
    Path home;

    Store store;
    WindowModel model;

    void open(Level level) {
        store = new Store(Folders.of(Map.of("HOME", home.toString())), notice -> {});
        model = read(() -> new WindowModel(store, new Preferences(store), new Game(level)));
    }

    @AfterEach
    void close() {
        GuiActionRunner.execute(model::close);
        store.close();
    }

    static <T> T read(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    static void await(String what, Callable<Boolean> condition) {
        Await.until(what, () -> read(condition));
    }
}
