package hakoiri.cli;

import com.google.gson.JsonObject;
import hakoiri.audit.Report;
import hakoiri.puzzle.SymbolGrid;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The output of {@code audit}: a report for a student, or fields for a program. */
record AuditOutput(Terminal terminal) {
    static final List<String> COLUMNS = List.of(
            "file", "status", "algorithm", "metric", "boards", "fault", "line", "message", "heuristic", "level");

    private static final int WIDTH = 100;

    JsonObject fieldsOf(String file, OptionalInt level, Report report) {
        JsonObject json = new JsonObject();
        json.addProperty("file", file);
        json.addProperty("status", report.status().id());
        json.addProperty("algorithm", report.plan().algorithm().id());
        json.addProperty("metric", report.plan().problem().metric().id());
        report.plan().chosenHeuristic().ifPresent(name -> json.addProperty("heuristic", name.id()));
        json.addProperty("boards", report.boards());
        level.ifPresent(number -> json.addProperty("level", number));
        report.fault().ifPresent(fault -> json.addProperty("fault", fault.id()));
        if (report.line() > 0) {
            json.addProperty("line", report.line());
        }
        if (report.status() != Report.Conclusion.SOUND) {
            json.addProperty("message", terminal.fixedText().get(report.message()));
        }
        return json;
    }

    /** Among several logs, a sound one takes only its heading. */
    void print(String file, OptionalInt level, Report report, boolean isAlone) {
        Text text = terminal.text();
        String name =
                level.isPresent() ? text.get("audit.ofLevel", Text.plain(file), level.getAsInt()) : Text.plain(file);
        terminal.print(name + ": " + text.get(report.heading()) + "\n");
        if (!isAlone && report.status() == Report.Conclusion.SOUND) {
            return;
        }
        terminal.print("\n" + wrapped(text.get(report.outcome())));
        for (int index = 0; index < report.sentences().size(); index++) {
            terminal.print("\n" + wrapped(text.get(report.sentences().get(index)))
                    + (index == 0 ? sideBySide(report.exhibits()) : ""));
        }
        printDepths(report.depths());
        terminal.print(isAlone ? "" : "\n");
    }

    private static String wrapped(String sentence) {
        return Text.plain(sentence).replaceAll("(.{1," + WIDTH + "})(?: |$)", "$1\n");
    }

    private String sideBySide(List<Report.Exhibit> exhibits) {
        List<String> lines = new ArrayList<>();
        for (Report.Exhibit exhibit : exhibits) {
            List<String> own = new ArrayList<>(List.of(terminal.text().get(exhibit.caption())));
            own.addAll(rowsOf(exhibit.picture()));
            int width = own.stream().mapToInt(String::length).max().orElseThrow();
            for (int row = 0; row < own.size(); row++) {
                String cell =
                        "    " + own.get(row) + " ".repeat(width - own.get(row).length());
                if (row < lines.size()) {
                    lines.set(row, lines.get(row) + cell);
                } else {
                    lines.add(cell);
                }
            }
        }
        return lines.isEmpty()
                ? ""
                : lines.stream().map(String::stripTrailing).collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static List<String> rowsOf(SymbolGrid picture) {
        List<String> cells = picture.cells().stream()
                .map(cell -> cell.isEmpty() ? "." : Text.plain(cell))
                .toList();
        String format = "%" + cells.stream().mapToInt(String::length).max().orElseThrow() + "s";
        return IntStream.range(0, picture.rows())
                .mapToObj(row -> cells.subList(row * picture.columns(), (row + 1) * picture.columns()).stream()
                        .map(cell -> String.format(format, cell))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private void printDepths(List<Report.DepthCount> depths) {
        if (depths.isEmpty()) {
            return;
        }
        Text text = terminal.text();
        terminal.print("\n");
        printRow(text.get("audit.depth"), text.get("audit.inLog"), text.get("audit.inLevel"), "");
        for (Report.DepthCount count : depths) {
            int surplus = count.inLog() - count.inLevel();
            printRow(
                    text.get("literal", count.depth()),
                    text.get("literal", count.inLog()),
                    text.get("literal", count.inLevel()),
                    surplus == 0 ? "" : text.get("literal", surplus));
        }
    }

    private void printRow(Object... cells) {
        terminal.print(String.format(Locale.ROOT, "%12s  %12s  %12s  %s", cells).stripTrailing() + "\n");
    }
}
