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
 * Keeps the settings, games and scores between runs. It holds changes in memory and writes them on a background
 * thread, so play never waits for a write, and continues if one fails.
 */
public final class Store implements AutoCloseable {
    private static final int SECONDS_TO_FINISH = 5;

    private final Folders folders;
    private final StoredFiles files;
    private final BestGames bestGames;
    private final Library library;
    private final RecentLevels recent;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Store::daemon);
    /** The pending write of each file. A file that changes again before it is written is written only once. */
    private final Map<Path, Runnable> pendingWrites = new ConcurrentHashMap<>();

    private final Map<String, History> games = new HashMap<>();
    private final Map<String, Score> scores = new ConcurrentHashMap<>();
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, String> unsavedSettings = new ConcurrentHashMap<>();

    /** Reads the settings. A notice reports a damaged file or a failed write, and may be sent on any thread. */
    public Store(Folders folders, Consumer<Phrase> notices) {
        this.folders = folders;
        files = new StoredFiles(notices);
        bestGames = new BestGames(folders, files);
        library = new Library(folders.data().resolve("levels"), notices);
        recent = new RecentLevels(folders.state().resolve("recent"), files, this::scheduleWrite);
        files.read(settingsFile(), TableFiles::readSettings).ifPresent(settings::putAll);
    }

    public Library library() {
        return library;
    }

    public RecentLevels recent() {
        return recent;
    }

    public Optional<String> setting(String key) {
        return Optional.ofNullable(settings.get(key));
    }

    public void set(String key, String value) {
        if (!value.equals(settings.put(key, value))) {
            unsavedSettings.put(key, value);
            scheduleWrite(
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
        scheduleWrite(
                lastFile(),
                () -> files.change(
                        lastFile(), GameFile::read, old -> Optional.of(GameFile.write(new Game(level).history()))));
    }

    /** The game in progress on this board, or a new one. */
    public Game resume(Level level) {
        String fingerprint = level.fingerprint();
        return Optional.ofNullable(games.get(fingerprint))
                .or(() -> files.read(gameFile(fingerprint), gameParser(fingerprint))
                        .map(Game::history))
                .flatMap(saved -> Game.replay(new History(level, saved.turns(), saved.done(), saved.aids())))
                .orElseGet(() -> new Game(level));
    }

    /** Saves a game in progress. For a won game, it records the score and deletes the saved game. */
    public void save(Game game) {
        String fingerprint = game.level().fingerprint();
        Path file = gameFile(fingerprint);
        boolean isWon = game.isWon();
        History history = isWon ? new Game(game.level()).history() : game.history();
        games.put(fingerprint, history);
        if (isWon) {
            bestGames.offer(fingerprint, game);
            scheduleWrite(bestGames.fileOf(fingerprint), () -> bestGames.write(fingerprint, gameParser(fingerprint)));
            scores.merge(fingerprint, game.score(), Store::better);
            scheduleWrite(
                    scoresFile(),
                    () -> files.change(
                            scoresFile(),
                            TableFiles::readScores,
                            stored -> Optional.of(TableFiles.writeScores(mergeScores(stored)))));
        }
        scheduleWrite(
                file,
                () -> files.change(
                        file,
                        gameParser(fingerprint),
                        old -> isWon ? Optional.empty() : Optional.of(GameFile.write(history))));
    }

    /** The best game that has been won on this board. A score from before games were kept has none. */
    public Optional<Game> bestGame(Level level) {
        String fingerprint = level.fingerprint();
        return bestGames.read(fingerprint, gameParser(fingerprint));
    }

    /** The best score of each level, by fingerprint. Scores that other windows have saved are included. */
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

    private static StoredFiles.Parser<Game> gameParser(String fingerprint) {
        return (name, text) -> {
            Game game = GameFile.read(name, text);
            if (!game.level().fingerprint().equals(fingerprint)) {
                throw new InputError(InputError.Place.wholeOf(name), Phrase.of("stored.damaged"));
            }
            return game;
        };
    }

    private synchronized void scheduleWrite(Path file, Runnable write) {
        if (pendingWrites.put(file, write) == null && !writer.isShutdown()) {
            writer.execute(() -> requireNonNull(pendingWrites.remove(file)).run());
        }
    }

    /** Waits a few seconds at most for the pending writes. */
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
