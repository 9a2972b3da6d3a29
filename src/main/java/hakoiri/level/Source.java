package hakoiri.level;

import hakoiri.text.Text;
import org.jspecify.annotations.Nullable;

/** A named text whose lines end in a line feed. Lines are cut from it as they are needed. */
record Source(String name, String text) {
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

    /** The title of a level that has none: the file's name, and which of its levels this is. */
    String titleOf(int index, int count) {
        String file = name.substring(name.lastIndexOf('/') + 1);
        String stem = file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
        return Text.plain(count == 1 ? stem : stem + " " + (index + 1));
    }
}
