package hakoiri.formats;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The cars of a traffic grid, in either of its formats. Each is a straight bar with a letter of its own. */
final class Cars {
    private final CellRows grid;
    private final Set<String> walls;
    private final List<Block> blocks;
    private final Block red;

    Cars(CellRows grid, Set<String> empty, Set<String> walls, String redName) throws InputError {
        this.grid = grid;
        this.walls = walls;
        blocks = grid.blocks(symbol -> !empty.contains(symbol) && !walls.contains(symbol), symbol -> false);
        for (Block block : blocks) {
            if (block.symbol().length() != 1
                    || !Character.isLetter(block.symbol().charAt(0))) {
                throw block.place().error("foreign.traffic.stray", InputError.quote(block.symbol()));
            }
        }
        Block.requireUniqueSymbols(blocks);
        for (Block block : blocks) {
            if (!block.shape().isBar()) {
                throw block.place().error("foreign.traffic.notBar", block.symbol());
            }
        }
        red = blocks.stream()
                .filter(block -> block.symbol().equals(redName))
                .findFirst()
                .orElseThrow(() -> grid.start().error("foreign.traffic.noRed", redName));
    }

    int count() {
        return blocks.size();
    }

    Block red() {
        return red;
    }

    /** Whether the red car would reach this cell by driving along its lane. */
    boolean isInRedLane(Cell cell) {
        return red.shape().isFlat()
                ? cell.row() == red.anchor().row()
                : cell.column() == red.anchor().column();
    }

    /** The level with a door at this cell of the outer wall. The mark is what the text wrote for it, if anything. */
    Imported withDoor(Cell door, String exitMark, Phrase doorNote, OptionalInt par) {
        Box closed = Box.empty(grid.height(), grid.width());
        Box box = new Box(closed.rows(), closed.columns(), cell -> {
            boolean isWall = walls.stream().anyMatch(wall -> grid.holds(cell, wall));
            return cell.equals(door) ? Terrain.DOOR : isWall ? Terrain.WALL : closed.at(cell);
        });
        LegalNames names = new LegalNames(blocks, red);
        List<Piece> pieces = new ArrayList<>();
        for (Block block : blocks) {
            boolean isRed = block.symbol().equals(red.symbol());
            pieces.add(new Piece(names.of(block), block.shape(), block.anchor(), isRed, null, true));
        }
        List<Phrase> notes = new ArrayList<>(List.of(Phrase.of("foreign.traffic.cars", red.symbol()), doorNote));
        names.note().ifPresent(notes::add);
        BlocksPuzzle puzzle = new BlocksPuzzle(box, pieces);
        Spelling spelling = Spelling.renamed(puzzle, names.changes(), Set.of()).withExitMark(exitMark);
        return new Imported(puzzle, Metric.MOVES, par, notes, Optional.of(spelling));
    }
}
