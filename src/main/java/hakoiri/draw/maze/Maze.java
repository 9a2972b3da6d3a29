package hakoiri.draw.maze;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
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

    Shape shape() {
        return puzzle.pieces().get(piece).shape();
    }
}
