package hakoiri.formats;

import org.jspecify.annotations.Nullable;

/** A text and the name of its file. Its lines end in a line feed, and are extracted only when they are needed. */
public record Source(String name, String text) {
    @Nullable
    SourceLine firstLine() {
        return lineAt(0, 1);
    }

    @Nullable
    SourceLine lineAt(int offset, int number) {
        if (offset >= text.length()) {
            return null;
        }
        int end = text.indexOf('\n', offset);
        return new SourceLine(this, offset, number, text.substring(offset, end < 0 ? text.length() : end));
    }
}
