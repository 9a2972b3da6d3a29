package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Finds where one board ends and the next begins. Empty lines divide the text into paragraphs. A paragraph starts a new
 * board, unless the current board is clearly incomplete. The headers of another board also end a paragraph, because files
 * that were joined have no empty line between them. {@link BoardLists} then parts the boards that share a paragraph.
 */
final class BoardSplitter {
    /** More lines than the headers of a board take, with their comments. */
    private static final int LOOK_AHEAD = 100;

    private final List<BoardEntry> boards = new ArrayList<>();
    private final List<SourceLine> paragraph = new ArrayList<>();
    private int paragraphWalls;

    // The board that is being collected.
    private List<SourceLine> board = new ArrayList<>();
    private int rows;
    private int openBrackets;
    private boolean hasHeaders;
    private boolean hasSize;
    private boolean isDoubleSpaced;

    private BoardSplitter() {}

    static List<BoardEntry> split(String name, String text) throws InputError {
        BoardSplitter splitter = new BoardSplitter();
        for (Iterator<SourceLine> lines = SourceLine.allOf(name, text).iterator(); lines.hasNext(); ) {
            splitter.addLine(lines.next());
        }
        splitter.endParagraph();
        splitter.endBoard();
        return BoardLists.entriesOf(splitter.boards);
    }

    private void addLine(SourceLine line) throws InputError {
        // A line of spaces is a row in a grid without walls. Under the bottom of a drawn wall, it is an empty line.
        if (line.text().isEmpty()
                || (line.isBlank() && paragraphWalls >= 2 && last(paragraph).isWall())) {
            endParagraph();
        } else if (!line.isComment()) {
            if (!paragraph.isEmpty() && !last(paragraph).isHeader() && opensNextBoard(line)) {
                endParagraph();
            }
            paragraph.add(line);
            paragraphWalls += line.isWall() ? 1 : 0;
        }
    }

    private static SourceLine last(List<SourceLine> lines) {
        return lines.get(lines.size() - 1);
    }

    /**
     * Whether headers start here that belong to a grid below them. They do if they have a title, or if no empty line
     * parts them from that grid.
     */
    private static boolean opensNextBoard(SourceLine start) {
        if (!start.isHeader()) {
            return false;
        }
        boolean hasTitle = false;
        boolean isParted = false;
        int end = start.number() + LOOK_AHEAD;
        for (SourceLine line = start; line != null && line.number() < end && !line.isGoal(); line = line.next()) {
            if (line.isBlank()) {
                isParted = true;
            } else if (line.isHeader()) {
                hasTitle |= !isParted && HeaderParser.hasKey(line, "title");
            } else if (!line.isComment()) {
                return hasTitle || !isParted;
            }
        }
        return false;
    }

    private void endParagraph() throws InputError {
        Optional<SourceLine> opening =
                paragraph.stream().filter(line -> !line.isBlank()).findFirst();
        // Blanks alone are stray, except as one row of a double-spaced grid.
        if (opening.isPresent() || (paragraph.size() == 1 && (board.isEmpty() || isDoubleSpaced))) {
            if (!continuesBoard(opening.orElse(paragraph.get(0)))) {
                endBoard();
            }
            addToBoard();
        }
        paragraph.clear();
        paragraphWalls = 0;
    }

    private boolean continuesBoard(SourceLine opening) {
        if (rows == 0 || openBrackets > 0 || opening.isGoal()) {
            return true;
        }
        boolean isIncomplete = opening.isHeader()
                ? rows == 1 && !hasHeaders
                : rows == 1 || (isDoubleSpaced && paragraph.size() == 1 && !TitleDetector.isPlainlyWords(opening));
        // A board on one line must not become the name of the next, even if it has a fault.
        boolean isNoRow = rows == 1 && (paragraph.size() > 1 || opening.isBoard());
        return isIncomplete && !last(board).isBoard() && !(isNoRow && OneLineBoards.isUnlikeName(last(board)));
    }

    private void addToBoard() {
        // In a grid of two columns, the first row looks like a size.
        boolean isNarrow = paragraph.stream()
                        .limit(3)
                        .filter(line -> line.size().isPresent())
                        .count()
                > 1;
        int rowsOfParagraph = openBrackets > 0 ? 2 : 0;
        for (SourceLine line : paragraph) {
            if (line.isHeader()) {
                hasHeaders = true;
                rows = !line.isGoal() ? rows : HeaderParser.goalRowIn(line).isPresent() ? 2 : 0;
                rowsOfParagraph = rows > 1 ? rows : 0;
            } else if (rows <= 1 && !hasSize && !isNarrow && line.size().isPresent()) {
                hasSize = true;
            } else if (!line.isBlank() && !line.isHashComment()) {
                rowsOfParagraph += rows == 0 && TitleDetector.isLikelyName(line) ? 0 : 1;
                rows++;
                countBrackets(line);
            }
        }
        board.addAll(paragraph);
        isDoubleSpaced = rowsOfParagraph <= 1;
    }

    /** An array goes on through empty lines until its brackets close. */
    private void countBrackets(SourceLine line) {
        if (openBrackets > 0 || ArrayParser.opensArray(line)) {
            openBrackets += ArrayParser.bracketsOpenedBy(line);
        }
    }

    private void endBoard() throws InputError {
        if (board.stream().anyMatch(line -> !line.isBlank())) {
            boards.addAll(BoardLists.divide(board, false));
        }
        if (boards.size() > LevelImporter.MAX_BOARDS) {
            throw boards.get(LevelImporter.MAX_BOARDS).lines().get(0).start().error("input.tooMany");
        }
        board = new ArrayList<>();
        rows = 0;
        openBrackets = 0;
        hasHeaders = false;
        hasSize = false;
    }
}
