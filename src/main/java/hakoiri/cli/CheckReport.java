package hakoiri.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import hakoiri.answers.Verdict;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Problem;
import hakoiri.solve.SearchResult;
import hakoiri.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The output of {@code check}: a table for people, CSV or JSON. */
final class CheckReport {
    private static final List<String> CSV_COLUMNS =
            List.of("file", "status", "moves", "slides", "steps", "optimum", "line", "message");

    private final Terminal terminal;
    private final Problem problem;
    private final SearchResult solved;
    private final String rowFormat;

    CheckReport(Terminal terminal, Problem problem, SearchResult solved, List<String> files) {
        this.terminal = terminal;
        this.problem = problem;
        this.solved = solved;
        Text text = terminal.text();
        int fileWidth = widest(Stream.concat(files.stream(), Stream.of(text.get("cli.checkFile"))));
        int statusWidth = widest(Stream.concat(
                Stream.of(Verdict.Status.values()).map(status -> text.get(status.phrase())),
                Stream.of(text.get("cli.checkVerdict"))));
        rowFormat = "%-" + fileWidth + "s  %-" + statusWidth + "s  %9s  %9s  %s";
    }

    private static int widest(Stream<String> cells) {
        return cells.mapToInt(String::length).max().orElseThrow();
    }

    void printHeading() {
        Text text = terminal.text();
        printCells(
                text.get("cli.checkFile"),
                text.get("cli.checkVerdict"),
                text.get(problem.puzzle().wording().unit(problem.metric())),
                text.get("cli.checkOptimum"),
                "");
    }

    void printRow(String file, Verdict verdict) {
        Text text = terminal.text();
        printCells(
                Text.plain(file),
                text.get(verdict.status().phrase()),
                verdict.isLegal() ? text.get("literal", verdict.counts().in(problem.metric())) : "",
                verdict.isLegal()
                        ? optimum()
                                .map(length -> text.get("literal", length))
                                .orElse(solved instanceof SearchResult.Unsolvable ? "-" : "?")
                        : "",
                verdict.remarks().map(text::get).map(Text::plain).orElse(""));
        if (verdict.status() == Verdict.Status.ILLEGAL) {
            terminal.print(boardOf(verdict, text).indent(4));
        }
    }

    private void printCells(Object... cells) {
        terminal.print(String.format(Locale.ROOT, rowFormat, cells).stripTrailing() + "\n");
    }

    void printJson(String file, Verdict verdict) {
        JsonObject fields = fieldsOf(file, verdict);
        verdict.note().ifPresent(note -> {
            JsonArray notes = new JsonArray();
            notes.add(terminal.fixedText().get(note));
            fields.add("notes", notes);
        });
        terminal.print(fields + "\n");
    }

    void printCsvHeading() {
        terminal.print(String.join(",", CSV_COLUMNS) + "\n");
    }

    void printCsv(String file, Verdict verdict) {
        // A spreadsheet takes a cell that begins with a sign for a formula. With "./" before it, the name still finds
        // the file.
        boolean isHarmless = !file.isEmpty()
                && (Character.isLetterOrDigit(file.charAt(0)) || file.startsWith("/") || file.startsWith("."));
        JsonObject fields = fieldsOf(isHarmless ? file : "./" + file, verdict);
        if (verdict.reason().isEmpty()) {
            verdict.note()
                    .ifPresent(note ->
                            fields.addProperty("message", terminal.fixedText().get(note)));
        }
        terminal.print(CSV_COLUMNS.stream()
                .map(column -> cellOf(fields.getAsJsonPrimitive(column)))
                .collect(Collectors.joining(",", "", "\n")));
    }

    /** Text is quoted unless it is plain, so that no spreadsheet cuts it at a comma or a semicolon. */
    private static String cellOf(@Nullable JsonPrimitive value) {
        String text = value == null ? "" : Text.plain(value.getAsString());
        return text.matches("[\\w./]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private JsonObject fieldsOf(String file, Verdict verdict) {
        JsonObject json = new JsonObject();
        json.addProperty("file", file);
        json.addProperty("status", verdict.status().id());
        json.addProperty("metric", problem.metric().id());
        if (verdict.isLegal()) {
            Counts counts = verdict.counts();
            for (Metric metric : Metric.values()) {
                json.addProperty(metric.id(), counts.in(metric));
            }
        }
        optimum().ifPresent(length -> json.addProperty("optimum", length));
        if (verdict.line() > 0) {
            json.addProperty("line", verdict.line());
        }
        verdict.reason()
                .ifPresent(reason ->
                        json.addProperty("message", terminal.fixedText().get(reason)));
        if (verdict.status() == Verdict.Status.ILLEGAL) {
            json.addProperty("board", boardOf(verdict, terminal.fixedText()));
        }
        return json;
    }

    private String boardOf(Verdict verdict, Text text) {
        return LevelWriter.picture(problem.puzzle(), verdict.board(), text);
    }

    private Optional<Integer> optimum() {
        return solved.found().map(MoveSequence::length);
    }
}
