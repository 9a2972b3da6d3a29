package hakoiri.store;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.play.History;
import hakoiri.play.Turn;
import hakoiri.text.Phrase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The game in progress on each level. The file is authoritative, since another window may change it at any time. A game is
 * held in memory only until it is written, and turns that this window has never seen are never destroyed.
 */
final class GamesInProgress {
    private record Save(History history, boolean isWon) {}

    private final Path folder;
    private final StoredFiles files;
    private final WriteQueue writes;
    private final Consumer<Phrase> notices;
    private final Map<String, Save> unwritten = new ConcurrentHashMap<>();

    /** The turns that each file held when this window last resumed or wrote it. Any others are another window's. */
    private final Map<String, List<Turn>> known = new ConcurrentHashMap<>();

    GamesInProgress(Path folder, StoredFiles files, WriteQueue writes, Consumer<Phrase> notices) {
        this.folder = folder;
        this.files = files;
        this.writes = writes;
        this.notices = notices;
    }

    /** The level's game, or a new one. Reading another window's game does not make this window its owner. */
    Game peek(Level level) {
        String fingerprint = level.fingerprint();
        Save own = unwritten.get(fingerprint);
        Optional<History> latest = own == null
                ? files.read(folder.resolve(fingerprint), GameFile.parserFor(fingerprint))
                        .map(Game::history)
                : Optional.of(own.history()).filter(history -> !own.isWon());
        return latest.flatMap(saved -> Game.replay(new History(level, saved.turns(), saved.done(), saved.aids())))
                .orElseGet(() -> new Game(level));
    }

    /** The level's game, or a new one, which later saves will replace. */
    Game resume(Level level) {
        String fingerprint = level.fingerprint();
        boolean comesFromFile = !unwritten.containsKey(fingerprint);
        Game game = peek(level);
        if (comesFromFile) {
            known.put(fingerprint, game.history().turns());
        }
        return game;
    }

    /** Writes the game. If it is won, its file is removed instead, as soon as the win is safe elsewhere. */
    void save(Game game, BooleanSupplier isWinSafe) {
        String fingerprint = game.level().fingerprint();
        Save save = new Save(game.history(), game.isWon());
        unwritten.put(fingerprint, save);
        writes.add(folder.resolve(fingerprint), () -> {
            boolean isDone = save.isWon()
                    ? isWinSafe.getAsBoolean() && remove(fingerprint, save.history())
                    : write(fingerprint, save.history());
            if (isDone) {
                known.put(fingerprint, save.isWon() ? List.of() : save.history().turns());
                unwritten.remove(fingerprint, save);
            }
            return isDone;
        });
    }

    /** Another window's game stays, and is then the level's game in progress. */
    private boolean remove(String fingerprint, History won) {
        return files.change(
                folder.resolve(fingerprint),
                GameFile.parserFor(fingerprint),
                stored -> unseenGame(fingerprint, stored, won).map(GameFile::write));
    }

    private boolean write(String fingerprint, History own) {
        List<Path> copies = new ArrayList<>();
        boolean isWritten = files.change(folder.resolve(fingerprint), GameFile.parserFor(fingerprint), stored -> {
            Optional<History> other = unseenGame(fingerprint, stored, own);
            if (other.isPresent()) {
                copies.add(keepCopy(fingerprint, other.get()));
            }
            return Optional.of(GameFile.write(own));
        });
        if (isWritten) {
            copies.forEach(file -> notices.accept(Phrase.of("store.otherGame", file.toString())));
        }
        return isWritten;
    }

    /** The stored game, if another window wrote it and it has turns that this window's game lacks. */
    private Optional<History> unseenGame(String fingerprint, Optional<Game> stored, History own) {
        return stored.map(Game::history)
                .filter(history -> !history.turns().equals(known.get(fingerprint)) && !own.continues(history));
    }

    /** An earlier copy of the same game is replaced, so two windows that take turns do not make a file each time. */
    private Path keepCopy(String fingerprint, History other) throws IOException {
        for (int number = 1; ; number++) {
            Path copy = folder.resolve(fingerprint + ".other-" + number);
            if (!Files.exists(copy)
                    || files.read(copy, GameFile.parserFor(fingerprint))
                            .filter(earlier -> other.continues(earlier.history()))
                            .isPresent()) {
                AtomicFile.write(copy, GameFile.write(other));
                return copy;
            }
        }
    }
}
