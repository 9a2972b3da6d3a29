package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Rush Hour as ITB Bandung writes it: the size, the number of other cars, and a grid with its exit K just outside. */
final class TrafficWithExitFormat implements ForeignFormat {
    private static final String EXIT = "K";
    private static final String RED = "P";

    @Override
    public Phrase name() {
        return Phrase.of("foreign.exit");
    }

    @Override
    public Fit fit(BoardText text) {
        boolean isOwn = text.lines().size() > 2
                && numbersOn(text, 0).size() == 2
                && numbersOn(text, 1).size() == 1
                && text.lines().stream()
                        .anyMatch(line ->
                                line.excerpt().contains(RED) || line.excerpt().contains(EXIT));
        return isOwn ? Fit.OWN : Fit.NONE;
    }

    private static List<Integer> numbersOn(BoardText text, int line) {
        return CellRows.numbersIn(CellRows.wordsOf(text.lines().get(line)));
    }

    @Override
    public Imported read(BoardText text) throws InputError {
        CellRows written = new CellRows(
                text.lines().stream().skip(2).map(CellRows::charactersOf).toList());
        List<Cell> exits = written.positions().stream()
                .filter(cell -> written.holds(cell, EXIT))
                .toList();
        if (exits.size() != 1) {
            throw (exits.isEmpty() ? written.start() : written.at(exits.get(1)).place()).error("foreign.exit.one");
        }
        Cell exit = exits.get(0);
        InputError.Place exitPlace = written.at(exit).place();
        CellRows grid = new CellRows(written.rows().stream()
                .map(row -> row.stream().filter(cell -> !cell.is(EXIT)).toList())
                .filter(row -> !row.isEmpty())
                .toList());
        if (grid.height() == 0) {
            throw exitPlace.error("input.noGrid");
        }
        List<Integer> size = numbersOn(text, 0);
        if (written.hasSize(size.get(0), size.get(1))) {
            throw exitPlace.error("foreign.exit.inside");
        }
        grid.requireSize(size.get(0), size.get(1), name());
        Cell door = doorOf(exit, written, grid).orElseThrow(() -> exitPlace.error("foreign.exit.inside"));
        Cars cars = new Cars(grid, Set.of("."), Set.of(), RED);
        int stated = numbersOn(text, 1).get(0);
        if (stated != cars.count() - 1) {
            throw text.lines().get(1).error("foreign.exit.count", stated, cars.count() - 1);
        }
        if (!cars.isInRedLane(door)) {
            throw exitPlace.error("foreign.exit.lane");
        }
        return cars.withDoor(door, EXIT, Phrase.of("foreign.exit.door"), OptionalInt.empty());
    }

    /** The cell of the outer wall that K stands for. On a line of its own, K must stand in line with a column. */
    private static Optional<Cell> doorOf(Cell exit, CellRows written, CellRows grid) {
        if (written.height() == grid.height()) {
            int column = exit.column() == 0 ? -1 : exit.column();
            return Optional.of(new Cell(exit.row(), column)).filter(door -> column < 0 || column == grid.width());
        }
        if (exit.row() > 0 && exit.row() < grid.height()) {
            return Optional.empty();
        }
        List<GridCell> beside = grid.rows().get(exit.row() == 0 ? 0 : grid.height() - 1);
        return IntStream.range(0, beside.size())
                .filter(column -> beside.get(column).index() == written.at(exit).index())
                .mapToObj(column -> new Cell(exit.row() == 0 ? -1 : grid.height(), column))
                .findFirst();
    }
}
