package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.List;

/** The lines of one board: from its first line up to a line number. */
record LineRange(SourceLine first, int lastNumber) {
    /** Enough for two grids of the greatest height, with a blank line after each row, and their headers. */
    private static final int MAX_LINES = 300;

    /** These lines as a text of their own. Empty lines stand for those above, so that errors give the right line. */
    Source alone() {
        SourceLine last = first;
        for (SourceLine line = first; line != null && line.number() <= lastNumber; line = line.next()) {
            last = line;
        }
        String text = first.source()
                .text()
                .substring(first.offset(), last.offset() + last.text().length());
        return new Source(first.source().name(), "\n".repeat(first.number() - 1) + text);
    }

    /** The lines that are neither empty nor comments. */
    List<SourceLine> lines() throws InputError {
        List<SourceLine> lines = new ArrayList<>();
        for (SourceLine line = first; line != null && line.number() <= lastNumber; line = line.next()) {
            if (!line.text().isEmpty() && !line.isComment()) {
                lines.add(line);
            }
            if (lines.size() > MAX_LINES) {
                throw first.start().error("input.tooTall");
            }
        }
        return lines;
    }
}
