package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.play.Aid;
import hakoiri.play.Game;
import hakoiri.play.Guide;
import hakoiri.play.Score;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.testing.Boards;
import hakoiri.testing.Pipes;
import hakoiri.testing.StartsProcess;
import hakoiri.xdg.BaseDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
    private static final Level MAZE = Boards.shipped("labirinto");
    private static final Turn RIGHT = Turn.of(List.of(new Step(0, Direction.RIGHT)));

    @TempDir
    Path home;

    private final List<String> notices = new CopyOnWriteArrayList<>();

    private Store open() {
        return new Store(Folders.of(Map.of("HOME", home.toString())), notice -> notices.add(notice.key()));
    }

    private void play(Level level, Turn turn) {
        try (Store store = open()) {
            Game game = store.resume(level);
            game.play(turn);
            store.save(game);
        }
    }

    private Path saveOf(Level level) {
        return home.resolve(".local/state/hakoiri/games/" + level.fingerprint());
    }

    private static Game won(Level level) {
        Game game = new Game(level);
        game.play(Turn.of(Boards.solution(level).steps()));
        return game;
    }

    @Test
    void aSaveBelongsToTheBoardAndNotToItsTitle() {
        play(MAZE, RIGHT);
        try (Store store = open()) {
            assertThat(store.resume(MAZE.withTitle("Other")).counts().steps()).isEqualTo(1);
            assertThat(store.resume(Boards.level(LevelWriter.write(MAZE).replace("#.#.S", "#...S")))
                            .counts()
                            .steps())
                    .isZero();
        }
    }

    @Test
    void aWonLevelStartsAfreshAndKeepsItsBestScore() {
        List<Step> shortest = Boards.solution(MAZE).steps();
        play(MAZE, Turn.of(shortest));
        play(MAZE, Turn.of(List.of(new Step(0, Direction.RIGHT), new Step(0, Direction.LEFT))));
        play(MAZE, Turn.of(shortest));
        try (Store store = open()) {
            assertThat(store.resume(MAZE).lastTurn()).isEmpty();
            assertThat(store.scores())
                    .isEqualTo(Map.of(MAZE.fingerprint(), new Score(11, Aid.NONE, OptionalInt.of(3))));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "game 1, game 3, newer",
        "move 1R, move 1U, damaged",
        "move 1R, move 9R, damaged",
        "done 1, done 7, damaged",
        "end, '', damaged",
        "#D., #.D, damaged",
        "hakoiri, x, damaged"
    })
    void aFileThatIsNotUnderstoodIsKeptAsideAndReportedOnce(String good, String bad, String why) throws IOException {
        play(MAZE, RIGHT);
        String spoilt = Files.readString(saveOf(MAZE)).replace(good, bad);
        Files.writeString(saveOf(MAZE), spoilt);
        play(MAZE, RIGHT);
        try (Store store = open()) {
            assertThat(store.resume(MAZE).counts().steps()).isEqualTo(1);
        }
        assertThat(notices).containsExactly("store." + why);
        assertThat(Path.of(saveOf(MAZE) + "." + why + "-1")).hasContent(spoilt);
    }

    @Test
    void aNewerFileThatAppearsDuringPlayIsNotOverwritten() throws IOException {
        Path scores =
                Files.createDirectories(home.resolve(".local/share/hakoiri")).resolve("scores");
        try (Store store = open()) {
            Files.writeString(scores, "hakoiri scores 3\nmore\nend\n");
            store.save(won(MAZE));
        }
        assertThat(Path.of(scores + ".newer-1")).content().contains("more");
    }

    /** A file in the way stops root as well, which permissions do not. */
    @Test
    void aHomeThatCannotBeWrittenGivesOneWarningForEachObstacleAndPlayGoesOn() throws IOException {
        Files.createFile(home.resolve(".local"));
        Files.createFile(home.resolve(".config"));
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("r-x------"));
        try (Store store = open()) {
            Game game = store.resume(MAZE);
            game.play(RIGHT);
            store.save(game);
            store.set("theme", "dark");
            store.save(won(Boards.shipped("nivel_1")));
            assertThat(store.resume(MAZE).counts().steps()).isEqualTo(1);
            assertThat(store.scores()).hasSize(1);
        }
        assertThat(notices).containsExactly("store.cannotSave", "store.cannotSave");
    }

    @Test
    void theFoldersThatAreMadeArePrivateAndTheOthersAreLeftAlone() throws IOException {
        Path existing = Files.createDirectory(home.resolve(".local"));
        Files.setPosixFilePermissions(existing, PosixFilePermissions.fromString("rwxr-xr-x"));
        try (Store store = open()) {
            store.set("theme", "dark");
            store.save(won(MAZE));
            store.library().add("Mine", LevelWriter.write(MAZE));
        }
        try (Stream<Path> all = Files.walk(home)) {
            List<Path> folders = all.skip(1).filter(Files::isDirectory).toList();
            assertThat(folders).contains(home.resolve(".config"), home.resolve(".local/share/hakoiri/levels"));
            for (Path folder : folders) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                        .as(folder.toString())
                        .isEqualTo(folder.equals(existing) ? "rwxr-xr-x" : "rwx------");
            }
        }
    }

    @Test
    void withoutAHomeTheWarningSaysSo() {
        Path nowhere = BaseDirectory.NO_HOME.resolve("hakoiri");
        try (Store store = new Store(new Folders(nowhere, nowhere, nowhere), notice -> notices.add(notice.key()))) {
            store.rememberLevel(MAZE);
        }
        assertThat(notices).containsExactly("store.noHome");
    }

    @Test
    @StartsProcess
    void aStoredFileThatIsAPipeIsNeitherWaitedForNorReplaced() throws IOException, InterruptedException {
        Path pipe = Pipes.create(
                Files.createDirectories(home.resolve(".config/hakoiri")).resolve("settings"));
        try (Store store = open()) {
            store.set("theme", "dark");
        }
        assertThat(Pipes.isPipe(pipe)).isTrue();
        assertThat(notices).containsExactly("store.cannotSave");
    }

    @Test
    void twoWindowsKeepEachOthersScoresAndSettings() {
        try (Store one = open();
                Store two = open()) {
            for (int i = 1; i <= 6; i++) {
                (i % 2 == 0 ? one : two).save(won(Boards.shipped("nivel_" + i)));
            }
            one.set("theme", "dark");
            two.set("speed", "9");
        }
        try (Store store = open()) {
            assertThat(store.scores()).hasSize(6);
            assertThat(List.of(store.setting("theme"), store.setting("speed")))
                    .containsExactly(Optional.of("dark"), Optional.of("9"));
        }
    }

    /** These files stand for what users have on their disks. Never change them: add a folder for each new version. */
    @Test
    void whatVersionOneWroteStillOpens() throws IOException {
        copySample("version1");
        try (Store store = new Store(new Folders(home, home, home), notice -> notices.add(notice.key()))) {
            Game game = store.resume(Boards.shipped("nivel_1"));
            assertThat(List.of(
                            game.counts().steps(),
                            game.history().turns().size(),
                            game.history().done()))
                    .containsExactly(2, 5, 4);
            assertThat(game.history().aids())
                    .containsExactly(new Aid(2, Optional.empty()), Aid.NONE.with(Guide.SOLVER));
            assertThat(store.lastLevel().map(Level::title)).contains("Rodas");
            assertThat(store.scores())
                    .containsEntry(MAZE.fingerprint(), new Score(13, new Aid(1, Optional.empty()), OptionalInt.of(2)))
                    .containsEntry(Boards.shipped("rodas").fingerprint(), new Score(8, Aid.NONE.with(Guide.SOLVER)));
            assertThat(store.setting("theme")).contains("dark");
            assertThat(Stream.of(MAZE, Boards.shipped("rodas")).map(level -> starsOf(level, store)))
                    .containsExactly(2, 1);
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void whatVersionTwoWroteStillOpens() throws IOException {
        copySample("version2");
        try (Store store = new Store(new Folders(home, home, home), notice -> notices.add(notice.key()))) {
            assertThat(store.resume(Boards.shipped("nivel_1")).history().aids())
                    .containsExactly(Aid.NONE.withHint().with(Guide.MOVES_LEFT), Aid.NONE.with(Guide.MAP));
            assertThat(starsOf(MAZE.withPar(OptionalInt.empty()), store)).isEqualTo(3);
            assertThat(store.scores())
                    .containsEntry(
                            Boards.shipped("rodas").fingerprint(),
                            new Score(8, Aid.NONE.with(Guide.REVIEW), OptionalInt.of(1)));
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void aParThatIsFoundLaterGivesStarsButTakesNone() throws IOException {
        copySample("version1");
        Level unrated = MAZE.withPar(OptionalInt.empty());
        Game game = new Game(unrated);
        game.play(Turn.of(Boards.solution(MAZE).steps()));
        game.noteAid(Aid::withHint);
        try (Store store = new Store(new Folders(home, home, home), notice -> {})) {
            // Against so low a par, both the sample's score and the new one would have one star.
            store.learnPar(unrated, OptionalInt.of(5));
            store.save(game, OptionalInt.of(5));
            assertThat(store.scores()).containsEntry(MAZE.fingerprint(), new Score(11, game.aid(), OptionalInt.of(2)));

            game.noteAid(hinted -> Aid.NONE);
            store.save(game);
            assertThat(starsOf(unrated, store)).isEqualTo(2);
            store.learnPar(unrated, MAZE.par());
            assertThat(starsOf(unrated, store)).isEqualTo(3);
        }
    }

    private static int starsOf(Level level, Store store) {
        return store.scores().get(level.fingerprint()).stars(level.par());
    }

    private void copySample(String name) throws IOException {
        Path sample = Boards.resource(name);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, home.resolve(sample.relativize(file)));
            }
        }
    }

    @Test
    void theXdgVariablesAreHonouredUnlessTheyAreRelative() {
        assertThat(Folders.of(Map.of("HOME", "/h", "XDG_CONFIG_HOME", "/c", "XDG_DATA_HOME", "relative")))
                .isEqualTo(new Folders(
                        Path.of("/c/hakoiri"), Path.of("/h/.local/share/hakoiri"), Path.of("/h/.local/state/hakoiri")));
    }
}
