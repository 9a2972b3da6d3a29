package hakoiri.store;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.History;
import hakoiri.play.Score;
import hakoiri.play.Turn;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.text.Phrase;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Keeps the settings, games and scores between runs. It holds a change in memory until a background thread has written
 * it, so play never waits for a write, and continues if one fails.
 */
public final class Store implements AutoCloseable {
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(5);

    private final WriteQueue writes = new WriteQueue(RETRY_PAUSE);
    private final StoredFiles files;
    private final GamesInProgress games;
    private final Library library;
    private final RecentLevels recent;
    private final Drafts drafts;
    private final MergedFile<Game> last;
    private final MergedFile<Map<String, Score>> scores;
    private final MergedFile<Map<String, String>> settings;
    private final Path bestFolder;

    /** These change at every start, and hold none of the player's work. */
    private final Set<Path> conveniences;

    private final Map<String, MergedFile<Game>> bestGames = new ConcurrentHashMap<>();

    /** The settings are read only once, so a change in another window does not restyle this one. */
    private final Map<String, String> ownSettings;

    /** Reads the settings. A notice reports a file that was set aside or a failed write, and may be sent on any thread. */
    public Store(Folders folders, Consumer<Phrase> notices) {
        files = new StoredFiles(notices);
        games = new GamesInProgress(folders.state().resolve("games"), files, writes, notices);
        library = new Library(folders.data().resolve("levels"), notices);
        recent = new RecentLevels(merged(folders.state().resolve("recent"), RecentFile::read, RecentFile::write));
        drafts = new Drafts(folders.state().resolve("drafts"), files, writes);
        Path lastFile = folders.state().resolve("last");
        Path settingsFile = folders.config().resolve("settings");
        conveniences = Set.of(lastFile, settingsFile);
        last = merged(lastFile, GameFile::read, game -> GameFile.write(game.history()));
        scores = merged(folders.data().resolve("scores"), TableFiles::readScores, TableFiles::writeScores);
        settings = merged(settingsFile, TableFiles::readSettings, TableFiles::writeSettings);
        bestFolder = folders.data().resolve("best");
        ownSettings = new HashMap<>(settings.read().orElse(Map.of()));
    }

    private <T> MergedFile<T> merged(Path file, StoredFiles.Parser<T> parser, Function<T, String> printer) {
        return new MergedFile<>(file, parser, printer, files, writes);
    }

    public Library library() {
        return library;
    }

    public RecentLevels recent() {
        return recent;
    }

    public Drafts drafts() {
        return drafts;
    }

    public Optional<String> setting(String key) {
        return Optional.ofNullable(ownSettings.get(key));
    }

    /** A value that this window has already is written too, since another window may have changed the file. */
    public void set(String key, String value) {
        ownSettings.put(key, value);
        settings.change(putting(key, value, (old, fresh) -> fresh));
    }

    /** The level that was open last, even if its file is gone. */
    public Optional<Level> lastLevel() {
        return last.read().map(Game::level);
    }

    public void rememberLevel(Level level) {
        last.change(old -> new Game(level));
    }

    /** The game in progress on this board, or a new one, to be played on and saved. */
    public Game resume(Level level) {
        return games.resume(level);
    }

    /** The same game as {@link #resume} gives, only to be looked at. */
    public Game peek(Level level) {
        return games.peek(level);
    }

    /** Lets a game from elsewhere take the place of its level's game in progress. A won one earns no score. */
    public void adopt(Game game) {
        games.resume(game.level());
        if (!game.isWon()) {
            save(game);
        }
    }

    public void save(Game game) {
        save(game, game.level().par());
    }

    /**
     * Saves a game in progress. For a won game, it writes the score with the stars that this par gives, and the best game,
     * and then deletes the save.
     */
    public void save(Game game, OptionalInt par) {
        MergedFile<Game> best = bestGameFile(game.level());
        if (game.isWon()) {
            award(game.level(), game.score(), par);
            withoutUndone(game)
                    .ifPresent(won -> best.change(stored -> stored.filter(
                                    old -> old.isWon() && !won.score().beats(old.score()))
                            .orElse(won)));
        }
        games.save(game, () -> scores.isSaved() && best.isSaved());
    }

    /** A par that a search has found may give the level's best score another star. It never takes one away. */
    public void learnPar(Level level, OptionalInt par) {
        Score best = scores().get(level.fingerprint());
        if (best != null && best.awardedAgainst(par, 0).stars(par) > best.stars(level.par())) {
            award(level, best, par);
        }
    }

    private void award(Level level, Score score, OptionalInt par) {
        scores.change(putting(
                level.fingerprint(),
                score.awardedAgainst(par, 0),
                (old, fresh) -> (fresh.beats(old) ? fresh : old).awardedAgainst(par, old.stars(level.par()))));
    }

    private static Optional<Game> withoutUndone(Game won) {
        List<Turn> turns = Move.group(won.path(), Metric.MOVES).stream()
                .map(move -> Turn.of(move.steps()))
                .toList();
        return Game.replay(new History(won.level(), turns, turns.size(), List.of(won.aid())));
    }

    /** The best game that has been won on this board. A score from before games were kept has none. */
    public Optional<Game> bestGame(Level level) {
        return bestGameFile(level).read().filter(Game::isWon);
    }

    private MergedFile<Game> bestGameFile(Level level) {
        return bestGames.computeIfAbsent(
                level.fingerprint(),
                fingerprint -> merged(
                        bestFolder.resolve(fingerprint),
                        GameFile.parserFor(fingerprint),
                        game -> GameFile.write(game.history())));
    }

    /** The best score of each level, by fingerprint. Scores that other windows have saved are included. */
    public Map<String, Score> scores() {
        return new TreeMap<>(scores.read().orElse(Map.of()));
    }

    private static <V> MergedFile.Change<Map<String, V>> putting(String key, V value, BinaryOperator<V> choice) {
        return stored -> {
            Map<String, V> table = new TreeMap<>(stored.orElse(Map.of()));
            table.merge(key, value, choice);
            return table;
        };
    }

    /** Whether a game, a score or a level is still only in memory. */
    public boolean hasUnwrittenWork() {
        return !conveniences.containsAll(writes.pendingFiles());
    }

    /** Tries whatever is not written yet, and waits a few seconds at most. Returns whether all work is then on disk. */
    public boolean writeNow() {
        writes.flush();
        return !hasUnwrittenWork();
    }

    /** Waits until every change so far has been written or has failed, or until the time-out. */
    void flush(Duration timeout) {
        writes.flush(timeout);
    }

    /** Tries once more whatever is not written yet, and waits a few seconds at most. */
    @Override
    public void close() {
        writes.close();
    }
}
