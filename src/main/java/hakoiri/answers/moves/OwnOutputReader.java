package hakoiri.answers.moves;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.input.Line;
import hakoiri.answers.judge.Claim;
import hakoiri.answers.judge.Interpretation;
import hakoiri.answers.judge.Judge;
import hakoiri.answers.judge.Task;
import hakoiri.answers.judge.Verdict;
import hakoiri.blocks.Cell;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Puzzle;
import hakoiri.store.GameFile;
import hakoiri.store.IllegalMoveError;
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
import java.util.Optional;

/** Judges this program's JSON and saved games. Its text is a list of moves like any other. */
final class OwnOutputReader {
    private final Task task;
    private final Puzzle puzzle;
    private final PieceWords pieces;

    OwnOutputReader(Task task, PieceWords pieces) {
        this.task = task;
        this.pieces = pieces;
        puzzle = task.puzzle();
    }

    /** Nothing, if the file is in neither form. */
    Optional<Interpretation> read(HandIn file) throws IOException {
        String first = file.head().stream()
                .map(Line::text)
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        Optional<Verdict> verdict = GameFile.holdsGame(first + "\n")
                ? Optional.of(ofGame(file))
                : first.strip().startsWith("{") ? file.read(this::ofJson) : Optional.empty();
        return verdict.map(found -> new Interpretation(found, 1, true));
    }

    private Verdict ofGame(HandIn file) throws IOException {
        Game game;
        try {
            game = GameFile.read(file.name(), file.text());
        } catch (InputError error) {
            Verdict.Status status =
                    error instanceof IllegalMoveError ? Verdict.Status.ILLEGAL : Verdict.Status.UNREADABLE;
            return Verdict.of(status, task.problem(), error.place().line(), error.reason());
        }
        Puzzle played = game.puzzle();
        Text words = new Text(Language.ENGLISH);
        if (!LevelWriter.picture(played, played.start(), words)
                .equals(LevelWriter.picture(puzzle, puzzle.start(), words))) {
            return Verdict.unreadable(
                    task.problem(),
                    0,
                    Phrase.of("answer.otherLevel", Text.plain(game.level().title())));
        }
        // The saved level may number its pieces differently, so they are matched by where they start.
        Map<List<Integer>, List<Integer>> byStart = new HashMap<>();
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            byStart.put(puzzle.wording().coordinates(puzzle.start(), piece), List.of(piece));
        }
        Judge judge = new Judge(task);
        for (Move move : Move.group(game.path(), Metric.MOVES)) {
            List<Integer> piece =
                    requireNonNull(byStart.get(played.wording().coordinates(played.start(), move.piece())));
            Claim claim =
                    new MoveClaim(1, puzzle, new Subject(played.wording().nameOf(move.piece()), piece), move.path());
            if (!judge.accepts(claim)) {
                return judge.illegal(claim);
            }
        }
        return judge.verdict();
    }

    /** Other JSON than ours is left to the other readers. */
    private Optional<Verdict> ofJson(Iterator<Line> lines) {
        LineFeed feed = new LineFeed(lines);
        Judge judge = new Judge(task, pieces.groups());
        boolean isOurs = false;
        try (JsonReader json = new JsonReader(feed)) {
            json.beginObject();
            while (!json.nextName().equals("solution")) {
                json.skipValue();
            }
            for (json.beginArray(); json.peek() != JsonToken.END_ARRAY; isOurs = true) {
                int line = feed.line;
                MoveClaim claim = moveOf(JsonParser.parseReader(json).getAsJsonObject(), line);
                if (claim.subject().isUnknown()) {
                    return Optional.of(Verdict.unreadable(
                            task.problem(),
                            line,
                            Phrase.of("answer.noSuchPiece", claim.subject().name())));
                }
                if (!judge.accepts(claim)) {
                    return Optional.of(judge.illegal(claim));
                }
            }
            return Optional.of(judge.verdict());
        } catch (IOException
                | JsonParseException
                | IllegalStateException
                | NumberFormatException
                | UnsupportedOperationException wrong) {
            return isOurs
                    ? Optional.of(Verdict.unreadable(task.problem(), feed.line, Phrase.of("answer.badJson")))
                    : Optional.empty();
        }
    }

    private MoveClaim moveOf(JsonObject move, int line) {
        if (!move.has("piece") || !move.has("path")) {
            throw new JsonParseException("a move needs its piece and its path");
        }
        String name = move.get("piece").getAsString();
        Subject subject = new Subject(Text.plain(InputError.quote(name)), pieces.named(name));
        List<Direction> path = DirectionWords.ofLetters(
                        move.get("path").getAsString().toLowerCase(Locale.ROOT), DirectionWords.ENGLISH_LETTERS)
                .orElseThrow(() -> new JsonParseException("a path is made of U, D, L and R"));
        return new MoveClaim(
                line,
                puzzle,
                move.has("row") && move.has("col")
                        ? subject.at(new Cell(
                                move.get("row").getAsInt() - 1, move.get("col").getAsInt() - 1))
                        : subject,
                path);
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
