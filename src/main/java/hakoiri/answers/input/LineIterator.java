package hakoiri.answers.input;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.regex.Pattern;

/** Reads lines one at a time, so that memory does not grow with a file or with its longest line. */
final class LineIterator implements Iterator<Line> {
    /** A longer line is cut at its next space or comma, or else at twice this length. */
    private static final int LONGEST = 1 << 16;

    /** The escape character itself is often lost when a terminal's text is pasted. */
    private static final Pattern CONTROL_CODE =
            Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]|\\[[0-9][0-9;]*m|[\\p{Cc}\\p{Cf}&&[^\\t]]");

    private final Reader in;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int end;
    private int number = 1;

    LineIterator(Reader in) {
        this.in = in;
    }

    @Override
    public boolean hasNext() {
        if (position == end) {
            try {
                position = 0;
                end = Math.max(0, in.read(buffer));
            } catch (IOException trouble) {
                throw new UncheckedIOException(trouble);
            }
        }
        return position < end;
    }

    @Override
    public Line next() {
        StringBuilder text = new StringBuilder();
        boolean isPlain = true;
        boolean isCut = false;
        while (!isCut && hasNext()) {
            char c = buffer[position++];
            if (c == '\n' || c == '\r') {
                skipLineFeedAfter(c);
                break;
            }
            isPlain &= c >= ' ' && c <= '~' && c != '[';
            text.append(c > '~' && Character.isSpaceChar(c) ? ' ' : c);
            isCut = text.length() >= (c == ' ' || c == ',' ? LONGEST : 2 * LONGEST) && hasNext();
        }
        String clean = isPlain ? text.toString() : CONTROL_CODE.matcher(text).replaceAll("");
        return new Line(isCut ? number : number++, clean, isCut);
    }

    private void skipLineFeedAfter(char c) {
        if (c == '\r' && hasNext() && buffer[position] == '\n') {
            position++;
        }
    }
}
