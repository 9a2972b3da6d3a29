package hakoiri.ui.editor;

import hakoiri.store.AtomicFile;
import hakoiri.store.Library;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Where the editor's Save writes: to the library, until Save As has chosen a file. */
final class SaveTarget {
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
                .or(() -> item.map(saved -> text.get("editor.inLibrary", saved.title())));
    }

    /** Tells the user where the level is, if it was ever saved. */
    Optional<Phrase> whereSaved() {
        return file.map(chosen -> Phrase.of("said.saved", chosen.toString()))
                .or(() -> item.map(
                        saved -> Phrase.of("editor.savedInLibrary", saved.file().toString())));
    }

    /** Returns whether it was written. If not, the user has been told why. */
    boolean save(String title, String content) {
        if (file.isPresent()) {
            return write(file.get(), content);
        }
        try {
            item = Optional.of(
                    item.isPresent() ? library.replace(item.get(), title, content) : library.add(title, content));
            return true;
        } catch (IOException cause) {
            dialogs.cannotWrite(library.folder(), cause);
            return false;
        }
    }

    boolean saveAs(String title, String content) {
        Optional<Path> chosen = dialogs.askToSave(title, ".txt");
        return chosen.isPresent() && write(chosen.get(), content);
    }

    private boolean write(Path target, String content) {
        try {
            AtomicFile.write(target, content);
            file = Optional.of(target);
            return true;
        } catch (IOException cause) {
            dialogs.cannotWrite(target, cause);
            return false;
        }
    }
}
