package hakoiri.ui.editor;

import hakoiri.store.Library;
import hakoiri.store.Store;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.settings.Preferences;
import java.util.Optional;

/**
 * What an editor needs of the window that opens it.
 *
 * @param edited the level of the library that saving replaces
 */
public record EditorContext(
        Text text,
        Dialogs dialogs,
        Preferences preferences,
        Store store,
        LevelComments comments,
        Optional<Library.LibraryFile> edited) {}
