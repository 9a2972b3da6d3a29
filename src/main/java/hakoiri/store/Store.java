package hakoiri.store;

import static java.util.Objects.requireNonNull;

import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.History;
import hakoiri.play.Score;
import hakoiri.text.Phrase;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The program's memory. It answers from what it holds, and writes on a thread of its own, so play never waits for the
 * disk and goes on when the disk fails.
 */
public final class Store implements AutoCloseable {
    private static final int SECONDS_TO_FINISH = 5;

    private final Folders folders;
    private final StoredFiles files;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Store::daemon);
    /** What waits to be written. A file that changes again meanwhile is written once. */
    private final Map<Path, Runnable> waiting = new ConcurrentHashMap<>();

    private final Map<String, History> games = new HashMap<>();
    private final Map<String, Score> scores = new ConcurrentHashMap<>();
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, String> unsavedSettings = new ConcurrentHashMap<>();

    /** Notices, of a file set aside or a disk that cannot be written, may come on any thread. */
    public Store(Folders folders, Consumer<Phrase> notices) {
        this.folders = folders;
        files = new StoredFiles(notices);
        files.read(settingsFile(), TableFiles::readSettings).ifPresent(settings::putAll);
    }

    public Optional<String> setting(String key) {
        return Optional.ofNullable(settings.get(key));
    }

    public void set(String key, String value) {
        if (!value.equals(settings.put(key, value))) {
            unsavedSettings.put(key, value);
            later(
                    settingsFile(),
                    () -> files.change(settingsFile(), TableFiles::readSettings, this::withUnsavedSettings));
        }
    }

    private Optional<String> withUnsavedSettings(Optional<Map<String, String>> stored) {
        Map<String, String> merged = new TreeMap<>(stored.orElse(Map.of()));
        Map.copyOf(unsavedSettings).forEach((key, value) -> {
            merged.put(key, value);
            unsavedSettings.remove(key, value);
        });
        return Optional.of(TableFiles.writeSettings(merged));
    }

    /** The level that was open last, even if its file is gone. */
    public Optional<Level> lastLevel() {
        return files.read(lastFile(), GameFile::read).map(Game::level);
    }

    public void rememberLevel(Level level) {
        later(
                lastFile(),
                () -> files.change(
                        lastFile(), GameFile::read, old -> Optional.of(GameFile.write(new Game(level).history()))));
    }

    /** The game in progress on this board, or a new one. */
    public Game resume(Level level) {
        String fingerprint = level.fingerprint();
        return Optional.ofNullable(games.get(fingerprint))
                .or(() -> files.read(gameFile(fingerprint), gameOn(fingerprint)).map(Game::history))
                .flatMap(saved -> Game.replay(new History(level, saved.turns(), saved.done(), saved.aids())))
                .orElseGet(() -> new Game(level));
    }

    /** Keeps a game for later. A won one leaves only its score. */
    public void save(Game game) {
        String fingerprint = game.level().fingerprint();
        Path file = gameFile(fingerprint);
        boolean isWon = game.isWon();
        History history = isWon ? new Game(game.level()).history() : game.history();
        games.put(fingerprint, history);
        if (isWon) {
            scores.merge(fingerprint, game.score(), Store::better);
            later(
                    scoresFile(),
                    () -> files.change(
                            scoresFile(),
                            TableFiles::readScores,
                            stored -> Optional.of(TableFiles.writeScores(mergeScores(stored)))));
        }
        later(
                file,
                () -> files.change(
                        file,
                        gameOn(fingerprint),
                        old -> isWon ? Optional.empty() : Optional.of(GameFile.write(history))));
    }

    /** The best score of each level by its fingerprint, with those of other windows. */
    public Map<String, Score> scores() {
        return mergeScores(files.read(scoresFile(), TableFiles::readScores));
    }

    private Map<String, Score> mergeScores(Optional<Map<String, Score>> stored) {
        stored.orElse(Map.of()).forEach((level, score) -> scores.merge(level, score, Store::better));
        return new TreeMap<>(scores);
    }

    private static Score better(Score old, Score fresh) {
        return fresh.beats(old) ? fresh : old;
    }

    private static StoredFiles.Parser<Game> gameOn(String fingerprint) {
        return (name, text) -> {
            Game game = GameFile.read(name, text);
            if (!game.level().fingerprint().equals(fingerprint)) {
                throw new InputError(InputError.Place.wholeOf(name), Phrase.of("stored.damaged"));
            }
            return game;
        };
    }

    private synchronized void later(Path file, Runnable write) {
        if (waiting.put(file, write) == null && !writer.isShutdown()) {
            writer.execute(() -> requireNonNull(waiting.remove(file)).run());
        }
    }

    /** Finishes writing. */
    @Override
    public void close() {
        synchronized (this) {
            writer.shutdown();
        }
        try {
            writer.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private Path settingsFile() {
        return folders.config().resolve("settings");
    }

    private Path scoresFile() {
        return folders.data().resolve("scores");
    }

    private Path lastFile() {
        return folders.state().resolve("last");
    }

    private Path gameFile(String fingerprint) {
        return folders.state().resolve("games").resolve(fingerprint);
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "store");
        thread.setDaemon(true);
        return thread;
    }
}
