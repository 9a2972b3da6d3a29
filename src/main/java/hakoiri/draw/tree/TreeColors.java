package hakoiri.draw.tree;

import hakoiri.draw.Palette;
import java.awt.Color;
import java.util.Arrays;

/** The colours of a tree, on a light background or on a dark one. Each has WCAG's contrast against both bands. */
public record TreeColors(
        Color background,
        Color band,
        Color text,
        Color quiet,
        Color edge,
        Color expanded,
        Color expanding,
        Color waiting,
        Color repeat,
        Color solution,
        Color limit) {
    public static final TreeColors LIGHT = of(
            0xFAF7F0, 0xF0EBE0, 0x3E2914, 0x6F6452, 0x90836C, 0x7A5233, 0xC66A00, 0x1C69B4, 0x7F4FAC, 0x1F7732,
            0xBC3529);
    public static final TreeColors DARK = of(
            0x232427, 0x2B2C30, 0xF0E6D2, 0xA9A397, 0x827C70, 0xC4935A, 0xFFA63D, 0x66B2F7, 0xBC93E6, 0x69DB7C,
            0xFF8577);

    private static TreeColors of(int... rgb) {
        Color[] c = Arrays.stream(rgb).mapToObj(Color::new).toArray(Color[]::new);
        return new TreeColors(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9], c[10]);
    }

    /** The line from a repeat of a board other than the one in hand. */
    Color earlierRepeat() {
        return Palette.mix(repeat, band, 0.24f);
    }

    /** Text needs more contrast than a frame, so not every look's own colour will do. */
    Color captionOf(NodeLook look) {
        return switch (look) {
            case EXPANDED, KEPT, REPLACED -> quiet;
            case EXPANDING -> text;
            default -> of(look);
        };
    }

    Color of(NodeLook look) {
        return switch (look) {
            case EXPANDING -> expanding;
            case WAITING -> waiting;
            case EXPANDED -> expanded;
            case CUT_OFF, FORBIDDEN -> limit;
            case KEPT, REPLACED -> edge;
            case REPEAT, DUPLICATE -> repeat;
            case SOLUTION -> solution;
        };
    }
}
