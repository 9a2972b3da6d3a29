package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.tiles.TileGoal;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The 8-puzzle and its larger kin: a rectangle of the numbers from 1, each once, and a gap. A goal is written as the start is. */
final class TilesFormat implements Format {
    /** The first line that École 42's generator writes. */
    private static final Pattern ECOLE_42 = Pattern.compile("(?i)\\s{0,99}+#\\s*+This puzzle is (un)?solvable");

    @Override
    public Phrase name() {
        return Phrase.of("foreign.tiles");
    }

    @Override
    public boolean takesGoal() {
        return true;
    }

    @Override
    public Fit fit(BoardText text) {
        Optional<TileLayout> found = TileLayout.of(text.grid());
        Optional<TileLayout> goal = TileLayout.of(text.goal());
        if (found.isEmpty() || (goal.isEmpty() && !text.goal().isEmpty())) {
            return Fit.NONE;
        }
        TileLayout start = found.get();
        // Two grids in plain rows are a typed board. That would misread a side as a row, and one line as a corridor.
        boolean isSure = goal.isPresent()
                ? (start.isPermutation() || goal.get().isPermutation())
                        && !(start.isPlain() && goal.get().isPlain())
                : start.isPermutation() && (text.hasGoal() || start.isInstance());
        return isSure ? Fit.SURE : start.isExact() ? Fit.OWN : start.isNear() ? Fit.NEAR : Fit.NONE;
    }

    @Override
    public Entry.Reading read(BoardText text) throws InputError {
        TileLayout written = TileLayout.of(text.grid()).orElseThrow();
        Optional<TileLayout> goal = TileLayout.of(text.goal());
        TileLayout start = goal.map(written::foldedLike).orElse(written);
        Map<String, Cell> places = start.read(start, name());
        Map<String, Cell> homes =
                goal.isPresent() ? goal.get().foldedLike(start).read(start, name()) : Map.of();
        List<Piece> pieces = new ArrayList<>();
        places.forEach(
                (tile, cell) -> pieces.add(new Piece(tile, new Shape(List.of(cell)), cell, false, homes.get(tile))));
        BlocksPuzzle puzzle = new BlocksPuzzle(Box.empty(start.height(), start.width()), pieces);
        if (text.hasGoal()) {
            return text.reading(
                    text.namedGoal().flatMap(named -> named.applyTo(puzzle)).orElse(puzzle),
                    Metric.STEPS,
                    start.notes());
        }
        SuppliedGoal supplied = goalFor(text, start);
        Entry.Reading reading =
                text.reading(supplied.goal().applyTo(puzzle).orElseThrow(), Metric.STEPS, start.notes());
        return new Entry.Reading(reading.level(), List.of(supplied.note()), Map.of(), Optional.of(supplied))
                .withNotesFirst(reading.notes());
    }

    private static SuppliedGoal goalFor(BoardText text, TileLayout start) {
        Stream<String> openings = Stream.concat(
                Stream.of(text.lines().get(0).source()), text.lines().stream().map(SourceLine::text));
        if (openings.anyMatch(opening -> ECOLE_42.matcher(opening).lookingAt())) {
            return new SuppliedGoal(TileGoal.SPIRAL, false);
        }
        return new SuppliedGoal(start.isInstance() ? TileGoal.GAP_FIRST : TileGoal.GAP_LAST, !start.isInstance());
    }
}
