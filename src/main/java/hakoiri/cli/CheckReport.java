package hakoiri.cli;

import com.google.gson.JsonObject;
import hakoiri.answers.Marker;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Problem;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The output of {@code check}: a table for people, CSV or JSON. */
final class CheckReport {
    private static final List<String> CSV_COLUMNS = List.of(
            "file", "status", "moves", "slides", "steps", "optimum", "line", "message", "level", "shortest", "games");

    private static final Phrase SHORTEST = Phrase.of("answer.status.shortest");

    private final Terminal terminal;
    private final Text text;
    private final SortedMap<Integer, Problem> levels;
    private final boolean isSet;
    private final String rowFormat;
    private final Map<Phrase, Integer> totals = new HashMap<>();
    private final BitSet answered = new BitSet();

    CheckReport(Terminal terminal, SortedMap<Integer, Problem> levels, boolean isSet, List<String> files) {
        this.isSet = isSet;
        this.terminal = terminal;
        this.levels = levels;
        text = terminal.text();
        int fileWidth = widest(Stream.concat(files.stream(), Stream.of(text.get("cli.checkFile"))));
        int statusWidth = widest(Stream.concat(verdictsInOrder(), Stream.of(Phrase.of("cli.checkVerdict")))
                .map(text::get));
        rowFormat =
                "%1$-" + fileWidth + "s  " + (isSet ? "%2$5s  " : "") + "%3$-" + statusWidth + "s  %4$10s  %5$9s  %6$s";
    }

    private static int widest(Stream<String> cells) {
        return cells.mapToInt(String::length).max().orElseThrow();
    }

    private static Stream<Phrase> verdictsInOrder() {
        return Stream.concat(
                Stream.of(SHORTEST), Stream.of(AnswerVerdict.Status.values()).map(AnswerVerdict.Status::phrase));
    }

    void printHeading() {
        List<String> units = levels.values().stream()
                .map(level -> level.puzzle().wording().unit(level.metric()))
                .distinct()
                .toList();
        printCells(
                text.get("cli.checkFile"),
                text.get("cli.checkLevel"),
                text.get("cli.checkVerdict"),
                text.get(units.size() == 1 ? units.get(0) : "cli.checkLength"),
                text.get("cli.checkOptimum"),
                "");
    }

    void printRow(Marker.Mark mark) {
        AnswerVerdict verdict = mark.verdict();
        String unknown = mark.solved().orElse(null) instanceof SearchResult.Unsolvable ? "-" : "?";
        printCells(
                Text.plain(mark.file()),
                mark.level().isPresent() ? Integer.toString(mark.level().getAsInt()) : "?",
                text.get(verdictOf(mark)),
                verdict.isLegal() ? text.get("literal", verdict.length()) : "",
                verdict.isLegal()
                        ? mark.optimum()
                                .map(length -> text.get("literal", length))
                                .orElse(unknown)
                        : "",
                verdict.remarks().map(text::get).map(Text::plain).orElse(""));
        if (verdict.status() == AnswerVerdict.Status.ILLEGAL) {
            terminal.print(boardOf(verdict, text).indent(4));
        }
        totals.merge(verdictOf(mark), 1, Integer::sum);
        mark.level().ifPresent(answered::set);
    }

    private static Phrase verdictOf(Marker.Mark mark) {
        return mark.isShortest().orElse(false)
                ? SHORTEST
                : mark.verdict().status().phrase();
    }

    private void printCells(Object... cells) {
        terminal.print(String.format(Locale.ROOT, rowFormat, cells).stripTrailing() + "\n");
    }

    /** For a set, how many rows have each verdict, and which levels have no row. */
    void printTotals() {
        if (!isSet) {
            return;
        }
        terminal.print(verdictsInOrder()
                .filter(totals::containsKey)
                .map(verdict -> text.get(verdict) + ": " + totals.get(verdict))
                .collect(Collectors.joining("; ", "\n", "\n")));
        List<String> missing = levels.keySet().stream()
                .filter(level -> !answered.get(level))
                .map(String::valueOf)
                .toList();
        if (!missing.isEmpty()) {
            terminal.say("cli.checkMissing", String.join(", ", missing));
        }
    }

    void printJson(Marker.Mark mark) {
        JsonObject fields = fieldsOf(mark);
        Json.addNotes(fields, mark.verdict().notes(), terminal.fixedText());
        terminal.print(fields + "\n");
    }

    void printCsvHeading() {
        terminal.print(Csv.heading(CSV_COLUMNS));
    }

    void printCsv(Marker.Mark mark) {
        JsonObject fields = fieldsOf(mark);
        List<Phrase> remarks = Stream.concat(mark.verdict().reason().stream(), mark.verdict().notes().stream())
                .toList();
        if (!remarks.isEmpty()) {
            fields.addProperty("message", terminal.fixedText().get(Phrase.joined(remarks)));
        }
        terminal.print(Csv.row(CSV_COLUMNS, fields));
    }

    private JsonObject fieldsOf(Marker.Mark mark) {
        AnswerVerdict verdict = mark.verdict();
        JsonObject json = new JsonObject();
        json.addProperty("file", mark.file());
        json.addProperty("status", verdict.status().id());
        json.addProperty("metric", verdict.problem().metric().id());
        if (verdict.isLegal()) {
            for (Metric metric : Metric.values()) {
                json.addProperty(metric.id(), verdict.counts().in(metric));
            }
        }
        mark.optimum().ifPresent(length -> json.addProperty("optimum", length));
        mark.isShortest().ifPresent(isShortest -> json.addProperty("shortest", isShortest));
        if (isSet) {
            mark.level().ifPresent(level -> json.addProperty("level", level));
        }
        if (verdict.line() > 0) {
            json.addProperty("line", verdict.line());
        }
        verdict.reason()
                .ifPresent(reason ->
                        json.addProperty("message", terminal.fixedText().get(reason)));
        if (verdict.status() == AnswerVerdict.Status.ILLEGAL) {
            json.addProperty("board", boardOf(verdict, terminal.fixedText()));
        }
        json.addProperty("games", verdict.games());
        return json;
    }

    private static String boardOf(AnswerVerdict verdict, Text words) {
        return LevelWriter.picture(verdict.problem().puzzle(), verdict.game().board(), words);
    }
}
