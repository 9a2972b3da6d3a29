package hakoiri.testing;

import java.awt.Color;

/** The contrast ratio of WCAG 2.2, and the least ratios of its level AA. */
public final class Contrast {
    public static final double FOR_TEXT = 4.5;
    public static final double FOR_GRAPHICS = 3;

    private Contrast() {}

    public static double between(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color color) {
        return 0.2126 * linear(color.getRed()) + 0.7152 * linear(color.getGreen()) + 0.0722 * linear(color.getBlue());
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
