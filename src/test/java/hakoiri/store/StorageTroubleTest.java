package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.testing.Boards;
import hakoiri.testing.LockHolder;
import hakoiri.testing.StartsProcess;
import hakoiri.text.FileTrouble;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTroubleTest {
    private static final Level MAZE = Boards.shipped("labirinto");

    @TempDir
    Path home;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    private Store open() {
        Folders folders = new Folders(home.resolve("config"), home.resolve("data"), home.resolve("state"));
        return new Store(folders, notice -> notices.add(Boards.ENGLISH.get(notice)));
    }

    /** Makes a move, and returns whether it was written. */
    private static boolean play(Store store, Direction direction) {
        Game game = store.resume(MAZE);
        assertThat(game.play(Turn.of(List.of(new Step(0, direction))))).isTrue();
        store.save(game);
        store.flush(Duration.ofMinutes(1));
        return !store.hasUnwrittenWork();
    }

    @Test
    void eachTroubleIsReportedOnceAndAgainAfterARecovery() throws IOException {
        Files.createDirectories(home.resolve("config/settings"));
        Path obstacle = Files.createDirectories(home.resolve("state/games/.lock"));
        try (Store store = open()) {
            assertThat(notices).singleElement().asString().contains("could not be read", "settings");
            assertThat(play(store, Direction.RIGHT)).isFalse();
            assertThat(play(store, Direction.DOWN)).isFalse();
            assertThat(notices).hasSize(2).last().asString().contains("may not be saved", "games");
            Files.delete(obstacle);
            assertThat(play(store, Direction.DOWN)).isTrue();
            Files.delete(obstacle);
            Files.createDirectory(obstacle);
            assertThat(play(store, Direction.DOWN)).isFalse();
            assertThat(notices).hasSize(3).last().isEqualTo(notices.get(1));
        }
    }

    @Test
    void aFullDiskIsOneTroubleHoweverManyFilesItAffects() {
        Warnings warnings = new Warnings((file, reason) -> reason, notice -> notices.add(Boards.ENGLISH.get(notice)));
        warnings.failed(home.resolve("data/scores"), new IOException("full"));
        warnings.failed(home.resolve("state/last"), new IOException("full"));
        warnings.failed(home.resolve("state/last"), new IOException("over quota"));
        assertThat(notices).containsExactly("full", "over quota");
    }

    @Test
    void settingsThatCannotBeWrittenAreNoLostWork() throws IOException {
        Files.createDirectories(home.resolve("config/.lock"));
        try (Store store = open()) {
            store.set("theme", "dark");
            assertThat(play(store, Direction.RIGHT)).isTrue();
            assertThat(notices).hasSize(1);
        }
    }

    @Test
    @StartsProcess
    void aLockThatAnotherProcessKeepsIsReportedAndTheGameIsWrittenLater() throws IOException {
        try (Store store = open()) {
            LockHolder other = new LockHolder(home.resolve("state/games"));
            try (other) {
                assertThat(play(store, Direction.RIGHT)).isFalse();
            }
            assertThat(notices).singleElement().asString().contains("another program has locked");
            assertThat(play(store, Direction.DOWN)).isTrue();
        }
    }

    @Test
    void aLevelTooLargeToReadBackIsNotPutInTheLibrary() {
        try (Store store = open()) {
            String text = "; A comment\n".repeat(6000) + LevelWriter.write(MAZE);
            assertThatThrownBy(() -> store.library().add("Long", text)).isInstanceOf(FileTrouble.Refusal.class);
            assertThat(store.library().items()).isEmpty();
        }
    }
}
