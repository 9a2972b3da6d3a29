package hakoiri.answers.grids;

import hakoiri.answers.input.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Settles in which style a file draws its boards, by counting what each style sees. No move is played for that. */
public final class StyleChooser {
    /** The styles are compared on so many lines after the first picture. */
    private static final int LINES_COMPARED = 3_000;

    /**
     * What one style sees.
     *
     * @param leavesStart whether one of its first boards differs from the start in one piece only
     * @param boards how many grids show a board that differs from the one before
     * @param others how many grids show something else
     */
    public record Census(GridStyle style, boolean leavesStart, int boards, int others) {}

    private StyleChooser() {}

    /**
     * The style that sees most boards. A style that is off by a cell may see many boards too, but they are all unlike the start.
     * Of equals, it is the one that sees most other grids, so that no fault is overlooked.
     */
    public static Optional<Census> best(List<GridStyle> styles, List<Line> lines, Predicate<Line> mayBeRow) {
        int last = LINES_COMPARED
                + styles.stream()
                        .mapToInt(style -> style.firstRow().number())
                        .min()
                        .orElse(0);
        List<Line> compared =
                lines.stream().takeWhile(line -> line.number() <= last).toList();
        return styles.stream()
                .map(style -> censusOf(style, gridsIn(style, compared, mayBeRow)))
                .max(Comparator.comparing(Census::leavesStart)
                        .thenComparingInt(Census::boards)
                        .thenComparingInt(Census::others));
    }

    public static List<PrintedGrid> gridsIn(GridStyle style, List<Line> lines, Predicate<Line> mayBeRow) {
        List<PrintedGrid> grids = new ArrayList<>();
        GridFinder finder = new GridFinder(style, mayBeRow, grids::add, line -> {});
        lines.forEach(finder::accept);
        finder.finish();
        return grids;
    }

    private static Census censusOf(GridStyle style, List<PrintedGrid> grids) {
        int boards = 0;
        int others = 0;
        List<String> last = List.of();
        for (PrintedGrid grid : grids) {
            boards += grid.board() != null && !grid.cells().equals(last) ? 1 : 0;
            others += grid.board() == null && grid.kind() != PrintedGrid.Agreement.OTHER_SIZE ? 1 : 0;
            last = grid.cells();
        }
        boolean hasStart = grids.stream().anyMatch(style::showsStart);
        // The goal may be shown before the first move.
        boolean leavesStart = grids.stream()
                .filter(PrintedGrid::isBoard)
                .dropWhile(grid -> hasStart && !style.showsStart(grid))
                .filter(grid -> !style.showsStart(grid))
                .limit(2)
                .anyMatch(grid -> style.legend()
                                .movers(style.puzzle().start(), grid.cells())
                                .size()
                        == 1);
        return new Census(style, leavesStart || style.mayRenumber(), boards, others);
    }
}
