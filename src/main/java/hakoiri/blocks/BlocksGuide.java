package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.PackedPuzzle;
import hakoiri.puzzle.Position;
import hakoiri.search.Guide;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Steers a quick search: a fact is a kind of piece at a cell, and the context is where the pieces that must move are. */
final class BlocksGuide implements Guide {
    private final BlocksPuzzle puzzle;
    private final PackedPuzzle packed;
    private final Kinds kinds;
    private final Box box;
    private final List<Walk> walks = new ArrayList<>();

    /** A piece that must get somewhere, and how many steps that would take from each place if it were alone. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Walk(int piece, int[] steps) {}

    BlocksGuide(BlocksPuzzle puzzle, PackedPuzzle packed) {
        this.puzzle = puzzle;
        this.packed = packed;
        kinds = new Kinds(puzzle.pieces());
        box = puzzle.box();
        for (int i = 0; i < puzzle.pieces().size(); i++) {
            Piece piece = puzzle.pieces().get(i);
            if (piece.goal() != null) {
                walks.add(new Walk(i, stepsTo(piece, List.of(piece.goal()))));
            } else if (piece.isMaiden() && !puzzle.hasGoal()) {
                walks.add(new Walk(i, stepsTo(piece, doorsteps(piece))));
            }
        }
    }

    private List<Cell> doorsteps(Piece maiden) {
        List<Cell> doorsteps = new ArrayList<>();
        for (Cell cell : box.cells()) {
            for (Direction direction : Direction.values()) {
                if (box.admits(maiden, cell)
                        && box.wayOut(maiden.shape(), cell, direction).isPresent()) {
                    doorsteps.add(cell);
                }
            }
        }
        return doorsteps;
    }

    private int[] stepsTo(Piece piece, List<Cell> ends) {
        int[] steps = new int[box.area()];
        Set<Cell> seen = new HashSet<>(ends);
        for (Deque<Cell> queue = new ArrayDeque<>(ends); !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            for (Direction direction : Direction.values()) {
                Cell next = cell.next(direction);
                if (box.admits(piece, next) && seen.add(next)) {
                    steps[box.indexOf(next)] = steps[box.indexOf(cell)] + 1;
                    queue.add(next);
                }
            }
        }
        return steps;
    }

    @Override
    public int estimate(long[] words, int at) {
        return stepsLeft(packed.unpack(words, at));
    }

    private int stepsLeft(Position position) {
        int steps = 0;
        for (Walk walk : walks) {
            steps += walk.steps()[cellOf(position, walk.piece())];
        }
        return steps;
    }

    @Override
    public int factCount() {
        return kinds.count() * box.area();
    }

    @Override
    public Sighting look(long[] words, int at) {
        Position position = packed.unpack(words, at);
        int[] facts = new int[position.pieces()];
        for (int piece = 0; piece < facts.length; piece++) {
            facts[piece] = kinds.of(piece) * box.area() + cellOf(position, piece);
        }
        Arrays.sort(facts);
        // Several goals have too many arrangements to tell apart, so their total distance stands for them.
        int context = walks.size() == 1 ? cellOf(position, walks.get(0).piece()) : stepsLeft(position);
        return new Sighting(context, facts);
    }

    private int cellOf(Position position, int piece) {
        return box.indexOf(puzzle.anchorOf(position, piece));
    }
}
