package hakoiri.answers.grids;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a printed picture of each kind of puzzle may show, whatever symbols it uses. */
sealed interface PuzzleGrid {
    static PuzzleGrid of(Puzzle puzzle) {
        return puzzle instanceof BlocksPuzzle blocks ? new BlocksGrid(blocks) : new LockGrid(puzzle);
    }

    /** Learns a file's symbols from cells, if those can be a picture of this board. */
    Optional<Legend> learnLegend(Position board, List<String> cells);

    /** The indexes of the cells that have this terrain, whether or not a piece covers them. */
    IntStream cellsOf(Terrain terrain);

    /** The cells of the wall around the grid, without its doors. */
    List<Cell> outerWall();

    /** Those cells of the outer wall that are to the left or right of a row. */
    List<Cell> sideWalls();

    boolean hasDoorBeside(int row);

    record BlocksGrid(BlocksPuzzle puzzle) implements PuzzleGrid {
        @Override
        public Optional<Legend> learnLegend(Position board, List<String> cells) {
            return BlocksLegend.learn(puzzle, board, cells);
        }

        @Override
        public IntStream cellsOf(Terrain terrain) {
            Box box = puzzle.box();
            return box.cells().stream().filter(cell -> box.at(cell) == terrain).mapToInt(box::indexOf);
        }

        @Override
        public List<Cell> outerWall() {
            Box box = puzzle.box();
            return box.cellsWithWall().stream()
                    .filter(cell -> !box.contains(cell) && box.at(cell) == Terrain.WALL)
                    .toList();
        }

        @Override
        public List<Cell> sideWalls() {
            return outerWall().stream()
                    .filter(cell -> cell.row() >= 0 && cell.row() < puzzle.box().rows())
                    .toList();
        }

        @Override
        public boolean hasDoorBeside(int row) {
            Box box = puzzle.box();
            return box.at(new Cell(row, -1)) == Terrain.DOOR || box.at(new Cell(row, box.columns())) == Terrain.DOOR;
        }
    }

    /** A lock is a row of digits, with no floor, walls or doors. */
    record LockGrid(Puzzle lock) implements PuzzleGrid {
        @Override
        public Optional<Legend> learnLegend(Position board, List<String> cells) {
            return Optional.<Legend>of(new LockLegend(lock))
                    .filter(legend -> legend.draw(board).equals(cells));
        }

        @Override
        public IntStream cellsOf(Terrain terrain) {
            return IntStream.empty();
        }

        @Override
        public List<Cell> outerWall() {
            return List.of();
        }

        @Override
        public List<Cell> sideWalls() {
            return List.of();
        }

        @Override
        public boolean hasDoorBeside(int row) {
            return false;
        }
    }
}
