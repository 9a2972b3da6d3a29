package hakoiri.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.text.InputError;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Converts the bytes of a file to text. It detects UTF-16, UTF-8 and Latin-1. */
public final class TextDecoder {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private TextDecoder() {}

    public static String decode(String name, byte[] bytes) throws InputError {
        String text = isUtf16(bytes) ? new String(bytes, UTF_16) : utf8OrLatin1(bytes);
        if (text.indexOf('\0') >= 0) {
            throw InputError.Place.wholeOf(name).error("input.notText");
        }
        return text;
    }

    static boolean isUtf16(byte[] start) {
        int cell = start.length < 2 ? 0 : (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
        return cell == 0xFEFF || cell == 0xFFFE;
    }

    private static String utf8OrLatin1(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, ISO_8859_1);
        }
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
