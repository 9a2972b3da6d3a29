package hakoiri.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import hakoiri.text.InputError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Converts the bytes of a file to text: UTF-8, UTF-16 with a byte-order mark, or else Windows-1252. */
public final class TextDecoder {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int LOOK_AHEAD = 1 << 20;

    /** The library leaves the last six bytes of its buffer unexamined, so the text must end before them. */
    private static final int PADDING = 7;

    private TextDecoder() {}

    /** The text of a stream, in the encoding that its first megabyte has. A byte-order mark stays, as an invisible character. */
    public static Reader reader(InputStream in) throws IOException {
        byte[] head = in.readNBytes(LOOK_AHEAD);
        // A character that the look-ahead cuts in two must not be examined.
        return reader(head, in, charsetOf(head.length < LOOK_AHEAD ? padded(head) : head, WINDOWS));
    }

    /** The text of a stream that may be typed as it is read, so only a byte-order mark can be waited for. */
    static Reader promptReader(InputStream in) throws IOException {
        byte[] head = in.readNBytes(2);
        return reader(head, in, charsetOf(padded(head), UTF_8));
    }

    private static Reader reader(byte[] head, InputStream rest, Charset charset) {
        return new InputStreamReader(new SequenceInputStream(new ByteArrayInputStream(head), rest), charset);
    }

    public static String decode(String name, byte[] bytes) throws InputError {
        String text = new String(bytes, charsetOf(padded(bytes), WINDOWS));
        if (text.indexOf('\0') >= 0) {
            throw InputError.Place.wholeOf(name).error("input.notText");
        }
        return text;
    }

    private static byte[] padded(byte[] bytes) {
        return Arrays.copyOf(bytes, bytes.length + PADDING);
    }

    private static Charset charsetOf(byte[] bytes, Charset otherwise) {
        CharsetToolkit toolkit = new CharsetToolkit(bytes, otherwise);
        toolkit.setEnforce8Bit(true);
        return toolkit.guessEncoding();
    }

    /** Makes every line end in a line feed and every space a plain one, and drops invisible characters. */
    public static String normalise(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\r') {
                result.append(text.startsWith("\n", i + 1) ? "" : "\n");
            } else if (!isInvisible(c)) {
                result.append(Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c);
            }
        }
        return result.toString();
    }

    /** Byte-order marks and zero-width spaces come from joined files and web pages. 0x1A ends a DOS file. */
    private static boolean isInvisible(char c) {
        return c == BYTE_ORDER_MARK || c == 0x200B || c == 0x1A;
    }
}
