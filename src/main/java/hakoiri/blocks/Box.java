package hakoiri.blocks;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The part of a level that never moves. Rows -1 and {@link #rows}, and the like columns, are the outer wall. */
public final class Box {
    public static final int MAX_SIDE = 64;

    private final int rows;
    private final int columns;
    private final Terrain[][] terrain;

    /** Asks for the terrain of each cell, the outer wall's included. */
    public Box(int rows, int columns, Function<Cell, Terrain> terrainAt) {
        this.rows = rows;
        this.columns = columns;
        terrain = new Terrain[rows + 2][columns + 2];
        for (Cell cell : cellsWithWall()) {
            terrain[cell.row() + 1][cell.column() + 1] = terrainAt.apply(cell);
        }
    }

    /** Floor with a wall round it. */
    public static Box empty(int rows, int columns) {
        return new Box(
                rows,
                columns,
                cell -> cell.row() < 0 || cell.row() == rows || cell.column() < 0 || cell.column() == columns
                        ? Terrain.WALL
                        : Terrain.FLOOR);
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public Terrain at(Cell cell) {
        boolean isDrawn = cell.row() >= -1 && cell.row() <= rows && cell.column() >= -1 && cell.column() <= columns;
        return isDrawn ? terrain[cell.row() + 1][cell.column() + 1] : Terrain.WALL;
    }

    /** The cells inside the outer wall, in reading order. */
    public List<Cell> cells() {
        return cells(0);
    }

    public List<Cell> cellsWithWall() {
        return cells(1);
    }

    private List<Cell> cells(int margin) {
        List<Cell> cells = new ArrayList<>();
        for (int row = -margin; row < rows + margin; row++) {
            for (int column = -margin; column < columns + margin; column++) {
                cells.add(new Cell(row, column));
            }
        }
        return cells;
    }

    public boolean hasDoor() {
        return cellsWithWall().stream().anyMatch(cell -> at(cell) == Terrain.DOOR);
    }

    /** Whether the piece could stand with its first cell here, if no other piece were in the way. */
    public boolean admits(Piece piece, Cell anchor) {
        for (Cell offset : piece.shape().cells()) {
            Terrain ground = at(anchor.plus(offset));
            if (ground != Terrain.FLOOR && !(ground == Terrain.GATE && piece.isMaiden())) {
                return false;
            }
        }
        return true;
    }

    /** The anchors at which a piece fits and has a way out. */
    public List<Cell> anchorsAtDoors(Piece piece) {
        return cells().stream()
                .filter(anchor -> admits(piece, anchor) && hasWayOut(piece, anchor))
                .toList();
    }

    public boolean hasWayOut(Piece piece, Cell anchor) {
        return Stream.of(Direction.values())
                .anyMatch(way -> wayOut(piece, anchor, way).isPresent());
    }

    /**
     * The cells, other than its own, that a piece would cross in sliding straight out through a door that it touches.
     * Nothing, if it touches no door on that side, would meet a wall, or may not go that way.
     */
    public Optional<List<Cell>> wayOut(Piece piece, Cell anchor, Direction direction) {
        if (!piece.mayGo(direction)) {
            return Optional.empty();
        }
        Shape shape = piece.shape();
        List<Cell> crossed = new ArrayList<>();
        boolean touchesDoor = false;
        for (Cell offset : shape.front(direction)) {
            Cell cell = anchor.plus(offset);
            touchesDoor |= at(cell) == Terrain.DOOR;
            for (; at(cell).isOpen(); cell = cell.next(direction)) {
                if (!shape.covers(cell.minus(anchor))) {
                    crossed.add(cell);
                }
            }
            if (at(cell) == Terrain.WALL) {
                return Optional.empty();
            }
        }
        return touchesDoor ? Optional.of(crossed) : Optional.empty();
    }

    /** A cell's number in reading order: its bit in a bitboard. */
    public int indexOf(Cell cell) {
        return cell.row() * columns + cell.column();
    }

    public int[] indexesOf(List<Cell> cells) {
        int[] indexes = new int[cells.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = indexOf(cells.get(i));
        }
        return indexes;
    }

    /** The place, in a {@link Position}, of the cell with this number. */
    public int placeOf(int index) {
        return index / columns * MAX_SIDE + index % columns;
    }

    public int area() {
        return rows * columns;
    }

    /** Whether the cell is inside the outer wall. */
    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
    }
}
