package hakoiri.blocks.quick;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Terrain;
import hakoiri.blocks.packed.KindOnGrid;
import hakoiri.engine.PackedWords;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One board that is changed in place, a step at a time, and knows which piece covers each cell. Cells are numbered in
 * reading order. A step is one number, which holds the piece and the direction.
 */
final class GridBoard {
    /** No piece, no cell or no step. */
    static final int NONE = -1;

    static final int DIRECTIONS = KindOnGrid.DIRECTIONS.size();

    private static final int[] OPPOSITES = KindOnGrid.DIRECTIONS.stream()
            .mapToInt(direction -> KindOnGrid.DIRECTIONS.indexOf(direction.opposite()))
            .toArray();

    private final Box box;
    private final Kinds kinds;
    private final KindOnGrid[] shapes;
    private final int[] strides;
    private final int[] neighbours;
    private final boolean[] isFloor;
    private final int[] anchors;
    private final int[] owners;
    private long hash;

    GridBoard(BlocksPuzzle puzzle, Position position) {
        box = puzzle.box();
        kinds = new Kinds(puzzle);
        KindOnGrid[] ofKind = new KindOnGrid[kinds.count()];
        Arrays.setAll(ofKind, kind -> new KindOnGrid(box, kinds.sample(kind)));
        shapes = new KindOnGrid[position.pieces()];
        Arrays.setAll(shapes, piece -> ofKind[kinds.of(piece)]);
        strides = KindOnGrid.strides(box);
        neighbours = new int[box.area() * DIRECTIONS];
        isFloor = new boolean[box.area()];
        for (Cell cell : box.cells()) {
            isFloor[box.indexOf(cell)] = box.at(cell) == Terrain.FLOOR;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                Cell next = cell.next(KindOnGrid.DIRECTIONS.get(direction));
                neighbours[box.indexOf(cell) * DIRECTIONS + direction] =
                        box.at(next).isOpen() ? box.indexOf(next) : NONE;
            }
        }
        anchors = new int[shapes.length];
        owners = new int[box.area()];
        set(anchorsOf(position));
    }

    int[] anchorsOf(Position position) {
        return IntStream.range(0, position.pieces())
                .map(piece -> box.indexOf(Cell.ofPlace(position.placeOf(piece))))
                .toArray();
    }

    static Step named(int step) {
        return new Step(pieceOf(step), KindOnGrid.DIRECTIONS.get(directionOf(step)));
    }

    static int stepOf(int piece, int direction) {
        return piece * DIRECTIONS + direction;
    }

    static int pieceOf(int step) {
        return step / DIRECTIONS;
    }

    static int directionOf(int step) {
        return step % DIRECTIONS;
    }

    /** The step that undoes this one. */
    static int reverse(int step) {
        return stepOf(pieceOf(step), OPPOSITES[directionOf(step)]);
    }

    int area() {
        return owners.length;
    }

    int pieces() {
        return anchors.length;
    }

    int sizeOf(int piece) {
        return shapes[piece].body().length;
    }

    int anchorOf(int piece) {
        return anchors[piece];
    }

    int anchorAfter(int step) {
        return anchors[pieceOf(step)] + strides[directionOf(step)];
    }

    /** Where a step would lead if its piece stood at another anchor, or {@link #NONE} if it would be blocked there. */
    int anchorAfter(int step, int anchor) {
        int piece = pieceOf(step);
        if (!shapes[piece].wallsAllow(anchor, directionOf(step))) {
            return NONE;
        }
        for (int offset : frontOf(step)) {
            if (owners[anchor + offset] != NONE && owners[anchor + offset] != piece) {
                return NONE;
            }
        }
        return anchor + strides[directionOf(step)];
    }

    /** A step as an action, which holds the piece's placement instead of its number, and so suits any like piece. */
    int actionOf(int step) {
        return placementOf(pieceOf(step), anchors[pieceOf(step)]) * DIRECTIONS + directionOf(step);
    }

    static int placementOfAction(int action) {
        return action / DIRECTIONS;
    }

    /** The step that an action stands for on this board, or {@link #NONE} if no piece has its placement. */
    int stepFor(int action) {
        int piece = pieceAt(placementOfAction(action));
        return piece == NONE ? NONE : stepOf(piece, directionOf(action));
    }

    /** The piece that has this placement, or {@link #NONE}. */
    int pieceAt(int placement) {
        int piece = owners[placement % area()];
        return piece != NONE && placementOf(piece, anchors[piece]) == placement ? piece : NONE;
    }

    /** A number for a piece's kind and an anchor together. It is less than {@link #placements}. */
    int placementOf(int piece, int anchor) {
        return kinds.of(piece) * area() + anchor;
    }

    int placements() {
        return kinds.count() * area();
    }

    int ownerOf(int cell) {
        return owners[cell];
    }

    boolean isFloor(int cell) {
        return isFloor[cell];
    }

    /** The next cell in a direction, or {@link #NONE} at a wall. */
    int neighbourOf(int cell, int direction) {
        return neighbours[cell * DIRECTIONS + direction];
    }

    /** The step by which the piece beside a cell would enter it in this direction, or {@link #NONE} if there is no piece. */
    int stepInto(int cell, int direction) {
        int from = neighbourOf(cell, OPPOSITES[direction]);
        return from == NONE || owners[from] == NONE ? NONE : stepOf(owners[from], direction);
    }

    /** The walls must allow the step, or it must undo the last one. */
    int[] cellsEnteredBy(int step) {
        int[] cells = frontOf(step).clone();
        for (int i = 0; i < cells.length; i++) {
            cells[i] += anchors[pieceOf(step)];
        }
        return cells;
    }

    private int[] frontOf(int step) {
        return shapes[pieceOf(step)].front(directionOf(step));
    }

    /** Whether the step could be taken if no other piece were in the way. */
    boolean wallsAllow(int step) {
        return shapes[pieceOf(step)].wallsAllow(anchors[pieceOf(step)], directionOf(step));
    }

    boolean canTake(int step) {
        if (!wallsAllow(step)) {
            return false;
        }
        for (int offset : frontOf(step)) {
            if (owners[anchors[pieceOf(step)] + offset] != NONE) {
                return false;
            }
        }
        return true;
    }

    void take(int step) {
        int piece = pieceOf(step);
        int from = anchors[piece];
        int to = anchorAfter(step);
        for (int offset : frontOf(step)) {
            owners[from + offset] = piece;
        }
        for (int offset : frontOf(reverse(step))) {
            owners[to + offset] = NONE;
        }
        anchors[piece] = to;
        hash += hashOf(piece, to) - hashOf(piece, from);
    }

    /** It is invariant under swapping like pieces. */
    long hash() {
        return hash;
    }

    private long hashOf(int piece, int anchor) {
        return PackedWords.mix(PackedWords.mix(placementOf(piece, anchor) + 1L));
    }

    int[] copyOfAnchors() {
        return anchors.clone();
    }

    void set(int[] given) {
        Arrays.fill(owners, NONE);
        hash = 0;
        for (int piece = 0; piece < anchors.length; piece++) {
            anchors[piece] = given[piece];
            hash += hashOf(piece, given[piece]);
            for (int offset : shapes[piece].body()) {
                owners[given[piece] + offset] = piece;
            }
        }
    }

    Position position() {
        return Position.of(Arrays.stream(anchors).map(box::placeOf).toArray());
    }
}
