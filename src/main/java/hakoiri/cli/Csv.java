package hakoiri.cli;

import com.google.gson.JsonObject;
import hakoiri.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Tables for a spreadsheet, with the fields of the JSON. */
final class Csv {
    private Csv() {}

    static String heading(List<String> columns) {
        return String.join(",", columns) + "\n";
    }

    /** A spreadsheet takes a cell that begins with a sign for a formula. With "./" before it, a file's name still finds the file. */
    static String row(List<String> columns, JsonObject fields) {
        String file = fields.get("file").getAsString();
        boolean isHarmless = !file.isEmpty()
                && (Character.isLetterOrDigit(file.charAt(0)) || file.startsWith("/") || file.startsWith("."));
        return columns.stream()
                .map(column -> column.equals("file") && !isHarmless
                        ? "./" + file
                        : fields.has(column) ? fields.get(column).getAsString() : "")
                .map(Csv::quoted)
                .collect(Collectors.joining(",", "", "\n"));
    }

    /** Text is quoted unless it is plain, so that no spreadsheet cuts it at a comma or a semicolon. */
    private static String quoted(String value) {
        String cell = Text.plain(value);
        return cell.matches("[\\w./]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }
}
