package hakoiri.store;

import static java.util.Objects.requireNonNullElse;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.play.Aid;
import hakoiri.play.Game;
import hakoiri.play.History;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Step;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes a saved game: the level in the clean notation, then the turns. A game is accepted only if all of
 * its turns replay under the rules.
 */
public final class GameFile {
    private static final String KIND = "game";
    private static final String LEVEL_PREFIX = "|";
    private static final Pattern ROW = Pattern.compile("(move|jump|restart|aid|done)(?: (.+))?");
    private static final Pattern MOVE = Pattern.compile("([1-9][0-9]{0,3})([UDLR]+)");
    private static final Pattern AID = Pattern.compile("aid " + AidField.PATTERN);
    private static final Pattern DONE = Pattern.compile("done ([0-9]{1,9})");

    private GameFile() {}

    public static boolean holdsGame(String text) {
        return StoredFormat.holds(KIND, text);
    }

    public static String write(History history) {
        List<String> body = new ArrayList<>();
        LevelWriter.write(history.level()).lines().forEach(line -> body.add((LEVEL_PREFIX + " " + line).strip()));
        for (Turn turn : history.turns()) {
            StringBuilder row = new StringBuilder(turn.fromStart() ? "jump" : "move");
            for (Move move : Move.group(turn.steps(), Metric.MOVES)) {
                row.append(' ').append(move.piece() + 1).append(move.letters());
            }
            body.add(turn.isRestart() ? "restart" : row.toString());
        }
        for (Aid aid : history.aids()) {
            body.add("aid " + AidField.write(aid));
        }
        body.add("done " + history.done());
        // A game is handed in and shared, so it claims no newer version than it needs.
        int version =
                history.aids().stream().mapToInt(AidField::versionFor).max().orElse(1);
        return StoredFormat.wrap(KIND, version, body);
    }

    public static Game read(String name, String text) throws InputError {
        List<StoredFormat.BodyLine> rows = StoredFormat.unwrap(KIND, name, text);
        Game replayed = new Game(levelOf(name, rows));
        List<Aid> aids = new ArrayList<>();
        int done = Integer.MAX_VALUE;
        for (StoredFormat.BodyLine row :
                rows.stream().dropWhile(GameFile::isLevel).toList()) {
            Matcher words = row.match(ROW);
            switch (words.group(1)) {
                case "aid" -> aids.add(AidField.read(row.match(AID)));
                case "done" -> done = Integer.parseInt(row.match(DONE).group(1));
                default -> {
                    if (!replayed.play(turnOf(row, words, replayed.position().pieces()))) {
                        throw new IllegalMoveError(row.place());
                    }
                }
            }
        }
        return Game.replay(new History(replayed.level(), replayed.history().turns(), done, aids))
                .orElseThrow(() -> rows.get(rows.size() - 1).damaged());
    }

    /** Reads only a game of the level that has this fingerprint. */
    static StoredFiles.Parser<Game> parserFor(String fingerprint) {
        return (name, text) -> {
            Game game = read(name, text);
            if (!game.level().fingerprint().equals(fingerprint)) {
                throw new InputError(InputError.Place.wholeOf(name), Phrase.of("stored.damaged"));
            }
            return game;
        };
    }

    private static boolean isLevel(StoredFormat.BodyLine row) {
        return row.text().startsWith(LEVEL_PREFIX);
    }

    private static Level levelOf(String name, List<StoredFormat.BodyLine> rows) throws InputError {
        // The empty first line replaces "hakoiri game 1", so that errors give the line numbers of the file.
        StringBuilder notation = new StringBuilder("\n");
        rows.stream()
                .takeWhile(GameFile::isLevel)
                .forEach(row ->
                        notation.append(row.text().replaceFirst("^. ?", "")).append('\n'));
        List<Level> levels = NotationReader.read(name, notation.toString());
        if (levels.size() > 1) {
            throw rows.get(0).damaged();
        }
        return levels.get(0);
    }

    private static Turn turnOf(StoredFormat.BodyLine row, Matcher words, int pieces) throws InputError {
        if (row.text().equals("restart")) {
            return Turn.RESTART;
        }
        List<Step> steps = new ArrayList<>();
        for (String word : requireNonNullElse(words.group(2), "").split(" ", -1)) {
            Matcher move = MOVE.matcher(word);
            if (!move.matches()
                    || Integer.parseInt(move.group(1)) > pieces
                    || words.group(1).equals("restart")) {
                throw row.damaged();
            }
            for (int i = move.start(2); i < word.length(); i++) {
                steps.add(new Step(
                        Integer.parseInt(move.group(1)) - 1,
                        Direction.ofLetter(word.charAt(i)).orElseThrow()));
            }
        }
        return new Turn(words.group(1).equals("jump"), steps);
    }
}
