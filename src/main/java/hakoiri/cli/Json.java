package hakoiri.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import hakoiri.formats.Entry;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.Limit;
import hakoiri.search.limits.Outcome;
import hakoiri.solve.Analysis;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.solve.ShortestSolutions;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The output of the commands for a program: one object on one line. Fields may be added, but never removed. */
final class Json {
    private Json() {}

    static String of(SolveReport result, List<Phrase> notes, Text text) {
        JsonObject json = new JsonObject();
        json.addProperty("title", result.title());
        json.addProperty("status", result.outcome().status().id());
        addGrounds(json, result, text);
        json.addProperty("algorithm", result.plan().algorithm().id());
        if (result.plan().algorithm().usesHeuristic()) {
            json.addProperty("heuristic", result.plan().heuristicName().id());
            if (result.plan().weight() != 1) {
                json.addProperty("weight", result.plan().weight());
            }
        }
        json.addProperty("metric", result.problem().metric().id());
        Optional<MoveSequence> line = result.outcome().found();
        if (line.isPresent()) {
            Counts counts = line.get().counts();
            for (Metric metric : Metric.values()) {
                json.addProperty(metric.id(), counts.in(metric));
            }
        }
        json.addProperty("boards", result.progress().stored());
        json.addProperty("expanded", result.progress().expanded());
        json.addProperty(
                "millis", BigDecimal.valueOf(result.progress().elapsed().toNanos() / 1000, 3));
        if (line.isPresent()) {
            json.add("solution", moves(result.problem().puzzle(), line.get()));
        }
        addNotes(json, notes, text);
        return json + "\n";
    }

    /** The fields that go with the status. */
    private static void addGrounds(JsonObject json, SolveReport result, Text text) {
        SearchResult outcome = result.outcome();
        Phrase message = ResultText.of(result.problem(), outcome);
        if (outcome instanceof SearchResult.Solved solved) {
            json.addProperty("optimal", solved.optimal());
        } else if (outcome instanceof SearchResult.Limited limited) {
            addLimit(json, limited.limit(), message, text);
            json.addProperty("atLeast", limited.atLeast());
        } else if (outcome instanceof SearchResult.Cancelled cancelled) {
            json.addProperty("limit", "interrupted");
            json.addProperty("message", text.get(message));
            json.addProperty("atLeast", cancelled.atLeast());
        } else {
            json.addProperty("message", text.get(message));
        }
    }

    static void addNotes(JsonObject json, List<Phrase> notes, Text text) {
        if (!notes.isEmpty()) {
            JsonArray array = new JsonArray();
            notes.forEach(note -> array.add(text.get(note)));
            json.add("notes", array);
        }
    }

    /** One entry for each run of one piece, whatever the metric. */
    private static JsonArray moves(Puzzle puzzle, MoveSequence line) {
        JsonArray moves = new JsonArray();
        Position position = line.from();
        for (Move move : Move.group(line.steps(), Metric.MOVES)) {
            JsonObject json = piece(puzzle, position, move.piece());
            json.addProperty("path", move.letters());
            moves.add(json);
            position = puzzle.play(position, move.steps()).orElseThrow();
        }
        return moves;
    }

    static String ofInvalid(String title, String message) {
        JsonObject json = new JsonObject();
        json.addProperty("title", title);
        json.addProperty("status", "invalid");
        json.addProperty("message", message);
        return json + "\n";
    }

    static String ofAnalysis(Entry.Reading reading, Problem problem, Outcome<Analysis> outcome, Text text) {
        JsonObject json = new JsonObject();
        json.addProperty("title", reading.level().title());
        json.addProperty("metric", problem.metric().id());
        json.addProperty("status", Analysis.statusOf(outcome).id());
        if (outcome instanceof Outcome.Limited<Analysis> limited) {
            addLimit(json, limited.limit(), ResultText.of(limited.limit()), text);
        }
        outcome.result().ifPresent(analysis -> {
            Optional<Position> hardest = analysis.hardest().map(Analysis.Hardest::position);
            json.addProperty("reachable", analysis.reachable());
            json.addProperty("winning", analysis.winning());
            json.addProperty(
                    "shortest",
                    analysis.shortest().isPresent() ? analysis.shortest().getAsInt() : null);
            addSolutions(json, problem, analysis.solutions());
            json.addProperty(
                    "hardest",
                    analysis.hardest().map(Analysis.Hardest::distance).orElse(null));
            json.addProperty(
                    "hardestId", hardest.map(problem.puzzle().ids()::idOf).orElse(null));
            json.addProperty(
                    "hardestBoard",
                    hardest.map(position -> LevelWriter.picture(problem.puzzle(), position, text))
                            .orElse(null));
            JsonArray depths = new JsonArray();
            analysis.boardsPerDepth().forEach(depths::add);
            json.add("boardsPerDepth", depths);
        });
        addNotes(json, reading.notes(), text);
        return json + "\n";
    }

    private static void addSolutions(JsonObject json, Problem problem, Optional<ShortestSolutions> solutions) {
        json.addProperty(
                "solutions", solutions.map(found -> found.count().toString()).orElse("0"));
        json.add(
                "stillPieces",
                solutions.map(found -> pieces(problem, found.stillPieces())).orElse(null));
        json.add(
                "stillInstead",
                solutions.map(found -> pieces(problem, found.stillInstead())).orElse(null));
    }

    private static JsonArray pieces(Problem problem, List<Integer> pieces) {
        JsonArray array = new JsonArray();
        pieces.forEach(piece -> array.add(piece(problem.puzzle(), problem.from(), piece)));
        return array;
    }

    private static JsonObject piece(Puzzle puzzle, Position position, int piece) {
        List<Integer> place = puzzle.wording().coordinates(position, piece);
        JsonObject json = new JsonObject();
        json.addProperty("piece", puzzle.wording().nameOf(piece));
        json.addProperty("row", place.get(0));
        json.addProperty("col", place.get(1));
        return json;
    }

    private static void addLimit(JsonObject json, Limit limit, Phrase message, Text text) {
        json.addProperty("limit", limit.name().toLowerCase(Locale.ROOT));
        json.addProperty("message", text.get(message));
    }
}
