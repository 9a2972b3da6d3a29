package hakoiri.formats;

import static java.util.Objects.requireNonNull;

import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where one typed board ends and the next begins. Empty lines divide the text into paragraphs. A paragraph
 * starts a new board, unless the current board is clearly incomplete. The headers of another board also end a
 * paragraph, because files that were joined have no empty line between them.
 */
final class BoardSplitter {
    /** More lines than the headers of a board take, with their comments. */
    private static final int LOOK_AHEAD = 100;

    private final List<LineRange> boards = new ArrayList<>();

    // The board that is being collected.
    private @Nullable SourceLine first;
    private int lastNumber;
    private int rows;
    private boolean hasHeaders;
    private boolean hasSize;
    private boolean isDoubleSpaced;

    // The paragraph that is being collected.
    private @Nullable SourceLine paragraphFirst;
    private @Nullable SourceLine paragraphLast;
    private int paragraphLines;
    private int paragraphWalls;

    private BoardSplitter() {}

    static List<LineRange> split(Source source) throws InputError {
        BoardSplitter splitter = new BoardSplitter();
        for (SourceLine line = source.firstLine(); line != null; line = line.next()) {
            splitter.addLine(line);
        }
        splitter.endParagraph();
        splitter.endBoard();
        return splitter.boards;
    }

    private void addLine(SourceLine line) throws InputError {
        // A line of spaces is a row in a grid without walls. Under the bottom of a drawn wall, it is an empty line.
        boolean isWallClosed = paragraphWalls >= 2 && paragraphLast != null && paragraphLast.isWall();
        if (line.text().isEmpty() || (line.isBlank() && isWallClosed)) {
            endParagraph();
        } else if (!line.isComment()) {
            if (paragraphLast != null && !HeaderParser.isHeader(paragraphLast) && opensNextBoard(line)) {
                endParagraph();
            }
            paragraphFirst = paragraphFirst == null ? line : paragraphFirst;
            paragraphLast = line;
            paragraphLines++;
            paragraphWalls += line.isWall() ? 1 : 0;
        }
    }

    /**
     * Whether headers start here that belong to a grid below them. They do if they have a title, or if no empty line
     * parts them from that grid.
     */
    private static boolean opensNextBoard(SourceLine start) {
        if (!HeaderParser.isHeader(start)) {
            return false;
        }
        boolean hasTitle = false;
        boolean isParted = false;
        int end = start.number() + LOOK_AHEAD;
        for (SourceLine line = start;
                line != null && line.number() < end && !HeaderParser.isGoal(line);
                line = line.next()) {
            if (line.isBlank()) {
                isParted = true;
            } else if (HeaderParser.isHeader(line)) {
                hasTitle |= !isParted && HeaderParser.isTitle(line);
            } else if (!line.isComment()) {
                return hasTitle || !isParted;
            }
        }
        return false;
    }

    private void endParagraph() throws InputError {
        if (paragraphFirst != null && paragraphLast != null) {
            SourceLine opening = paragraphFirst;
            while (opening.isBlank() && opening.number() < paragraphLast.number()) {
                opening = requireNonNull(opening.next());
            }
            boolean isStrayBlank = opening.isBlank() && !(paragraphLines == 1 && (first == null || isDoubleSpaced));
            if (!isStrayBlank) {
                if (!continuesBoard(opening)) {
                    endBoard();
                }
                addToBoard(paragraphFirst, paragraphLast);
            }
        }
        paragraphFirst = null;
        paragraphLast = null;
        paragraphLines = 0;
        paragraphWalls = 0;
    }

    private boolean continuesBoard(SourceLine opening) {
        if (rows == 0 || HeaderParser.isGoal(opening)) {
            return true;
        }
        if (HeaderParser.isHeader(opening)) {
            return rows == 1 && !hasHeaders;
        }
        return rows == 1 || (isDoubleSpaced && paragraphLines == 1 && !TitleDetector.isPlainlyWords(opening));
    }

    private void addToBoard(SourceLine from, SourceLine to) {
        first = first == null ? from : first;
        lastNumber = to.number();
        int rowsOfParagraph = 0;
        for (SourceLine line = from; line != null && line.number() <= lastNumber; line = line.next()) {
            if (HeaderParser.isHeader(line)) {
                hasHeaders = true;
                rows = HeaderParser.isGoal(line) ? 0 : rows;
                rowsOfParagraph = 0;
            } else if (rows <= 1 && !hasSize && line.size().isPresent()) {
                hasSize = true;
            } else if (!line.isComment() && !line.isBlank()) {
                rowsOfParagraph += rows == 0 && TitleDetector.isLikelyName(line) ? 0 : 1;
                rows++;
            }
        }
        isDoubleSpaced = rowsOfParagraph <= 1;
    }

    private void endBoard() throws InputError {
        if (first != null && (rows > 0 || hasHeaders || hasSize)) {
            if (boards.size() == LevelImporter.MAX_BOARDS) {
                throw first.start().error("input.tooMany");
            }
            boards.add(new LineRange(first, lastNumber));
        }
        first = null;
        rows = 0;
        hasHeaders = false;
        hasSize = false;
    }
}
