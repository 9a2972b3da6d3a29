package hakoiri.answers.moves;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.blocks.Cell;
import hakoiri.level.LevelTitle;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Puzzle;
import hakoiri.store.GameFile;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads this program's JSON and saved games. Its text is a list of moves like any other. */
public final class OwnOutputReader {
    /** Hears what the file holds. */
    public interface OutputListener {
        /** A solution begins, which may have no moves. */
        void solution(int line);

        void move(int line, WrittenMove move);

        void noSolution();
    }

    private final Puzzle puzzle;
    private final PieceWords pieces;
    private final OutputListener listener;
    private boolean isOurs;

    public OwnOutputReader(Puzzle puzzle, PieceWords pieces, OutputListener listener) {
        this.puzzle = puzzle;
        this.pieces = pieces;
        this.listener = listener;
    }

    /**
     * Whether the file was in one of these forms. If not, the listener has heard nothing.
     *
     * @throws InputError for a saved game that is damaged, or of another level
     */
    public boolean read(HandIn file) throws IOException, InputError {
        String first = file.head().stream()
                .map(Line::text)
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        if (GameFile.holdsGame(first + "\n")) {
            readGame(file.name(), GameFile.read(file.name(), file.text()));
            return true;
        }
        return first.strip().startsWith("{") && file.read(this::readJson);
    }

    private void readGame(String name, Game game) throws InputError {
        Puzzle played = game.puzzle();
        Text words = new Text(Language.ENGLISH);
        if (!LevelWriter.picture(played, played.start(), words)
                .equals(LevelWriter.picture(puzzle, puzzle.start(), words))) {
            throw InputError.Place.wholeOf(name)
                    .error(
                            "answer.otherLevel",
                            LevelTitle.of(Text.plain(game.level().title())));
        }
        // The saved level may number its pieces differently, so they are matched by where they start.
        Map<List<Integer>, List<Integer>> byStart = new HashMap<>();
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            byStart.put(puzzle.wording().coordinates(puzzle.start(), piece), List.of(piece));
        }
        listener.solution(1);
        for (Move move : Move.group(game.path(), Metric.MOVES)) {
            List<Integer> piece =
                    requireNonNull(byStart.get(played.wording().coordinates(played.start(), move.piece())));
            PieceName exactly = new PieceName(played.wording().nameOf(move.piece()), piece, piece, -1, true);
            listener.move(1, new PathMove(exactly, null, arrowsOf(move.letters())));
        }
    }

    private static String arrowsOf(String letters) {
        return letters.replace('U', '↑').replace('D', '↓').replace('L', '←').replace('R', '→');
    }

    /** Other JSON than ours is left to be read as text. A file may have a result on each line. */
    private boolean readJson(Iterator<Line> lines) {
        LineFeed feed = new LineFeed(lines);
        try (JsonReader json = new JsonReader(feed)) {
            json.setStrictness(Strictness.LENIENT);
            while (json.peek() == JsonToken.BEGIN_OBJECT) {
                readResult(json, feed);
            }
        } catch (IOException
                | JsonParseException
                | IllegalStateException
                | NumberFormatException
                | UnsupportedOperationException wrong) {
            if (isOurs) {
                listener.move(feed.line, WrittenMove.unreadable(Phrase.of("answer.badJson")));
            }
        }
        return isOurs;
    }

    private void readResult(JsonReader json, LineFeed feed) throws IOException {
        for (json.beginObject(); json.hasNext(); ) {
            String field = json.nextName();
            if (field.equals("solution")) {
                readSolution(json, feed);
            } else if (!field.equals("status") || json.peek() != JsonToken.STRING) {
                json.skipValue();
            } else if (json.nextString().equals("unsolvable")) {
                isOurs = true;
                listener.noSolution();
            }
        }
        json.endObject();
    }

    private void readSolution(JsonReader json, LineFeed feed) throws IOException {
        json.beginArray();
        if (json.hasNext() && json.peek() != JsonToken.BEGIN_OBJECT) {
            throw new JsonParseException("a move is an object");
        }
        int line = feed.line;
        WrittenMove first = json.hasNext() ? moveOf(JsonParser.parseReader(json).getAsJsonObject()) : null;
        isOurs = true;
        listener.solution(line);
        if (first != null) {
            listener.move(line, first);
        }
        while (json.peek() != JsonToken.END_ARRAY) {
            line = feed.line;
            listener.move(line, moveOf(JsonParser.parseReader(json).getAsJsonObject()));
        }
        json.endArray();
    }

    private WrittenMove moveOf(JsonObject move) {
        String path = move.has("path") ? move.get("path").getAsString().toUpperCase(Locale.ROOT) : "";
        if (!move.has("piece") || !path.matches("[UDLR]++")) {
            throw new JsonParseException("a move needs its piece, and a path of U, D, L and R");
        }
        WrittenCell from = move.has("row") && move.has("col")
                ? new WrittenCell(
                        new Cell(move.get("row").getAsInt(), move.get("col").getAsInt()), 0, true, true)
                : null;
        return new PathMove(pieces.named(move.get("piece").getAsString()), from, arrowsOf(path));
    }

    /** The JSON reader does not tell its line, but it is on the last one that it was given. */
    private static final class LineFeed extends Reader {
        private final Iterator<Line> lines;
        private Reader current = Reader.nullReader();
        private int line;

        LineFeed(Iterator<Line> lines) {
            this.lines = lines;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = current.read(buffer, offset, length);
            if (count >= 0 || !lines.hasNext()) {
                return count;
            }
            Line next = lines.next();
            line = next.number();
            current = new StringReader(next.isCut() ? next.text() : next.text() + "\n");
            return current.read(buffer, offset, length);
        }

        @Override
        public void close() {
            // The lines belong to the caller.
        }
    }
}
