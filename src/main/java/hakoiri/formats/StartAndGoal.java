package hakoiri.formats;

import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;

/** Textbooks print the start of tiles above their goal, with nothing to tell that from a file of two boards. */
final class StartAndGoal {
    private StartAndGoal() {}

    /** Makes one board of a file that is just two grids of the same tiles. If more parts them, a note says how to. */
    static List<BoardEntry> joinedIfSo(List<BoardEntry> boards) {
        if (boards.size() != 2 || !boards.get(0).notes().isEmpty()) {
            return boards;
        }
        BoardEntry first = boards.get(0);
        BoardEntry second = boards.get(1);
        Optional<TilesWithoutGoal> start = TilesWithoutGoal.of(first);
        Optional<TilesWithoutGoal> goal = TilesWithoutGoal.of(second);
        if (start.isEmpty() || goal.isEmpty() || !start.get().hasSizeOf(goal.get())) {
            return boards;
        }
        if (isStartAndGoal(start.get(), goal.get())) {
            return List.of(first.withLines(first.lines(), second.lines())
                    .with("", List.of(Phrase.of("foreign.tiles.startAndGoal"))));
        }
        return boards.stream()
                .map(board -> board.with("", List.of(Phrase.of("foreign.tiles.two"))))
                .toList();
    }

    private static boolean isStartAndGoal(TilesWithoutGoal start, TilesWithoutGoal goal) {
        List<SourceLine> rows = start.text().rows();
        int goalStart = goal.text().rows().get(0).number();
        List<SourceLine> between = rows.get(rows.size() - 1)
                .andBelow()
                .skip(1)
                .takeWhile(line -> line.number() < goalStart)
                .toList();
        // A 2 above the first grid counts the boards, even where it is also their side.
        boolean isCounted = start.layout().side().filter(side -> side.is("2")).isPresent();
        boolean hasOwnSize = !goal.text().grid().isArray()
                && goal.text().rows().size() > goal.layout().height();
        return !between.isEmpty()
                && between.stream().allMatch(SourceLine::isBlank)
                && !isCounted
                && !hasOwnSize
                && start.isBareGrid()
                && goal.isBareGrid();
    }

    /** Tiles that have no goal of their own. */
    private record TilesWithoutGoal(BoardText text, TileLayout layout) {
        static Optional<TilesWithoutGoal> of(BoardEntry board) {
            return Match.of(board.lines())
                    .filter(match -> match.isTiles() && !match.text().hasGoal())
                    .flatMap(match -> TileLayout.of(match.text().grid())
                            .filter(layout -> layout.isExact() && !layout.isInstance())
                            .map(layout -> new TilesWithoutGoal(match.text(), layout)));
        }

        boolean hasSizeOf(TilesWithoutGoal other) {
            return layout.height() == other.layout.height() && layout.width() == other.layout.width();
        }

        boolean isBareGrid() {
            return layout.form() != TileLayout.Arrangement.LINE
                    && text.rows().size() > 1
                    && text.lines().stream().noneMatch(SourceLine::isHeader);
        }
    }
}
