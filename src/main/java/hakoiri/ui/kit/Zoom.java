package hakoiri.ui.kit;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.util.List;

/** Enlarges and shrinks the whole interface while it runs. */
public final class Zoom {
    public static final int NORMAL = 100;

    /** In per cent. */
    public static final List<Integer> LEVELS = List.of(70, 85, NORMAL, 110, 125, 150, 175, 200, 250, 300);

    private Zoom() {}

    /** The level so many places above or below this one, or the last that there is. */
    public static int stepFrom(int percent, int places) {
        return LEVELS.get(Math.max(0, Math.min(LEVELS.size() - 1, LEVELS.indexOf(percent) + places)));
    }

    /** Returns whether anything changed. Views that have measured themselves must then be built anew. */
    public static boolean apply(int percent) {
        float factor = percent / (float) NORMAL;
        if (factor == UIScale.getZoomFactor()) {
            return false;
        }
        // FlatLaf would otherwise keep the factor within a range of its own.
        UIScale.setSupportedZoomFactors(
                new float[] {LEVELS.get(0) / (float) NORMAL, 1, LEVELS.get(LEVELS.size() - 1) / (float) NORMAL});
        UIScale.setZoomFactor(factor);
        FlatLaf.updateUI();
        return true;
    }

    /** How much the desktop enlarges everything, apart from the user's zoom. */
    public static double desktopScale() {
        return UIScale.getUserScaleFactor() / UIScale.getZoomFactor();
    }
}
