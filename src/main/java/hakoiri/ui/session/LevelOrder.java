package hakoiri.ui.session;

import hakoiri.formats.Entry;
import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.store.Library;
import hakoiri.text.Phrase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the open level stands among others: in a file of boards that the user opened, the library or the catalogue. */
public final class LevelOrder {
    /** A file of several boards. */
    public record File(String name, List<Entry> entries) {}

    private final Library library;
    private Optional<Path> libraryFile = Optional.empty();
    private @Nullable File file;
    private OptionalInt indexInFile = OptionalInt.empty();
    private volatile List<Catalogue.ShippedLevel> catalogue = List.of();

    LevelOrder(Library library) {
        this.library = library;
    }

    /**
     * The open level's file in the library: the one that it was opened from, or else one with its title and board. A
     * shipped level that was opened as such has none.
     */
    public Optional<Library.LibraryFile> inLibrary(Level open) {
        if (libraryFile.isEmpty() && (indexInFile.isPresent() || indexInCatalogue(open) >= 0)) {
            return Optional.empty();
        }
        return library.items().stream()
                .filter(item -> libraryFile.map(item.file()::equals).orElse(true) && item.holds(open))
                .findFirst();
    }

    /** The file from which a board was last opened. The chooser goes on offering it after the player has left it. */
    public Optional<File> file() {
        return Optional.ofNullable(file);
    }

    /** Which board of the file is open, if one is. */
    public OptionalInt indexInFile() {
        return indexInFile;
    }

    Optional<LevelPlace> placeInFile() {
        return file().filter(any -> indexInFile.isPresent())
                .map(open -> new LevelPlace(
                        Phrase.literal(Level.defaultTitle(open.name(), 0, 1)),
                        indexInFile.getAsInt() + 1,
                        open.entries().size(),
                        Map.of()));
    }

    /** The shipped levels. They are read when first wanted, so that the window opens sooner. Any thread may ask. */
    public List<Catalogue.ShippedLevel> catalogue() {
        if (catalogue.isEmpty()) {
            catalogue = Catalogue.items();
        }
        return catalogue;
    }

    /** Found by the board itself, so it does not matter where the level was opened from. It is -1 for any other level. */
    public int indexInCatalogue(Level level) {
        return indexIn(catalogue(), level);
    }

    static int indexIn(List<Catalogue.ShippedLevel> items, Level level) {
        String fingerprint = level.fingerprint();
        return IntStream.range(0, items.size())
                .filter(index -> items.get(index).level().fingerprint().equals(fingerprint))
                .findFirst()
                .orElse(-1);
    }

    void enterFile(File opened, int index) {
        file = opened;
        indexInFile = OptionalInt.of(index);
    }

    void enterLibrary(Library.LibraryFile item) {
        libraryFile = Optional.of(item.file());
    }

    void leave() {
        indexInFile = OptionalInt.empty();
        libraryFile = Optional.empty();
    }
}
