package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;

/** Cuts a file into the texts of its boards. Empty lines part them, except in a list that has a board on each line. */
final class BoardTextSplitter {
    /** The shortest board that is written on one line in a list. */
    private static final int SHORTEST_LINE = 9;

    /** How many lines of a paragraph are tried, to learn whether it is such a list. */
    private static final int SAMPLED_LINES = 3;

    private BoardTextSplitter() {}

    static List<BoardText> split(Source source) {
        List<BoardText> boards = new ArrayList<>();
        List<InputError.Place> pending = new ArrayList<>();
        List<List<InputError.Place>> paragraphs = paragraphsOf(source);
        for (int index = 0; index < paragraphs.size(); index++) {
            List<InputError.Place> paragraph = paragraphs.get(index);
            pending.addAll(paragraph);
            if (isList(paragraph)) {
                addList(pending, paragraph, boards);
                pending.clear();
            } else if (index + 1 == paragraphs.size() || !goesOn(paragraph, paragraphs.get(index + 1))) {
                add(new BoardText(pending), boards);
                pending.clear();
            }
        }
        return boards;
    }

    private static List<List<InputError.Place>> paragraphsOf(Source source) {
        List<List<InputError.Place>> paragraphs = new ArrayList<>();
        boolean isAfterBreak = true;
        int number = 0;
        for (String text : source.text().lines().toList()) {
            InputError.Place line = new InputError.Place(source.name(), ++number, 1, text);
            if (text.isBlank()) {
                isAfterBreak = true;
            } else if (!isPassedOver(text)) {
                if (isAfterBreak || (startsWith(line, "title:") && BoardText.isHeader(line))) {
                    paragraphs.add(new ArrayList<>());
                }
                paragraphs.get(paragraphs.size() - 1).add(line);
                isAfterBreak = false;
            }
        }
        return paragraphs;
    }

    /** Comments, Markdown fences, and what a spreadsheet adds: its {@code sep=} line and rows of only separators. */
    private static boolean isPassedOver(String text) {
        String line = text.strip();
        return (line.startsWith("; ") && line.indexOf(';', 1) < 0)
                || line.startsWith("```")
                || line.startsWith("sep=")
                || ArrayParser.isComment(line)
                || BoardText.bare(line).isEmpty();
    }

    private static boolean startsWith(InputError.Place line, String header) {
        return line.excerpt().stripLeading().regionMatches(true, 0, header, 0, header.length());
    }

    /** A name, a size, headers or a lone row cannot be a whole board. Nor can a grid without the goal that follows it. */
    private static boolean goesOn(List<InputError.Place> paragraph, List<InputError.Place> next) {
        List<InputError.Place> rows =
                paragraph.stream().filter(line -> !BoardText.isHeader(line)).toList();
        if (rows.isEmpty() || startsWith(next.get(0), "goal:") || startsWith(rows.get(rows.size() - 1), "goal:")) {
            return true;
        }
        if (ArrayParser.isArray(rows)) {
            return ArrayParser.isUnclosed(rows);
        }
        return rows.size() == 1 || rows.stream().allMatch(line -> line.excerpt().matches("[a-z-]+:.*"));
    }

    /** Whether each line is a board. Lines that read as one board together are not. */
    private static boolean isList(List<InputError.Place> paragraph) {
        return paragraph.stream().limit(SAMPLED_LINES).anyMatch(BoardTextSplitter::isWholeBoard)
                && (paragraph.size() == 1
                        || ForeignFormats.match(new BoardText(paragraph))
                                .filter(match -> match.text().name().isEmpty() && match.isReadable())
                                .isEmpty());
    }

    private static boolean isWholeBoard(InputError.Place line) {
        return line.excerpt().length() >= SHORTEST_LINE
                && !line.excerpt().contains("#")
                && ForeignFormats.match(new BoardText(List.of(line)))
                        .filter(ForeignFormats.Match::isReadable)
                        .isPresent();
    }

    /** Headers go with the line that follows them, and so does a name above the first. */
    private static void addList(List<InputError.Place> lines, List<InputError.Place> list, List<BoardText> boards) {
        int from = 0;
        for (int index = 0; index < lines.size(); index++) {
            InputError.Place line = lines.get(index);
            boolean isName = index <= lines.size() - list.size()
                    && index + 1 < lines.size()
                    && from == index
                    && ForeignFormats.match(new BoardText(List.of(line))).isEmpty();
            if (!BoardText.isHeader(line) && !isName) {
                boards.add(new BoardText(lines.subList(from, index + 1)));
                from = index + 1;
            }
        }
    }

    private static void add(BoardText text, List<BoardText> boards) {
        if (!boards.isEmpty() && !text.hasHeaders()) {
            BoardText last = boards.get(boards.size() - 1);
            boolean isGoal = last.goal().isEmpty()
                    && ForeignFormats.ALL.stream().anyMatch(format -> format.isGoalOf(last, text));
            if (isGoal) {
                boards.set(boards.size() - 1, last.withGoal(text));
                return;
            }
        }
        boards.add(text);
    }
}
