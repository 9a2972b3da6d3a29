package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither a second window nor a disk that fails for a while loses what was played. Each store stands for a window. */
class LostProgressTest {
    private static final Level CORRIDOR =
            Boards.level("#".repeat(33) + "\n#" + ".".repeat(10) + "D" + ".".repeat(20) + "S\n" + "#".repeat(33));

    @TempDir
    Path home;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    private Store open() {
        Folders folders = new Folders(home.resolve("config"), home.resolve("data"), home.resolve("state"));
        return new Store(folders, notice -> notices.add(notice.key()));
    }

    private Path saveFile(String suffix) {
        return home.resolve("state/games/" + CORRIDOR.fingerprint() + suffix);
    }

    private static Game play(Store store, Game game, Direction direction, int steps) {
        for (int i = 0; i < steps; i++) {
            assertThat(game.play(Turn.of(List.of(new Step(0, direction))))).isTrue();
        }
        store.save(game);
        return game;
    }

    private void playAndQuit(int steps) {
        try (Store store = open()) {
            play(store, store.resume(CORRIDOR), Direction.RIGHT, steps);
        }
    }

    private static void awaitWrites(Store store) {
        store.flush(Duration.ofMinutes(1));
    }

    private static int stepsIn(Path file) throws IOException, InputError {
        return GameFile.read("game", Files.readString(file)).counts().steps();
    }

    /** A folder in the lock file's place makes every write there fail, even for root, until it is deleted. */
    private Path block(String folder) throws IOException {
        Path lock = home.resolve(folder).resolve(".lock");
        Files.deleteIfExists(lock);
        return Files.createDirectories(lock);
    }

    @Test
    void aWindowThatComesBackToALevelGoesOnFromTheOtherWindowsGame() throws IOException, InputError {
        try (Store one = open()) {
            play(one, one.resume(CORRIDOR), Direction.RIGHT, 1);
            awaitWrites(one);
            playAndQuit(13);
            play(one, one.resume(CORRIDOR), Direction.RIGHT, 1);
        }
        assertThat(stepsIn(saveFile(""))).isEqualTo(15);
        assertThat(notices).isEmpty();
    }

    @Test
    void aWindowThatHasWonALevelSeesTheGameThatAnotherBeganSince() {
        try (Store one = open()) {
            play(one, one.resume(CORRIDOR), Direction.RIGHT, 20);
            awaitWrites(one);
            playAndQuit(13);
            assertThat(one.resume(CORRIDOR).counts().steps()).isEqualTo(13);
        }
    }

    @Test
    void aWindowThatStayedOnTheLevelKeepsACopyOfTheOtherWindowsGame() throws IOException, InputError {
        try (Store one = open()) {
            Game stale = one.resume(CORRIDOR);
            playAndQuit(13);
            assertThat(one.peek(CORRIDOR).counts().steps()).isEqualTo(13);
            play(one, stale, Direction.LEFT, 1);
        }
        assertThat(stepsIn(saveFile(""))).isEqualTo(1);
        assertThat(stepsIn(saveFile(".other-1"))).isEqualTo(13);
        assertThat(notices).containsExactly("store.otherGame");
    }

    @Test
    void twoWindowsThatTakeTurnsMakeOneCopyEach() throws IOException, InputError {
        try (Store one = open();
                Store two = open()) {
            Game left = one.resume(CORRIDOR);
            Game right = two.resume(CORRIDOR);
            for (int i = 0; i < 4; i++) {
                play(one, left, Direction.LEFT, 1);
                awaitWrites(one);
                play(two, right, Direction.RIGHT, 2);
                awaitWrites(two);
            }
        }
        assertThat(stepsIn(saveFile(""))).isEqualTo(8);
        assertThat(stepsIn(saveFile(".other-1"))).isEqualTo(4);
        assertThat(saveFile(".other-3")).doesNotExist();
    }

    @Test
    void aWinLeavesTheOtherWindowsGameInProgress() throws IOException, InputError {
        try (Store one = open()) {
            Game stale = play(one, one.resume(CORRIDOR), Direction.LEFT, 1);
            awaitWrites(one);
            playAndQuit(13);
            // This way to the door is not the other window's way, which the win would otherwise include.
            assertThat(stale.play(Turn.of(Collections.nCopies(21, new Step(0, Direction.RIGHT)))))
                    .isTrue();
            assertThat(stale.isWon()).isTrue();
            one.save(stale);
        }
        assertThat(stepsIn(saveFile(""))).isEqualTo(14);
    }

    @Test
    void aWindowThatUndoesItsOwnTurnsOrAdoptsAGameMakesNoCopy() {
        playAndQuit(3);
        try (Store store = open()) {
            Game game = new Game(CORRIDOR);
            store.adopt(game);
            play(store, game, Direction.LEFT, 1);
            awaitWrites(store);
            game.undo();
            play(store, game, Direction.RIGHT, 1);
        }
        assertThat(saveFile(".other-1")).doesNotExist();
        assertThat(notices).isEmpty();
    }

    @Test
    void aSettingThatIsChosenAgainReplacesTheOtherWindowsChoice() {
        try (Store one = open()) {
            one.set("theme", "dark");
            awaitWrites(one);
            try (Store two = open()) {
                two.set("theme", "light");
            }
            one.set("theme", "dark");
        }
        try (Store store = open()) {
            assertThat(store.setting("theme")).contains("dark");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"data", "data/best"})
    void aGameStaysIfItsScoreOrItsBestGameCannotBeWritten(String folder) throws IOException, InputError {
        playAndQuit(19);
        block(folder);
        playAndQuit(1);
        assertThat(stepsIn(saveFile(""))).isEqualTo(19);
        assertThat(notices).containsExactly("store.cannotSave");
    }

    @Test
    void aWinIsWrittenOnceThereIsRoomAgain() throws IOException {
        playAndQuit(19);
        Path obstacle = block("data");
        try (Store store = open()) {
            play(store, store.resume(CORRIDOR), Direction.RIGHT, 1);
            Await.until("the warning", () -> !notices.isEmpty());
            assertThat(store.resume(CORRIDOR).lastTurn()).isEmpty();
            Files.delete(obstacle);
        }
        try (Store store = open()) {
            assertThat(store.scores()).containsKey(CORRIDOR.fingerprint());
            assertThat(store.bestGame(CORRIDOR)).isPresent();
        }
        assertThat(saveFile("")).doesNotExist();
    }

    @Test
    void everyOtherFileIsWrittenOnceThereIsRoomAgain() throws IOException, InputError {
        List<Path> obstacles = List.of(block("state"), block("state/games"));
        try (Store store = open()) {
            play(store, store.resume(CORRIDOR), Direction.RIGHT, 2);
            store.rememberLevel(CORRIDOR);
            store.recent().add(new RecentLevels.RecentLevel(CORRIDOR, true, ""));
            awaitWrites(store);
            for (Path obstacle : obstacles) {
                Files.delete(obstacle);
            }
        }
        assertThat(stepsIn(saveFile(""))).isEqualTo(2);
        try (Store store = open()) {
            assertThat(store.lastLevel().map(Level::fingerprint)).contains(CORRIDOR.fingerprint());
            assertThat(store.recent().items()).hasSize(1);
        }
    }

    /** The link fails the write at its last step, as a full disk does. */
    @Test
    void aSettingIsNotForgottenWhenItsWriteFails() throws IOException {
        Path kept = home.resolve("dotfiles/settings");
        Files.createSymbolicLink(Files.createDirectory(home.resolve("config")).resolve("settings"), kept);
        try (Store store = open()) {
            store.set("theme", "dark");
            Await.until("the warning", () -> !notices.isEmpty());
            Files.createDirectory(home.resolve("dotfiles"));
        }
        assertThat(kept).content().contains("theme dark");
    }
}
