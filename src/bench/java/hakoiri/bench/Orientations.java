package hakoiri.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Turns and mirrors the grids of a level file. A grid is a run of lines that begin with a wall. */
final class Orientations {
    static final int COUNT = 8;

    private Orientations() {}

    /** The orientation's three bits mirror left to right, mirror top to bottom, and transpose. So 0 is the level as drawn. */
    static String turn(String level, int orientation) {
        List<String> lines = new ArrayList<>();
        List<String> grid = new ArrayList<>();
        for (String line : (level + "\n\n").lines().toList()) {
            if (line.startsWith("#")) {
                grid.add(
                        (orientation & 1) == 0
                                ? line
                                : new StringBuilder(line).reverse().toString());
                continue;
            }
            if ((orientation & 2) != 0) {
                Collections.reverse(grid);
            }
            lines.addAll((orientation & 4) == 0 || grid.isEmpty() ? grid : transposed(grid));
            lines.add(line);
            grid.clear();
        }
        return String.join("\n", lines);
    }

    private static List<String> transposed(List<String> grid) {
        return IntStream.range(0, grid.get(0).length())
                .mapToObj(column -> String.join(
                        "",
                        grid.stream()
                                .map(row -> row.substring(column, column + 1))
                                .toList()))
                .toList();
    }
}
