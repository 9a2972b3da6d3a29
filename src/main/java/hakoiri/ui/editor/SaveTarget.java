package hakoiri.ui.editor;

import hakoiri.level.LevelTitle;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.AtomicFile;
import hakoiri.store.Library;
import hakoiri.text.FileTrouble;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Dialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Where the editor's Save writes: to the library, until Save As has chosen a file. Saves run in the background, one at a
 * time and in order, because each replaces what the one before it wrote.
 */
final class SaveTarget {
    private record SaveRequest(Optional<Path> chosen, String title, String content, Consumer<Boolean> ended) {}

    private final BackgroundJob writer = BackgroundJob.outlivingWindow();
    /** The first is being written. */
    private final Queue<SaveRequest> requests = new ArrayDeque<>();

    private final Library library;
    private final Dialogs dialogs;
    private Optional<Library.LibraryFile> item;
    private Optional<Path> file = Optional.empty();

    /** Saving replaces the item, if one is given. */
    SaveTarget(Library library, Optional<Library.LibraryFile> item, Dialogs dialogs) {
        this.library = library;
        this.item = item;
        this.dialogs = dialogs;
    }

    /** The name for the title bar. A level that was never saved has none. */
    Optional<String> name(Text text) {
        return file.map(chosen -> String.valueOf(chosen.getFileName()))
                .or(() -> item.map(saved -> text.get("editor.inLibrary", LevelTitle.of(saved.title()))));
    }

    /** Tells the user where the level is, if it was ever saved. */
    Optional<Phrase> whereSaved() {
        return file.map(chosen -> Phrase.of("said.saved", chosen.toString()))
                .or(() -> item.map(
                        saved -> Phrase.of("editor.savedInLibrary", saved.file().toString())));
    }

    /** The level of the library that the next Save replaces. */
    Optional<Library.LibraryFile> replaced() {
        return item.filter(saved -> file.isEmpty());
    }

    boolean isBusy() {
        return !requests.isEmpty();
    }

    /** The event thread later hears whether the text was written. If not, the user has been told why. */
    void save(String title, String content, Consumer<Boolean> ended) {
        enqueue(new SaveRequest(Optional.empty(), title, content, ended));
    }

    /** Like {@link #save}, but nothing happens if the user chooses no file. */
    void saveAs(String title, String content, Consumer<Boolean> ended) {
        dialogs.askToSave(title, ".txt")
                .ifPresent(chosen -> enqueue(new SaveRequest(Optional.of(chosen), title, content, ended)));
    }

    private void enqueue(SaveRequest request) {
        requests.add(request);
        if (requests.size() == 1) {
            start(request);
        }
    }

    private void start(SaveRequest request) {
        Optional<Path> target = request.chosen().or(() -> file);
        Optional<Library.LibraryFile> replaced = item;
        Path place = target.orElse(library.folder());
        writer.<Runnable>start(
                new SearchControl(),
                () -> {
                    try {
                        return write(request, target, replaced);
                    } catch (IOException cause) {
                        return () -> fail(place, FileTrouble.describe(cause));
                    }
                },
                Runnable::run,
                fault -> fail(place, BackgroundJob.describe(fault)));
    }

    /** Runs in the background, and returns what the event thread should do afterwards. */
    private Runnable write(SaveRequest request, Optional<Path> target, Optional<Library.LibraryFile> replaced)
            throws IOException {
        if (target.isPresent()) {
            AtomicFile.write(target.get(), request.content());
            return () -> {
                file = target;
                finish(true);
            };
        }
        Library.LibraryFile written = replaced.isPresent()
                ? library.replace(replaced.get(), request.title(), request.content())
                : library.add(request.title(), request.content());
        return () -> {
            item = Optional.of(written);
            finish(true);
        };
    }

    private void fail(Path place, Phrase reason) {
        dialogs.cannotWrite(place, reason);
        finish(false);
    }

    private void finish(boolean isWritten) {
        SaveRequest finished = requests.remove();
        if (isBusy()) {
            start(requests.element());
        }
        finished.ended().accept(isWritten);
    }
}
