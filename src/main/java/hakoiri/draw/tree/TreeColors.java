package hakoiri.draw.tree;

import java.awt.Color;
import java.util.Arrays;

/** The colours of a tree, on a light background or on a dark one. */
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
            0xFAF7F0, 0xF0EBE0, 0x3E2914, 0x756A58, 0xA89B85, 0x7A5233, 0xD9821B, 0x2675BF, 0x8455B0, 0x2B8A3E,
            0xC23B2E);
    public static final TreeColors DARK = of(
            0x232427, 0x2B2C30, 0xF0E6D2, 0xA9A397, 0x7D776B, 0xC4935A, 0xFFA63D, 0x5AABF5, 0xBC93E6, 0x69DB7C,
            0xFF8577);

    private static TreeColors of(int... rgb) {
        Color[] c = Arrays.stream(rgb).mapToObj(Color::new).toArray(Color[]::new);
        return new TreeColors(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9], c[10]);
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
