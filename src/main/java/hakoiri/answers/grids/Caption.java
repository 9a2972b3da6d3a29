package hakoiri.answers.grids;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The numbers that a search prints beside a board. Its f is not read, since right programs print stale ones.
 *
 * @param g its own cost so far, or NaN
 * @param h its own estimate, or NaN
 */
public record Caption(float g, float h) {
    public static final Caption NONE = new Caption(Float.NaN, Float.NaN);

    /** The h in "g + h = 7" is no figure of its own. */
    private static final Pattern FIGURE = Pattern.compile(
            "(?<![\\p{L}_])(?<!\\+)(?<!\\+ )([ghGH])(_?(?:score|cost|value|Score|Cost|Value)|\\(\\w*\\))? *[=:] *(-?\\d{1,9}(?:\\.\\d+)?)");

    /** Gathers the figures of the lines between two grids. */
    static final class Collector {
        private final Set<String> symbols;
        private final float[] values = new float[2];
        private final int[] counts = new int[2];

        /** A capital G or H that is one of these symbols names a piece. */
        Collector(Set<String> symbols) {
            this.symbols = symbols;
        }

        void read(String line) {
            if (line.indexOf('=') < 0 && line.indexOf(':') < 0) {
                return;
            }
            for (Matcher figure = FIGURE.matcher(line); figure.find(); ) {
                String name = figure.group(1);
                if (figure.group(2) != null || !symbols.contains(name)) {
                    int which = name.equalsIgnoreCase("g") ? 0 : 1;
                    values[which] = Float.parseFloat(figure.group(3));
                    counts[which]++;
                }
            }
        }

        /** What has been read since the last call. Of two figures of one name, nobody can tell which is this board's. */
        Caption take() {
            Caption caption = counts[0] != 1 && counts[1] != 1
                    ? NONE
                    : new Caption(counts[0] == 1 ? values[0] : Float.NaN, counts[1] == 1 ? values[1] : Float.NaN);
            Arrays.fill(counts, 0);
            return caption;
        }
    }
}
