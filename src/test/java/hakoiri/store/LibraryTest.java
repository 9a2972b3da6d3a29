package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    private static final String SHORT = "title: Mine\n\n####\n#D.S\n####\n";
    private static final String LONG = "title: Mine\n\n#####\n#D..S\n#####\n";

    @TempDir
    Path folder;

    private Library library() {
        return new Library(folder, notice -> {});
    }

    @Test
    void theSampleOpens() throws InputError {
        Library sample = new Library(Boards.resource("library1/levels"), notice -> {});
        assertThat(sample.items()).extracting(Library.LibraryFile::title).containsExactly("Tiny");
        assertThat(sample.items().get(0).read().par()).hasValue(2);
    }

    @Test
    void twoLevelsOfOneTitleAreBothKept() throws IOException {
        library().add("Mine", SHORT);
        library().add("Mine", LONG);
        assertThat(library().items()).extracting(Library.LibraryFile::text).containsExactly(SHORT, LONG);
    }

    @Test
    void aTitleIsNeverAPath() throws IOException {
        assertThat(library().add("../Mãe/", SHORT).file()).isEqualTo(folder.resolve("mae.txt"));
        assertThat(library().add("娘", SHORT).file()).isEqualTo(folder.resolve("level.txt"));
    }

    @Test
    void savingReplacesALevelUnlessAnotherWindowHasChangedIt() throws IOException {
        Library.LibraryFile seenByBoth = library().add("Mine", SHORT);
        library().replace(seenByBoth, "Mine", LONG);
        assertThat(library().items()).extracting(Library.LibraryFile::text).containsExactly(LONG);
        library().replace(seenByBoth, "Mine", SHORT);
        assertThat(library().items()).extracting(Library.LibraryFile::text).containsExactly(LONG, SHORT);
    }

    @Test
    void aLevelIsNotRemovedIfAnotherWindowHasChangedIt() throws IOException, InputError {
        Library.LibraryFile seenByBoth = library().add("Mine", SHORT);
        Library.LibraryFile changed = library().replace(seenByBoth, "Mine", LONG);
        assertThatThrownBy(() -> library().remove(seenByBoth)).isInstanceOf(InputError.class);
        assertThat(changed.file()).hasContent(LONG);
        library().remove(changed);
        library().remove(seenByBoth);
        assertThat(library().items()).isEmpty();
    }

    @Test
    void aFaultyFileIsListedAndLeftAlone() throws IOException {
        // The importer would accept this board, which has no wall drawn.
        Files.writeString(folder.resolve("guess.txt"), "d.s\n");
        Files.writeString(folder.resolve("several.txt"), SHORT + "\n" + LONG);
        Files.write(folder.resolve("huge.txt"), new byte[100_000]);
        library().add("Mine", SHORT);
        List<Library.LibraryFile> items = library().items();
        assertThat(items)
                .extracting(Library.LibraryFile::title)
                .containsExactly("guess.txt", "huge.txt", "Mine", "several.txt");
        for (int faulty : List.of(0, 1, 3)) {
            assertThatThrownBy(items.get(faulty)::read).isInstanceOf(InputError.class);
            assertThat(items.get(faulty).file()).exists();
        }
    }
}
