package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.level.blocks.GridCell;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rush Hour as Michael Fogleman writes it: 36 characters, in six rows or on one line, which may begin with its optimum. */
final class TrafficFormat implements ForeignFormat {
    private static final int SIDE = 6;
    private static final Cell DOOR = new Cell(2, SIDE);
    private static final Set<String> EMPTY = Set.of("o", ".");
    private static final Set<String> WALLS = Set.of("x");
    private static final Pattern LINE = Pattern.compile(
            "[\\s\"]*+(?:([0-9]{1,9})[\\s,;\"]++)?([^\\s,;\"]{30,42}+)(?:[\\s,;\"]++[0-9]++)?[\\s,;\"]*+");

    @Override
    public Phrase name() {
        return Phrase.of("foreign.traffic");
    }

    @Override
    public Fit fit(BoardText text) {
        CellRows grid = cellsOf(text).folded(SIDE);
        if (Math.abs(grid.height() - SIDE) > 1 || grid.width() != SIDE || grid.count("#") > 0) {
            return Fit.NONE;
        }
        boolean isSingleLine = cellsOf(text).height() == 1;
        List<Block> blocks = grid.blocks(
                symbol -> !symbol.isEmpty() && !EMPTY.contains(symbol) && !WALLS.contains(symbol), symbol -> false);
        long cars = blocks.stream()
                .filter(block -> block.shape().isBar()
                        && Character.isLetter(block.symbol().charAt(0)))
                .count();
        boolean hasNumbers =
                grid.rows().stream().anyMatch(row -> !CellRows.numbersIn(row).isEmpty());
        // In rows, an S is more likely our door than a car, unless all else is as in traffic.
        boolean looksLikeCars = isSingleLine
                ? cars > 0
                : grid.count("S") > 0 ? cars == blocks.size() && grid.count("A") > 0 : cars * 2 > blocks.size();
        if (!looksLikeCars || hasNumbers) {
            return Fit.NONE;
        }
        return grid.hasSize(SIDE, SIDE) ? Fit.OWN : Fit.NEAR;
    }

    private static Optional<Matcher> lineOf(BoardText text) {
        return text.lines().size() > 1 || text.isArray()
                ? Optional.empty()
                : Optional.of(LINE.matcher(text.lines().get(0).excerpt())).filter(Matcher::matches);
    }

    /** The cells, without the numbers before and after them. */
    private static CellRows cellsOf(BoardText text) {
        Optional<Matcher> line = lineOf(text);
        if (line.isEmpty()) {
            return text.cells();
        }
        InputError.Place place = text.lines().get(0);
        List<GridCell> cells = new ArrayList<>();
        for (int index = line.get().start(2); index < line.get().end(2); index++) {
            cells.add(new GridCell(place.excerpt().substring(index, index + 1), place.atColumn(index + 1)));
        }
        return new CellRows(List.of(cells));
    }

    @Override
    public Imported read(BoardText text) throws InputError {
        CellRows written = cellsOf(text);
        boolean isSingleLine = written.height() == 1;
        written.requireSize(isSingleLine ? 1 : SIDE, isSingleLine ? SIDE * SIDE : SIDE, name());
        Cars cars = new Cars(written.folded(SIDE), EMPTY, WALLS, "A");
        if (!cars.isInRedLane(DOOR)) {
            throw cars.red().place().error("foreign.traffic.redRow");
        }
        OptionalInt par = lineOf(text).map(line -> line.group(1)).stream()
                .mapToInt(Integer::parseInt)
                .findFirst();
        return cars.withDoor(DOOR, "", Phrase.of("foreign.traffic.door"), par);
    }
}
