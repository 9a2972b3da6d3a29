package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.PieceNames;
import hakoiri.blocks.Shape;
import hakoiri.level.blocks.GridCell;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The traditional box as Toronto's CSC384 writes it, with arrows for dominoes, and perhaps a second grid for the goal. */
final class ArrowsFormat implements ForeignFormat {
    /** A domino is written as two arrows. The second is one cell from the first, in this direction. */
    private record Domino(String first, String second, Cell offset) {}

    private static final List<Domino> DOMINOES =
            List.of(new Domino("<", ">", new Cell(0, 1)), new Domino("^", "v", new Cell(1, 0)));
    private static final Set<String> SYMBOLS = Set.of("1", "2", ".", "<", ">", "^", "v");

    /** Whether a grid has arrows, or else has only this format's symbols and several singles. */
    static boolean isWrittenInArrows(CellRows grid) {
        return grid.count("<") + grid.count(">") + grid.count("^") > 1
                || (grid.count("1") == 4
                        && grid.count("2") > 2
                        && grid.all().stream().allMatch(cell -> SYMBOLS.contains(cell.symbol())));
    }

    @Override
    public Phrase name() {
        return Phrase.of("foreign.arrows");
    }

    @Override
    public Fit fit(BoardText text) {
        CellRows grid = gridOf(text);
        if (!isWrittenInArrows(grid) || grid.count("S") > 0) {
            return Fit.NONE;
        }
        return grid.hasSize(TraditionalFormat.ROWS, TraditionalFormat.COLUMNS) ? Fit.OWN : Fit.NEAR;
    }

    @Override
    public boolean isGoalOf(BoardText text, BoardText second) {
        return second.mayBeForeign()
                && fit(second) != Fit.NONE
                && ForeignFormats.match(text)
                        .filter(match -> match.format().equals(this))
                        .isPresent();
    }

    private static CellRows gridOf(BoardText text) {
        return text.cells().folded(TraditionalFormat.COLUMNS);
    }

    @Override
    public Imported read(BoardText text) throws InputError {
        List<Piece> pieces = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Block block : blocksOf(gridOf(text))) {
            String name = block.isSquare() ? "D" : block.shape().size() == 1 ? "I" : PieceNames.unused(taken);
            taken.add(name);
            pieces.add(new Piece(name, block.shape(), block.anchor(), block.isSquare(), null));
        }
        Phrase names = Phrase.of("foreign.arrows.names");
        if (text.goal().isEmpty()) {
            BlocksPuzzle puzzle = new BlocksPuzzle(TraditionalFormat.boxWithDoor(), pieces);
            return new Imported(
                    puzzle, Metric.STEPS, List.of(Phrase.of("foreign.box.door"), names), spellingOf(puzzle));
        }
        assignGoals(pieces, gridOf(text.goal().get()));
        BlocksPuzzle puzzle =
                new BlocksPuzzle(Box.empty(TraditionalFormat.ROWS, TraditionalFormat.COLUMNS), pieces, true);
        return new Imported(puzzle, Metric.STEPS, List.of(Phrase.of("foreign.arrows.goal"), names), spellingOf(puzzle));
    }

    private static Spelling spellingOf(BlocksPuzzle puzzle) {
        return new Spelling(
                Map.of("1", "D", "2", "I"),
                Set.of(),
                Spelling.Frame.OUTER_WALL,
                "",
                position -> write(puzzle, position));
    }

    private static List<String> write(BlocksPuzzle puzzle, Position position) {
        List<String> symbols = new ArrayList<>(Collections.nCopies(puzzle.box().area(), ""));
        for (int piece = 0; piece < position.pieces(); piece++) {
            Shape shape = puzzle.pieces().get(piece).shape();
            // One symbol for each cell, in reading order.
            String written = shape.size() == 4 ? "1111" : shape.size() == 1 ? "2" : shape.isFlat() ? "<>" : "^v";
            List<Cell> cells = puzzle.cellsOf(position, piece);
            for (int i = 0; i < cells.size(); i++) {
                symbols.set(puzzle.box().indexOf(cells.get(i)), written.substring(i, i + 1));
            }
        }
        return symbols;
    }

    private void assignGoals(List<Piece> pieces, CellRows goal) throws InputError {
        for (Block target : blocksOf(goal)) {
            int index = IntStream.range(0, pieces.size())
                    .filter(i -> pieces.get(i).goal() == null
                            && pieces.get(i).shape().equals(target.shape()))
                    .findFirst()
                    .orElseThrow(() -> target.place().error("foreign.arrows.otherPieces"));
            pieces.set(index, pieces.get(index).withGoal(target.anchor()));
        }
        if (pieces.stream().anyMatch(piece -> piece.goal() == null)) {
            throw goal.start().error("foreign.arrows.otherPieces");
        }
    }

    private List<Block> blocksOf(CellRows grid) throws InputError {
        grid.requireSize(TraditionalFormat.ROWS, TraditionalFormat.COLUMNS, name());
        List<Block> blocks = new ArrayList<>(grid.blocks(Set.of("1", "2")::contains, "2"::equals));
        for (Cell cell : grid.positions()) {
            GridCell written = grid.at(cell);
            if (!SYMBOLS.contains(written.symbol())) {
                throw written.place().error("foreign.arrows.stray", InputError.quote(written.symbol()));
            }
            for (Domino domino : DOMINOES) {
                Cell next = cell.plus(domino.offset());
                if ((written.is(domino.first()) && !grid.holds(next, domino.second()))
                        || (written.is(domino.second()) && !grid.holds(cell.minus(domino.offset()), domino.first()))) {
                    throw written.place().error("foreign.arrows.half", written.symbol());
                }
                if (written.is(domino.first())) {
                    blocks.add(new Block(written.symbol(), new Shape(List.of(cell, next)), cell, written.place()));
                }
            }
        }
        List<Block> ones =
                blocks.stream().filter(block -> block.symbol().equals("1")).toList();
        if (ones.size() != 1 || !ones.get(0).isSquare()) {
            throw (ones.isEmpty() ? grid.start() : ones.get(ones.size() - 1).place()).error("foreign.arrows.square");
        }
        blocks.sort(Comparator.comparing(Block::anchor));
        return blocks;
    }
}
