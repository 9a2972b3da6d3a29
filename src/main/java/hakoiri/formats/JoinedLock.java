package hakoiri.formats;

import hakoiri.text.InputError;
import java.util.List;

/** A lock's level file that was joined to other levels, as by {@code cat}. */
record JoinedLock(LineRange lines, String fallbackTitle) implements Entry {
    /** Whether these lines are a title and perhaps other headers, the count of one case, and then only numbers. */
    static boolean isIn(LineRange lines) {
        boolean hasTitle = false;
        int rows = 0;
        for (SourceLine line = lines.first(); line != null && line.number() <= lines.lastNumber(); line = line.next()) {
            if (rows == 0 && HeaderParser.isHeader(line)) {
                hasTitle |= HeaderParser.isTitle(line);
            } else if (!line.isBlank() && !line.isComment()) {
                if (!(rows == 0 ? line.bare().equals("1") : line.holdsOnly("0123456789 \t"))) {
                    return false;
                }
                rows++;
            }
        }
        return hasTitle && rows > 1;
    }

    @Override
    public Reading read() throws InputError {
        List<Entry> locks = new UvaLockFormat().read(lines.alone());
        if (locks.isEmpty()) {
            throw lines.first().start().error("input.noDoor");
        }
        return locks.get(0).read();
    }
}
