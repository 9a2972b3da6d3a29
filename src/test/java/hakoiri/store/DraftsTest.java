package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    private static final String SAMPLE = "00c0ffee00c0ffee";
    private static final String TEXT = "; For Ana\ntitle: Half done\n\n#####\n#D?.#\n   \nend\n";

    @TempDir
    Path home;

    private Store open() {
        return new Store(new Folders(home, home, home), notice -> {});
    }

    private List<String> abandoned() {
        try (Store store = open()) {
            return store.drafts().abandoned().stream()
                    .flatMap(slot -> slot.text().stream())
                    .toList();
        }
    }

    private Path installSample(long process) throws IOException {
        String sample = Files.readString(Path.of("src/test/resources/draft1", SAMPLE));
        return Files.writeString(
                Files.createDirectories(home.resolve("drafts")).resolve(SAMPLE),
                sample.replace("99999999", Long.toString(process)));
    }

    @Test
    void version1OpensWhole() throws IOException {
        installSample(99_999_999);
        assertThat(abandoned()).containsExactly(TEXT);
    }

    @Test
    void version2OpensWholeAndFindsItsLevelUntilThatChanges() throws IOException {
        Files.copy(
                Path.of("src/test/resources/draft2", SAMPLE),
                Files.createDirectories(home.resolve("drafts")).resolve(SAMPLE));
        try (Store store = open()) {
            Path level = Files.createDirectories(store.library().folder()).resolve("tiny.txt");
            Files.copy(Path.of("src/test/resources/library1/levels/tiny.txt"), level);
            Files.copy(level, level.resolveSibling("a_copy.txt"));
            Drafts.Slot draft = store.drafts().abandoned().get(0);
            assertThat(draft.text()).contains("title: Tiny\n\n####\n#D?#\n");
            assertThat(draft.originalIn(store.library()).map(Library.LibraryFile::file))
                    .contains(level);
            Files.writeString(level, "; Changed by hand\n" + Files.readString(level));
            assertThat(draft.originalIn(store.library())).isEmpty();
        }
    }

    @Test
    void eachEditorKeepsItsLatestTextUntilItIsCleared() {
        try (Store store = open()) {
            Drafts.Slot one = store.drafts().newSlot();
            one.keep("first\n", Optional.empty());
            one.keep(TEXT, Optional.empty());
            store.drafts().newSlot().keep("other\n", Optional.empty());
        }
        assertThat(abandoned()).containsExactlyInAnyOrder(TEXT, "other\n");
        try (Store store = open()) {
            store.drafts().abandoned().forEach(Drafts.Slot::clear);
        }
        assertThat(abandoned()).isEmpty();
    }

    @Test
    void aRunningWindowsDraftIsNotOfferedUnlessItsProcessIdWasUsedAgain() throws IOException {
        Path file = installSample(ProcessHandle.current().parent().orElseThrow().pid());
        assertThat(abandoned()).isEmpty();
        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
        assertThat(abandoned()).containsExactly(TEXT);
    }

    @Test
    void aDamagedDraftIsSetAsideOnce() throws IOException {
        Path file = Files.writeString(installSample(1), "hakoiri draft 1\nend\n");
        assertThat(abandoned()).isEmpty();
        assertThat(abandoned()).isEmpty();
        assertThat(file.resolveSibling(SAMPLE + ".damaged-1")).exists();
    }
}
