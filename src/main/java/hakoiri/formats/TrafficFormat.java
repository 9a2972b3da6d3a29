package hakoiri.formats;

import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.level.Level;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rush Hour as Michael Fogleman writes it: 36 characters, in six rows or on one line, which may begin with its optimum. The red car is A, or X as on ThinkFun's cards. */
final class TrafficFormat implements Format {
    private static final int SIDE = 6;
    private static final Cell DOOR = new Cell(2, SIDE);
    private static final Set<String> EMPTY = Set.of("o", ".");
    private static final Set<String> WALLS = Set.of("x");
    private static final Pattern LINE = Pattern.compile(
            "[\\s\"]*+(?:([0-9]{1,9})[\\s,;\"]++)?([^\\s,;\"]{30,42}+)(?:[\\s,;\"]++[0-9]++(?![^\\s,;\"]))?[\\s,;\"]*+(.*)");

    @Override
    public Phrase name() {
        return Phrase.of("foreign.traffic");
    }

    @Override
    public Fit fit(BoardText text) {
        Grid grid = cellsOf(text).folded(SIDE);
        boolean isOfSize = (Math.abs(grid.height() - SIDE) <= 1 && grid.width() == SIDE)
                || sideOf(text)
                        .filter(side -> side.is(Integer.toString(grid.height())) && grid.height() > 2)
                        .isPresent();
        if (!isOfSize || grid.count("#") > 0) {
            return Fit.NONE;
        }
        boolean isSingleLine = cellsOf(text).height() == 1;
        List<Piece> pieces = grid.pieces(
                symbol -> !symbol.isEmpty() && !EMPTY.contains(symbol) && !WALLS.contains(symbol), symbol -> false);
        long cars = pieces.stream()
                .filter(piece ->
                        piece.shape().isBar() && Character.isLetter(piece.name().charAt(0)))
                .count();
        boolean hasNumbers =
                grid.rows().stream().anyMatch(row -> !CellParser.numbersIn(row).isEmpty());
        // In rows, an S is more likely our door than a car, unless all else is as in traffic.
        boolean looksLikeCars = isSingleLine
                ? cars > 0
                : grid.count("S") > 0
                        ? cars == pieces.size() && grid.hasAny(Set.of("A", "X"))
                        : cars * 2 > pieces.size();
        if (!looksLikeCars || hasNumbers) {
            return Fit.NONE;
        }
        return grid.hasSize(SIDE, SIDE) && otherSideOf(text).isEmpty() ? Fit.OWN : Fit.NEAR;
    }

    /** The number that stands alone above the rows, if one does. */
    private static Optional<GridCell> sideOf(BoardText text) {
        SourceLine first = text.rows().get(0);
        return text.rows().size() > 1 && first.bare().matches("[0-9]{1,2}")
                ? Optional.of(CellParser.words(first).get(0))
                : Optional.empty();
    }

    private static Optional<GridCell> otherSideOf(BoardText text) {
        return sideOf(text).filter(side -> !side.is(Integer.toString(SIDE)));
    }

    private static GridText gridOf(BoardText text) {
        return sideOf(text).isPresent() ? text.grid().below(1) : text.grid();
    }

    /** X is the red car if it lies along the door's row, or if there is no A that could be. */
    private static String redCarOf(Grid grid) {
        long inRow = grid.rows().get(DOOR.row()).stream()
                .filter(cell -> cell.is("X"))
                .count();
        return inRow > 1 || (grid.count("X") > 0 && grid.count("A") == 0) ? "X" : "A";
    }

    private static Optional<Matcher> lineOf(BoardText text) {
        GridText grid = gridOf(text);
        return grid.lines().size() > 1 || grid.isArray()
                ? Optional.empty()
                : Optional.of(LINE.matcher(grid.lines().get(0).text()))
                        .filter(Matcher::matches)
                        .filter(line -> line.group(3).isEmpty() || line.group(2).matches("[A-Za-z.]{36}"));
    }

    /** The cells, without the numbers before and after them. */
    private static Grid cellsOf(BoardText text) {
        return lineOf(text)
                .map(line -> Grid.of(
                        List.of(CellParser.characters(gridOf(text).lines().get(0), false).stream()
                                .filter(cell -> cell.index() >= line.start(2) && cell.index() < line.end(2))
                                .toList())))
                .orElseGet(gridOf(text)::cells);
    }

    @Override
    public Entry.Reading read(BoardText text) throws InputError {
        Grid written = cellsOf(text);
        boolean isSingleLine = written.height() == 1;
        Optional<GridCell> otherSide = otherSideOf(text);
        if (otherSide.isPresent()) {
            throw otherSide
                    .get()
                    .place()
                    .error("foreign.traffic.side", otherSide.get().symbol());
        }
        Optional<Matcher> longer = lineOf(text).filter(line -> !line.group(3).isEmpty());
        if (longer.isPresent()) {
            throw gridOf(text)
                    .lines()
                    .get(0)
                    .at(longer.get().start(3))
                    .error(
                            "foreign.traffic.after",
                            InputError.quote(longer.get().group(3).strip()));
        }
        written.requireSize(isSingleLine ? 1 : SIDE, isSingleLine ? SIDE * SIDE : SIDE, name());
        Cars cars = Cars.of(written.folded(SIDE), EMPTY, WALLS, redCarOf(written.folded(SIDE)));
        if (!cars.isInRedLane(DOOR)) {
            throw cars.grid()
                    .placeOf(cars.red())
                    .error("foreign.traffic.redRow", cars.red().name());
        }
        Entry.Reading reading = cars.withDoor(text, DOOR, List.of(Phrase.of("foreign.traffic.door")));
        Level level = reading.level();
        // The line's optimum is in moves, and a header wins over it.
        return lineOf(text)
                .map(line -> line.group(1))
                .filter(optimum -> level.par().isEmpty() && level.metric() == Metric.MOVES)
                .map(optimum ->
                        new Entry.Reading(level.withPar(OptionalInt.of(Integer.parseInt(optimum))), reading.notes()))
                .orElse(reading);
    }
}
