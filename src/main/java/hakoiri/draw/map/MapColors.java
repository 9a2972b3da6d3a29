package hakoiri.draw.map;

import hakoiri.draw.Palette;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;

/** The colours of the map. It is dark in both themes, since thousands of thin lines show best as light. */
public final class MapColors {
    public static final Color BACKGROUND = new Color(0x17130F);
    static final Color TEXT = new Color(0xFFFFFF);
    static final Color QUIET_TEXT = new Color(0xC4B8A5);
    static final Color WIN = new Color(0xFFD666);
    static final Color PLAYER = new Color(0x6CC0FF);
    static final Color FRONTIER = new Color(0x7DF9E1);
    static final Color EXPANDED = new Color(0xFF8A65);
    static final Color EXPANDING = new Color(0xFFA53C);

    /** How many colours the scale has. */
    static final int SHADES = 128;

    private static final List<Color> STOPS =
            List.of(WIN, new Color(0xF68F4A), new Color(0xE04C72), new Color(0x9B51C8), new Color(0x4A7CE8));

    private static final List<Color> SCALE =
            IntStream.range(0, SHADES).mapToObj(MapColors::blend).toList();

    private MapColors() {}

    /** A board's place on the scale. Gold is kept for wins, so distances from the start begin at the blue end. */
    static int shadeOf(BoardMap map, int board) {
        int distance = map.distance(board);
        return distance == BoardGraph.UNREACHED ? SHADES - 1 : shadeAt(map, distance);
    }

    static int shadeAt(BoardMap map, double distance) {
        double share = distance / Math.max(1, map.greatestDistance());
        // A few very distant boards must not leave all the others in one colour.
        share = Math.max(share, 0.85 * Math.min(1, distance / map.usualDistance()) + 0.15 * share);
        return (int) ((SHADES - 1) * (map.measuresFromWin() ? share : 1 - 0.75 * share));
    }

    public static Color of(int shade) {
        return SCALE.get(shade);
    }

    private static Color blend(int shade) {
        float place = shade * (STOPS.size() - 1f) / (SHADES - 1);
        int stop = Math.min(STOPS.size() - 2, (int) place);
        return Palette.mix(STOPS.get(stop), STOPS.get(stop + 1), place - stop);
    }
}
