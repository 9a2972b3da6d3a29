package hakoiri.formats;

import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.wheels.Lock;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.BitSet;
import java.util.Optional;

/** Reads locks in the format of UVa 10067, one at a time and in constant memory. */
public final class UvaLockReader {
    private static final int END = -1;
    private static final int LONGEST_TOKEN = 24;
    private static final int LONGEST_COUNT = 18;

    private final String name;
    private final Reader in;
    private final char[] buffer = new char[1 << 13];
    private final StringBuilder token = new StringBuilder();
    private final Runnable beforeWaiting;
    private int filled;
    private int next;
    private int previous = '\n';
    private int line;
    private int column;
    private int tokenLine = 1;
    private int tokenColumn = 1;
    private boolean isTokenUnused;
    private long cases = -1;
    private long caseNumber;

    /** Calls {@code beforeWaiting} before each read that may block, so that the caller can flush its answers. */
    public UvaLockReader(String name, InputStream bytes, Runnable beforeWaiting) throws IOException {
        this(name, TextDecoder.promptReader(bytes), beforeWaiting);
    }

    UvaLockReader(String name, Reader in, Runnable beforeWaiting) {
        this.name = name;
        this.in = in;
        this.beforeWaiting = beforeWaiting;
    }

    public boolean hasNext() throws InputError {
        if (cases < 0) {
            skipHeaders();
            cases = count("judge.cases");
        }
        return caseNumber < cases;
    }

    public Lock next() throws InputError {
        caseNumber++;
        int start = number("judge.start");
        int target = number("judge.target");
        BitSet forbidden = new BitSet(Lock.NUMBERS);
        for (long left = count("judge.count"); left > 0; left--) {
            forbidden.set(number("judge.forbidden"));
        }
        return new Lock(start, target, forbidden);
    }

    /** Call this after the last case. It returns an error if more input follows. */
    public Optional<InputError> surplus() throws InputError {
        return readToken() ? Optional.of(place().error("judge.surplus", cases)) : Optional.empty();
    }

    /** Skips the headers and comments of a lock's level file. The first token after them will be read again. */
    private void skipHeaders() throws InputError {
        while (readToken() && (token.charAt(0) == ';' || HeaderParser.opensHeader(token.toString()))) {
            for (int c = previous; c != END && c != '\n' && c != '\r'; ) {
                c = read();
            }
        }
        isTokenUnused = !token.isEmpty();
    }

    private int number(String what) throws InputError {
        int number = 0;
        for (int digits = 0; digits < Lock.WHEELS; digits += token.length()) {
            expect(what);
            if (!isDigits() || !(token.length() == 1 || (digits == 0 && token.length() == Lock.WHEELS))) {
                throw error(Phrase.of("judge.digit", InputError.quote(token.toString()), Phrase.of(what)));
            }
            number = number * Lock.DIGITS + Integer.parseInt(token, 0, token.length(), 10);
        }
        return number;
    }

    private long count(String what) throws InputError {
        expect(what);
        if (!isDigits() || token.length() > LONGEST_COUNT) {
            throw error(Phrase.of("judge.notCount", InputError.quote(token.toString()), Phrase.of(what)));
        }
        return Long.parseLong(token, 0, token.length(), 10);
    }

    private void expect(String what) throws InputError {
        if (!readToken()) {
            throw error(Phrase.of("judge.end", Phrase.of(what)));
        }
    }

    private boolean isDigits() {
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) < '0' || token.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }

    private InputError error(Phrase cause) {
        return new InputError(
                place(), caseNumber == 0 ? cause : Phrase.of("judge.case", Long.toString(caseNumber), cause));
    }

    private InputError.Place place() {
        return new InputError.Place(name, tokenLine, tokenColumn, "");
    }

    private boolean readToken() throws InputError {
        if (isTokenUnused) {
            isTokenUnused = false;
            return true;
        }
        token.setLength(0);
        int c = read();
        while (isSpace(c)) {
            c = read();
        }
        if (c == END) {
            return false;
        }
        tokenLine = line;
        tokenColumn = column;
        for (; c != END && !isSpace(c) && token.length() < LONGEST_TOKEN; c = read()) {
            token.append((char) c);
        }
        return true;
    }

    private static boolean isSpace(int c) {
        return c != END
                && (Character.isWhitespace(c)
                        || Character.isSpaceChar(c)
                        || c == TextDecoder.BYTE_ORDER_MARK
                        || c == 0x1A);
    }

    private int read() throws InputError {
        if (next == filled && !fill()) {
            return END;
        }
        char c = buffer[next++];
        if (previous == '\n' || (previous == '\r' && c != '\n')) {
            line++;
            column = 0;
        }
        column += c == TextDecoder.BYTE_ORDER_MARK ? 0 : 1;
        previous = c;
        return c;
    }

    private boolean fill() throws InputError {
        beforeWaiting.run();
        try {
            next = 0;
            filled = Math.max(0, in.read(buffer));
            return filled > 0;
        } catch (IOException trouble) {
            throw LevelImporter.unreadable(name, trouble);
        }
    }
}
