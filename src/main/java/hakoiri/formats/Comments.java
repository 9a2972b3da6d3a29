package hakoiri.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The comments in the text of one level. A level does not hold them, so they are carried beside it, and put back when the
 * level is written anew.
 */
public final class Comments {
    public static final Comments NONE = new Comments("");

    private final String source;

    private Comments(String text) {
        source = text;
    }

    /** The comments of a text that holds one level. */
    public static Comments in(String text) {
        return text.contains("; ") ? new Comments(TextDecoder.normalise(text)) : NONE;
    }

    /** The comments of one board in a file: those among its lines, those above it, and those right below it. */
    static Comments of(SourceLine first, int lastNumber) {
        StringBuilder text = new StringBuilder();
        // Comments that follow another board with no empty line between are that board's.
        boolean isUnderOther = false;
        SourceLine line = SourceLine.allOf("", first.source()).findFirst().orElse(null);
        for (; line != null && line.number() < first.number(); line = line.next()) {
            if (!isBetweenBoards(line)) {
                text.setLength(0);
                isUnderOther = true;
            } else if (!isUnderOther || line.isBlank()) {
                text.append(line.text()).append('\n');
                isUnderOther = false;
            }
        }
        for (; line != null && (line.number() <= lastNumber || line.isComment()); line = line.next()) {
            text.append(line.text()).append('\n');
        }
        // What is left at the end of the file belongs to the last board.
        StringBuilder rest = new StringBuilder();
        for (; line != null && isBetweenBoards(line); line = line.next()) {
            rest.append(line.text()).append('\n');
        }
        return in(text.append(line == null ? rest : "").toString());
    }

    private static boolean isBetweenBoards(SourceLine line) {
        return line.isBlank() || line.isComment();
    }

    public boolean isEmpty() {
        return linesOf(source).stream().noneMatch(SourceLine::isRemark);
    }

    /**
     * Puts the comments into a level's clean notation. Those at the top stay there, and any other goes above the header or
     * the row that it stood above. If that line is gone, it goes above the next one, or to the end.
     */
    public String addTo(String notation) {
        List<SourceLine> lines = linesOf(notation);
        List<String> places = placesOf(lines);
        Map<String, String> above = new HashMap<>();
        List<SourceLine> own = linesOf(source);
        List<String> ownPlaces = placesOf(own);
        int top = (int) own.stream().takeWhile(Comments::isBetweenBoards).count();
        StringBuilder waiting = new StringBuilder();
        for (int i = top; i < own.size(); i++) {
            String place = ownPlaces.get(i);
            if (own.get(i).isRemark()) {
                waiting.append(cleaned(own.get(i)));
            } else if (!place.isEmpty() && places.contains(place)) {
                above.merge(place, waiting.toString(), String::concat);
                waiting.setLength(0);
            }
        }
        StringBuilder text = new StringBuilder();
        own.subList(0, top).stream()
                .dropWhile(line -> !line.isRemark())
                .filter(line -> line.isRemark() || line.text().isEmpty())
                .forEach(line -> text.append(cleaned(line)));
        for (int i = 0; i < lines.size(); i++) {
            text.append(above.getOrDefault(places.get(i), ""))
                    .append(lines.get(i).text())
                    .append('\n');
        }
        return text.append(waiting).toString();
    }

    /** The strict reader knows a comment only at the very start of a line. */
    private static String cleaned(SourceLine line) {
        return line.text().strip() + "\n";
    }

    /** Names each line by its header's key or its row's number. Comments and empty lines have the empty name. */
    private static List<String> placesOf(List<SourceLine> lines) {
        List<String> places = new ArrayList<>();
        String grid = "board";
        int row = 0;
        for (SourceLine line : lines) {
            if (line.isGoal()) {
                grid = "goal";
                row = 0;
            }
            if (isBetweenBoards(line)) {
                places.add("");
            } else if (line.isHeader()) {
                places.add(HeaderParser.keyOf(line));
            } else {
                places.add(grid + " row " + row++);
            }
        }
        return places;
    }

    private static List<SourceLine> linesOf(String text) {
        return SourceLine.allOf("", text).toList();
    }
}
