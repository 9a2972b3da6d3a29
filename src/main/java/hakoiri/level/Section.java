package hakoiri.level;

import java.util.ArrayList;
import java.util.List;

/** The lines of one board, from its first up to a line number. */
record Section(SourceLine first, int lastNumber) {
    /** Enough for two grids of the greatest height, with a blank line after each row, and their headers. */
    private static final int MOST_LINES = 300;

    /** The lines that have something on them, comments aside. */
    List<SourceLine> lines() throws InputError {
        List<SourceLine> lines = new ArrayList<>();
        for (SourceLine line = first; line != null && line.number() <= lastNumber; line = line.next()) {
            if (!line.text().isEmpty() && !line.isComment()) {
                lines.add(line);
            }
            if (lines.size() > MOST_LINES) {
                throw first.start().error("input.tooTall");
            }
        }
        return lines;
    }
}
