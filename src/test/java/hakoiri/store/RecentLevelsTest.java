package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hakoiri.level.Level;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecentLevelsTest {
    @TempDir
    Path home;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    private Store store() {
        return new Store(new Folders(home, home, home), notice -> notices.add(notice.key()));
    }

    private static RecentLevels.RecentLevel corridor(int length, boolean isPlayed) {
        String wall = "#".repeat(length + 3);
        Level level = Boards.level(wall + "\n#D" + ".".repeat(length) + "S\n" + wall);
        return new RecentLevels.RecentLevel(level.withTitle("L" + length), isPlayed, "");
    }

    private List<String> storedTitles() {
        try (Store store = store()) {
            return store.recent().items().stream()
                    .map(item -> item.level().title())
                    .toList();
        }
    }

    @Test
    void theSampleOpensAndIsWrittenBackTheSame() throws IOException, InputError {
        String sample = Files.readString(Boards.resource("library1/recent"));
        List<RecentLevels.RecentLevel> items = RecentFile.read("recent", sample);
        assertThat(items)
                .extracting(
                        item -> item.level().title(),
                        RecentLevels.RecentLevel::isPlayed,
                        RecentLevels.RecentLevel::recipe)
                .containsExactly(tuple("Random 7", true, "easy 4x4 7"), tuple("My lock", false, ""));
        assertThat(RecentFile.write(items)).isEqualTo(sample);
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        try (Store one = store();
                Store other = store()) {
            one.recent().add(corridor(1, false));
            other.recent().add(corridor(2, false));
            one.recent().add(corridor(3, false));
            one.recent().remove(corridor(1, false).level());
        }
        assertThat(storedTitles()).containsExactlyInAnyOrder("L2", "L3");
    }

    @Test
    void pagingThroughManyLevelsNeverPushesOutAGame() {
        try (Store store = store()) {
            store.recent().add(corridor(1, true));
            store.recent().add(corridor(1, false));
            IntStream.rangeClosed(2, 40).forEach(length -> store.recent().add(corridor(length, false)));
        }
        assertThat(storedTitles())
                .hasSize(RecentLevels.MOST_UNPLAYED + 1)
                .startsWith("L40")
                .endsWith("L1");
    }

    @Test
    void aFileFromANewerVersionIsSetAside() throws IOException {
        Files.writeString(home.resolve("recent"), "hakoiri recent 2\nend\n");
        assertThat(storedTitles()).isEmpty();
        assertThat(home.resolve("recent.newer-1")).exists();
        assertThat(notices).containsExactly("store.newer");
    }

    @Test
    void theListLastsAsLongAsTheWindowIfNothingCanBeWritten() throws IOException {
        Files.createDirectory(home.resolve(".lock"));
        Store store = store();
        store.recent().add(corridor(1, true));
        store.close();
        assertThat(store.recent().items()).hasSize(1);
        assertThat(notices).containsExactly("store.cannotSave");
    }
}
