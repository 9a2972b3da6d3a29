package hakoiri.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.text.InputError;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** Converts the bytes of a file to text. The encoding is detected. */
public final class TextDecoder {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final int LOOK_AHEAD = 1 << 16;

    private TextDecoder() {}

    /** The text of a stream, in the encoding that its first 64 KB have. A byte-order mark is dropped. */
    public static BufferedReader reader(InputStream in) throws IOException {
        return reader(in, LOOK_AHEAD);
    }

    static BufferedReader reader(InputStream in, int lookAhead) throws IOException {
        byte[] head = in.readNBytes(lookAhead);
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), in);
        Charset charset = charsetOf(head, head.length < lookAhead);
        return new BufferedReader(new InputStreamReader(new UnicodeBOMInputStream(all), charset));
    }

    public static String decode(String name, byte[] bytes) throws InputError {
        String text = new String(bytes, charsetOf(bytes, true));
        if (text.indexOf('\0') >= 0) {
            throw InputError.Place.wholeOf(name).error("input.notText");
        }
        return text;
    }

    /**
     * A level has too few letters for the detector's statistics: it takes "Nº" in UTF-8 for Thai, and "Ação" in
     * Windows-1252 for Cyrillic. So valid UTF-8 is believed, and of the detector's guesses only the multibyte ones.
     */
    private static Charset charsetOf(byte[] bytes, boolean isWhole) {
        if (!UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), isWhole)
                .isError()) {
            return UTF_8;
        }
        UniversalDetector detector = new UniversalDetector();
        // No-break spaces between the cells of a grid would look like Chinese.
        String head = new String(bytes, 0, Math.min(bytes.length, LOOK_AHEAD), ISO_8859_1);
        detector.handleData(head.replace('\u00A0', ' ').getBytes(ISO_8859_1));
        detector.dataEnd();
        return Optional.ofNullable(detector.getDetectedCharset())
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .filter(guess -> guess.canEncode() && guess.newEncoder().maxBytesPerChar() > 1)
                .orElse(WINDOWS);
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
