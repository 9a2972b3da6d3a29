package hakoiri.formats;

import static hakoiri.formats.TraditionalFormat.COLUMNS;
import static hakoiri.formats.TraditionalFormat.ROWS;
import static hakoiri.formats.TraditionalFormat.SQUARE;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.PieceNames;
import hakoiri.blocks.Shape;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The traditional box as Toronto's CSC384 writes it, with arrows for dominoes, and perhaps a second grid for the goal. */
final class ArrowsFormat implements Format {
    /** A domino is written as two arrows. The second is one cell from the first, in this direction. */
    private record Domino(String first, String second, Direction way) {}

    private static final List<Domino> DOMINOES =
            List.of(new Domino("<", ">", Direction.RIGHT), new Domino("^", "v", Direction.DOWN));
    private static final String SYMBOL = "[12.<>^v]";

    /** Whether a grid has arrows, or else has only this format's symbols and several singles. */
    static boolean isWrittenInArrows(Grid grid) {
        return grid.count("<") + grid.count(">") + grid.count("^") > 1
                || (grid.count("1") == 4
                        && grid.count("2") > 2
                        && grid.all().stream().allMatch(cell -> cell.symbol().matches(SYMBOL)));
    }

    @Override
    public Phrase name() {
        return Phrase.of("foreign.arrows");
    }

    @Override
    public boolean takesGoal() {
        return true;
    }

    @Override
    public Fit fit(BoardText text) {
        Grid grid = text.grid().cells().folded(COLUMNS);
        if (!isWrittenInArrows(grid)
                || grid.count("S") > 0
                || (text.hasGoal() && !isWrittenInArrows(text.goal().cells()))) {
            return Fit.NONE;
        }
        return grid.hasSize(ROWS, COLUMNS) ? Fit.OWN : Fit.NEAR;
    }

    @Override
    public Entry.Reading read(BoardText text) throws InputError {
        List<Piece> pieces = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Piece piece : piecesOf(text.grid().cells().folded(COLUMNS))) {
            boolean isMaiden = piece.shape().equals(SQUARE);
            String name = isMaiden ? "D" : piece.shape().size() == 1 ? "I" : PieceNames.unused(taken);
            taken.add(name);
            pieces.add(new Piece(name, piece.shape(), piece.start(), isMaiden, null));
        }
        if (text.hasGoal()) {

            assignGoals(pieces, text.goal().cells().folded(COLUMNS));
        }
        Box box = text.hasGoal() ? Box.empty(ROWS, COLUMNS) : TraditionalFormat.boxWithDoor();
        Phrase aim = Phrase.of(text.hasGoal() ? "foreign.arrows.goal" : "foreign.box.door");
        return text.reading(
                        new BlocksPuzzle(box, pieces, true),
                        Metric.STEPS,
                        List.of(aim, Phrase.of("foreign.arrows.names")))
                .withAliases(Map.of("1", "D", "2", "I"));
    }

    private void assignGoals(List<Piece> pieces, Grid goal) throws InputError {
        for (Piece target : piecesOf(goal)) {
            int index = IntStream.range(0, pieces.size())
                    .filter(i -> pieces.get(i).goal() == null
                            && pieces.get(i).shape().equals(target.shape()))
                    .findFirst()
                    .orElseThrow(() -> goal.placeOf(target).error("foreign.arrows.otherPieces"));
            pieces.set(index, pieces.get(index).withGoal(target.start()));
        }
        if (pieces.stream().anyMatch(piece -> piece.goal() == null)) {
            throw goal.start().error("foreign.arrows.otherPieces");
        }
    }

    private List<Piece> piecesOf(Grid grid) throws InputError {
        grid.requireSize(ROWS, COLUMNS, name());
        grid.requireSymbols(SYMBOL, "foreign.arrows.stray");
        List<Piece> pieces = grid.pieces(Set.of("1", "2")::contains, "2"::equals);
        for (Cell cell : grid.positions()) {
            GridCell written = grid.at(cell);
            for (Domino domino : DOMINOES) {
                Cell next = cell.next(domino.way());
                if ((written.is(domino.first()) && !grid.holds(next, domino.second()))
                        || (written.is(domino.second())
                                && !grid.holds(cell.next(domino.way().opposite()), domino.first()))) {
                    throw written.place().error("foreign.arrows.half", written.symbol());
                }
                if (written.is(domino.first())) {
                    pieces.add(new Piece(written.symbol(), new Shape(List.of(cell, next)), cell, false, null));
                }
            }
        }
        List<Piece> ones =
                pieces.stream().filter(piece -> piece.name().equals("1")).toList();
        if (ones.size() != 1 || !ones.get(0).shape().equals(SQUARE)) {
            throw (ones.isEmpty() ? grid.start() : grid.placeOf(ones.get(ones.size() - 1)))
                    .error("foreign.arrows.square");
        }
        pieces.sort(Comparator.comparing(Piece::start));
        return pieces;
    }
}
