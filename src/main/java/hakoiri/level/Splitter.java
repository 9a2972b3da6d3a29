package hakoiri.level;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The second stage: where one board ends and the next begins. Empty lines cut the text into blocks, and a block starts a
 * new board unless the one in hand is plainly unfinished.
 */
final class Splitter {
    private final List<Section> sections = new ArrayList<>();

    // The board in hand.
    private @Nullable SourceLine first;
    private int lastNumber;
    private int rows;
    private boolean hasHeaders;
    private boolean hasSize;
    private boolean isDoubleSpaced;

    // The block in hand.
    private @Nullable SourceLine blockFirst;
    private @Nullable SourceLine blockLast;
    private int blockLines;
    private int blockWalls;

    private Splitter() {}

    static List<Section> split(Source source) throws InputError {
        Splitter splitter = new Splitter();
        for (SourceLine line = source.firstLine(); line != null; line = line.next()) {
            splitter.take(line);
        }
        splitter.endBlock();
        splitter.endBoard();
        return splitter.sections;
    }

    private void take(SourceLine line) throws InputError {
        // Spaces alone are a row of a grid without walls, but after the bottom of a drawn wall they are nothing.
        boolean isWallClosed = blockWalls >= 2 && blockLast != null && blockLast.isWall();
        if (line.text().isEmpty() || (line.isBlank() && isWallClosed)) {
            endBlock();
        } else if (!line.isComment()) {
            blockFirst = blockFirst == null ? line : blockFirst;
            blockLast = line;
            blockLines++;
            blockWalls += line.isWall() ? 1 : 0;
        }
    }

    private void endBlock() throws InputError {
        if (blockFirst != null && blockLast != null) {
            SourceLine opening = blockFirst;
            while (opening.isBlank() && opening.number() < blockLast.number()) {
                opening = requireNonNull(opening.next());
            }
            boolean isStrayBlank = opening.isBlank() && !(blockLines == 1 && (first == null || isDoubleSpaced));
            if (!isStrayBlank) {
                if (!continuesBoard(opening)) {
                    endBoard();
                }
                join(blockFirst, blockLast);
            }
        }
        blockFirst = null;
        blockLast = null;
        blockLines = 0;
        blockWalls = 0;
    }

    private boolean continuesBoard(SourceLine opening) {
        if (rows == 0 || Headers.isGoal(opening)) {
            return true;
        }
        if (Headers.isHeader(opening)) {
            return rows == 1 && !hasHeaders;
        }
        return rows == 1 || (isDoubleSpaced && blockLines == 1 && !NameLine.isPlainlyWords(opening));
    }

    private void join(SourceLine from, SourceLine to) {
        first = first == null ? from : first;
        lastNumber = to.number();
        int rowsOfBlock = 0;
        for (SourceLine line = from; line != null && line.number() <= lastNumber; line = line.next()) {
            if (Headers.isHeader(line)) {
                hasHeaders = true;
                rows = Headers.isGoal(line) ? 0 : rows;
                rowsOfBlock = 0;
            } else if (rows <= 1 && !hasSize && line.size().isPresent()) {
                hasSize = true;
            } else if (!line.isComment() && !line.isBlank()) {
                rowsOfBlock += rows == 0 && NameLine.isLikelyName(line) ? 0 : 1;
                rows++;
            }
        }
        isDoubleSpaced = rowsOfBlock <= 1;
    }

    private void endBoard() throws InputError {
        if (first != null && (rows > 0 || hasHeaders || hasSize)) {
            if (sections.size() == LevelReader.MAX_BOARDS) {
                throw first.start().error("input.tooMany");
            }
            sections.add(new Section(first, lastNumber));
        }
        first = null;
        rows = 0;
        hasHeaders = false;
        hasSize = false;
    }
}
