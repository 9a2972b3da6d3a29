package hakoiri.answers;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Puzzle;
import hakoiri.store.GameFile;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the moves in this program's JSON and saved games. Its text is a list of moves like any other. */
final class OwnOutputReader {
    private OwnOutputReader() {}

    /** Nothing, if the text is in neither form. */
    static Optional<Answer> read(String name, String text, Puzzle puzzle, PieceWords pieces) throws InputError {
        if (GameFile.holdsGame(text)) {
            return Optional.of(ofGame(name, GameFile.read(name, text), puzzle));
        }
        return text.stripLeading().startsWith("{") && text.contains("\":")
                ? Optional.of(ofJson(name, text, pieces))
                : Optional.empty();
    }

    private static Answer ofGame(String name, Game game, Puzzle puzzle) throws InputError {
        Puzzle played = game.puzzle();
        Text words = new Text(Language.ENGLISH);
        if (!LevelWriter.picture(played, played.start(), words)
                .equals(LevelWriter.picture(puzzle, puzzle.start(), words))) {
            throw InputError.Place.wholeOf(name)
                    .error("answer.otherLevel", Text.plain(game.level().title()));
        }
        // The saved level may number its pieces differently, so they are matched by where they start.
        Map<List<Integer>, List<Integer>> byStart = new HashMap<>();
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            byStart.put(puzzle.wording().coordinates(puzzle.start(), piece), List.of(piece));
        }
        List<Claim> claims = new ArrayList<>();
        for (Move move : Move.group(game.path(), Metric.MOVES)) {
            List<Integer> piece =
                    byStart.getOrDefault(played.wording().coordinates(played.start(), move.piece()), List.of());
            List<MoveClaim.Run> runs =
                    move.path().stream().map(way -> new MoveClaim.Run(way, 1)).toList();
            claims.add(new MoveClaim(1, played.wording().nameOf(move.piece()), piece, List.of(), runs));
        }
        return new Answer(claims, Optional.empty(), true);
    }

    private static Answer ofJson(String name, String text, PieceWords pieces) throws InputError {
        List<Claim> claims = new ArrayList<>();
        // The reader does not tell its line, so the lines of the moves' opening braces are counted beside it.
        Iterator<Integer> lines = linesOfObjects(text).iterator();
        int line = 0;
        try (JsonReader json = new JsonReader(new StringReader(text))) {
            json.beginObject();
            while (!json.nextName().equals("solution")) {
                json.skipValue();
            }
            for (json.beginArray(); json.hasNext(); ) {
                line = lines.hasNext() ? lines.next() : line;
                claims.add(moveOf(JsonParser.parseReader(json).getAsJsonObject(), line, pieces));
            }
        } catch (IOException
                | JsonParseException
                | IllegalStateException
                | NumberFormatException
                | UnsupportedOperationException wrong) {
            throw new InputError.Place(name, line, 1, "").error("answer.badJson");
        }
        return new Answer(claims, Optional.empty(), true);
    }

    private static List<Integer> linesOfObjects(String text) {
        List<Integer> lines = new ArrayList<>();
        int solution = text.indexOf("\"solution\"");
        for (int i = 0, line = 1; i < text.length(); i++) {
            line += text.charAt(i) == '\n' ? 1 : 0;
            if (i > solution && text.charAt(i) == '{') {
                lines.add(line);
            }
        }
        return lines;
    }

    private static Claim moveOf(JsonObject move, int line, PieceWords pieces) {
        if (!move.has("piece") || !move.has("path")) {
            throw new JsonParseException("a move needs its piece and its path");
        }
        String name = move.get("piece").getAsString();
        List<Integer> place = move.has("row") && move.has("col")
                ? List.of(move.get("row").getAsInt(), move.get("col").getAsInt())
                : List.of();
        List<MoveClaim.Run> runs = DirectionWords.ENGLISH
                .ofLetters(move.get("path").getAsString().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new JsonParseException("a path is made of U, D, L and R"));
        return new MoveClaim(line, Text.plain(InputError.quote(name)), pieces.named(name), place, runs);
    }
}
