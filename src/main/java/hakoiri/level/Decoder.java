package hakoiri.level;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** The first stage: from bytes to text with plain spaces and line ends. */
final class Decoder {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private Decoder() {}

    static String decode(String name, byte[] bytes) throws InputError {
        String text = isUtf16(bytes) ? new String(bytes, UTF_16) : utf8OrLatin1(bytes);
        if (text.indexOf('\0') >= 0) {
            throw InputError.Place.wholeOf(name).error("input.notText");
        }
        return text;
    }

    static boolean isUtf16(byte[] start) {
        int mark = start.length < 2 ? 0 : (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE;
    }

    private static String utf8OrLatin1(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, ISO_8859_1);
        }
    }

    static String tidy(String text) {
        StringBuilder tidy = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\r') {
                tidy.append(text.startsWith("\n", i + 1) ? "" : "\n");
            } else if (!isInvisible(c)) {
                tidy.append(Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c);
            }
        }
        return tidy.toString();
    }

    /** Marks that joining files or copying from a page leaves behind, and the end-of-file mark of DOS. */
    private static boolean isInvisible(char c) {
        return c == BYTE_ORDER_MARK || c == 0x200B || c == 0x1A;
    }
}
