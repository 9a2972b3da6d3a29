package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A level in which only one piece can ever move. Each board is then a cell: the first one that this piece covers. */
public record Maze(BlocksPuzzle puzzle, int piece) {
    public static Optional<Maze> of(Puzzle puzzle) {
        if (!(puzzle instanceof BlocksPuzzle blocks)) {
            return Optional.empty();
        }
        int mover = firstToMove(blocks).orElse(blocks.firstPiece());
        List<Piece> others = new ArrayList<>(blocks.pieces());
        others.remove(mover);
        // What cannot move with that piece out of the box cannot move wherever it stands.
        return firstToMove(new BlocksPuzzle(blocks.box(), others)).isPresent()
                ? Optional.empty()
                : Optional.of(new Maze(blocks, mover));
    }

    private static OptionalInt firstToMove(BlocksPuzzle puzzle) {
        return IntStream.range(0, puzzle.pieces().size())
                .filter(piece -> Arrays.stream(Direction.values())
                        .anyMatch(way -> puzzle.step(puzzle.start(), new Step(piece, way))
                                .isPresent()))
                .findFirst();
    }

    public Cell cellOf(Position position) {
        return puzzle.anchorOf(position, piece);
    }

    /**
     * The maze from this board, with a cell changed from floor to wall or back. Nothing, if the cell cannot be changed or
     * another piece could then move.
     */
    public Optional<Puzzle> withWallToggled(Position from, Cell cell) {
        Box box = puzzle.box();
        boolean isNeeded = puzzle.pieceAt(from, cell) != BlocksPuzzle.NO_PIECE
                || puzzle.goals().stream()
                        .anyMatch(goal ->
                                puzzle.pieces().get(goal.piece()).shape().covers(cell.minus(goal.anchor())));
        if (!box.contains(cell) || box.at(cell) == Terrain.GATE || isNeeded) {
            return Optional.empty();
        }
        Terrain toggled = box.at(cell) == Terrain.WALL ? Terrain.FLOOR : Terrain.WALL;
        Box changed = new Box(box.rows(), box.columns(), other -> other.equals(cell) ? toggled : box.at(other));
        return ifStillAMaze(changed, puzzle.startingAt(from).pieces());
    }

    /** The maze with its moving piece set down at an anchor. Nothing, if it does not fit there or would have won already. */
    public Optional<Puzzle> startingAt(Cell anchor) {
        Piece mover = puzzle.pieces().get(piece);
        boolean fits = puzzle.box().admits(mover, anchor)
                && shape().at(anchor).stream()
                        .map(cell -> puzzle.pieceAt(puzzle.start(), cell))
                        .allMatch(other -> other == piece || other == BlocksPuzzle.NO_PIECE);
        if (!fits) {
            return Optional.empty();
        }
        List<Piece> pieces = new ArrayList<>(puzzle.pieces());
        pieces.set(piece, mover.startingAt(anchor));
        return ifStillAMaze(puzzle.box(), pieces);
    }

    private Optional<Puzzle> ifStillAMaze(Box box, List<Piece> pieces) {
        BlocksPuzzle changed = new BlocksPuzzle(box, pieces, puzzle.goalsByShape());
        return of(changed)
                .filter(maze -> maze.piece == piece && !changed.isWon(changed.start()))
                .map(Maze::puzzle);
    }

    public Shape shape() {
        return puzzle.pieces().get(piece).shape();
    }
}
