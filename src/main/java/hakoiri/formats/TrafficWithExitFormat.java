package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rush Hour as ITB Bandung writes it: the size, the number of other cars, and a grid with its exit K just outside. The
 * numbers are often wrong, and the grid says all that they do, so it is believed.
 */
final class TrafficWithExitFormat implements Format {
    private static final String EXIT = "K";
    private static final String RED = "P";

    @Override
    public Phrase name() {
        return Phrase.of("foreign.exit");
    }

    @Override
    public Fit fit(BoardText text) {
        int numbers = headerOf(text).size();
        String grid = text.rows().stream()
                .dropWhile(SourceLine::isNumbers)
                .map(SourceLine::text)
                .collect(Collectors.joining());
        boolean isOwn = numbers == 3
                ? grid.contains(RED) || grid.contains(EXIT)
                : numbers == 2 && grid.contains(RED) && grid.contains(EXIT);
        return isOwn ? Fit.OWN : Fit.NONE;
    }

    /** The numbers above the grid. */
    private static List<Integer> headerOf(BoardText text) {
        return CellParser.numbersIn(text.rows().stream()
                .takeWhile(SourceLine::isNumbers)
                .flatMap(line -> CellParser.words(line).stream())
                .toList());
    }

    @Override
    public Entry.Reading read(BoardText text) throws InputError {
        // Blanks only line the rows up with an exit on the left, and put one above or below under its column.
        Grid written = Grid.of(text.rows().stream()
                .dropWhile(SourceLine::isNumbers)
                .map(line -> CellParser.characters(line, true).stream()
                        .filter(cell -> !cell.symbol().isBlank())
                        .toList())
                .toList());
        List<Cell> exits = written.positions().stream()
                .filter(cell -> written.holds(cell, EXIT))
                .toList();
        if (exits.size() != 1) {
            throw (exits.isEmpty() ? written.start() : written.at(exits.get(1)).place()).error("foreign.exit.one");
        }
        InputError.Place exit = written.at(exits.get(0)).place();
        Grid grid = Grid.of(written.rows().stream()
                .map(row -> row.stream().filter(cell -> !cell.is(EXIT)).toList())
                .filter(row -> !row.isEmpty())
                .toList());
        List<Integer> header = headerOf(text);
        if (grid.height() == 0 || written.hasSize(header.get(0), header.get(1))) {
            throw exit.error("foreign.exit.inside");
        }
        int columns = grid.rows().stream().anyMatch(row -> row.size() == header.get(1)) ? header.get(1) : grid.width();
        grid.requireSize(grid.height(), columns, name());
        Cell door = doorOf(exits.get(0), written, grid).orElseThrow(() -> exit.error("foreign.exit.inside"));
        Cars cars = Cars.of(grid, Set.of("."), Set.of(), RED);
        if (!cars.isInRedLane(door)) {
            throw exit.error("foreign.exit.lane");
        }
        List<Phrase> notes = new ArrayList<>(List.of(Phrase.of("foreign.exit.door")));
        if (!grid.hasSize(header.get(0), header.get(1))) {
            notes.add(Phrase.of("foreign.exit.size", grid.height(), grid.width(), header.get(0), header.get(1)));
        }
        if (header.size() == 3 && header.get(2) != cars.pieces().size() - 1) {
            notes.add(Phrase.of("foreign.exit.count", cars.pieces().size() - 1, header.get(2)));
        }
        return cars.withDoor(text, door, notes);
    }

    /** The cell of the outer wall that K stands for. On a line of its own, K must stand in line with a column. */
    private static Optional<Cell> doorOf(Cell exit, Grid written, Grid grid) {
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
