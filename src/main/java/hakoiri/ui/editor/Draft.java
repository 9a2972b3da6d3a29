package hakoiri.ui.editor;

import static java.util.Objects.requireNonNull;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.PieceNames;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A board being drawn. Each change gives a new draft, which may not be playable yet but can always be written in the notation. */
record Draft(Box box, List<Piece> pieces, boolean goalsByShape) {
    static Draft of(BlocksPuzzle puzzle) {
        return new Draft(puzzle.box(), puzzle.pieces(), puzzle.goalsByShape());
    }

    /** Builds the puzzle. It drops goals that no longer fit, and renames the maiden or a piece with a goal by name if its name is shared. */
    BlocksPuzzle puzzle() {
        List<Piece> valid = new ArrayList<>(pieces);
        Set<Cell> claimed = new HashSet<>();
        for (int i = 0; i < valid.size(); i++) {
            Piece piece = valid.get(i);
            Cell goal = piece.goal();
            boolean keepsGoal = goal != null
                    && box.admits(piece, goal)
                    && Collections.disjoint(claimed, piece.shape().at(goal));
            if (keepsGoal) {
                claimed.addAll(piece.shape().at(requireNonNull(goal)));
            }
            boolean isShared = valid.stream()
                            .filter(other -> other.name().equals(piece.name()))
                            .count()
                    > 1;
            String name =
                    ((keepsGoal && !goalsByShape) || piece.isMaiden()) && isShared ? unusedName(valid) : piece.name();
            valid.set(i, renamed(piece, name, piece.isMaiden()).withGoal(keepsGoal ? goal : null));
        }
        valid.sort(Comparator.comparing(Piece::start));
        return new BlocksPuzzle(box, valid, goalsByShape);
    }

    /** Adds or removes rows at the bottom and columns at the right. A door moves with the wall that it is in. */
    Draft resized(int rows, int columns) {
        Box plain = Box.empty(rows, columns);
        Box next = new Box(rows, columns, cell -> {
            Cell old = new Cell(
                    cell.row() == rows ? box.rows() : cell.row(),
                    cell.column() == columns ? box.columns() : cell.column());
            boolean isNew = (cell.row() >= box.rows() && cell.row() < rows)
                    || (cell.column() >= box.columns() && cell.column() < columns);
            return isNew ? plain.at(cell) : box.at(old);
        });
        return new Draft(next, without(cell -> cell.row() >= rows || cell.column() >= columns), goalsByShape);
    }

    /** Sets the terrain of cells, and cuts them out of any piece. A door can only be in the outer wall, where any other terrain becomes wall. */
    Draft withTerrain(List<Cell> cells, Terrain terrain) {
        Map<Cell, Terrain> changes = new HashMap<>();
        for (Cell cell : cells) {
            if (isInside(cell) ? terrain != Terrain.DOOR : isSide(cell)) {
                changes.put(cell, isInside(cell) || terrain == Terrain.DOOR ? terrain : Terrain.WALL);
            }
        }
        List<Piece> kept = without(changes::containsKey);
        boolean hasNewDoor = changes.containsValue(Terrain.DOOR);
        return new Draft(
                new Box(box.rows(), box.columns(), cell -> changes.getOrDefault(cell, box.at(cell))),
                hasNewDoor ? kept.stream().map(piece -> piece.withGoal(null)).toList() : kept,
                goalsByShape);
    }

    /** A stroke makes a new piece or, if it starts on one, makes that larger. */
    Draft withPieceDrawn(List<Cell> stroke) {
        Set<Cell> cells = new HashSet<>(stroke.stream().filter(this::isInside).toList());
        Optional<Piece> grown = pieceAt(stroke.get(0));
        grown.ifPresent(piece -> cells.addAll(piece.shape().at(piece.start())));
        Optional<Cell> first = stroke.stream().filter(this::isInside).findFirst();
        if (first.isEmpty()) {
            return this;
        }
        List<Cell> joined = first.get().connected(cells::contains);
        Draft cleared = withTerrain(joined, Terrain.FLOOR);
        String name = grown.map(Piece::name)
                .filter(old -> !old.equals("I"))
                .orElse(joined.size() == 1 ? "I" : unusedName(pieces));
        Shape shape = new Shape(joined);
        // Among carts, a new bar is a cart too.
        boolean isLengthwise = grown.map(Piece::isLengthwise)
                .orElse(!pieces.isEmpty() && pieces.stream().allMatch(Piece::isLengthwise));
        Piece piece = new Piece(
                name,
                shape,
                Collections.min(joined),
                grown.map(Piece::isMaiden).orElse(false),
                null,
                isLengthwise && shape.isBar());
        return grown.isPresent() && grown.get().shape().size() == joined.size() ? this : cleared.with(piece);
    }

    /** Moves the piece at the stroke's start to the stroke's end, if there is room. */
    Draft withPieceMoved(List<Cell> stroke) {
        return pieceAt(stroke.get(0))
                .map(piece -> {
                    Piece placed = piece.startingAt(endOf(piece, stroke));
                    Draft rest = without(piece);
                    boolean fits = box.admits(placed, placed.start())
                            && placed.shape().at(placed.start()).stream()
                                    .allMatch(cell -> rest.pieceAt(cell).isEmpty());
                    return fits ? rest.with(placed) : this;
                })
                .orElse(this);
    }

    /** Gives the piece at the stroke's start a goal at the stroke's end. A click on a piece that has a goal removes it. */
    Draft withGoalDrawn(List<Cell> stroke) {
        return pieceAt(stroke.get(0))
                .map(piece -> {
                    Cell goal = endOf(piece, stroke);
                    if (goal.equals(piece.start()) && piece.goal() != null) {
                        return without(piece).with(piece.withGoal(null));
                    }
                    List<Cell> doors = box.cellsWithWall().stream()
                            .filter(cell -> box.at(cell) == Terrain.DOOR)
                            .toList();
                    return box.admits(piece, goal)
                            ? without(piece).withTerrain(doors, Terrain.WALL).with(piece.withGoal(goal))
                            : this;
                })
                .orElse(this);
    }

    /** Makes the piece at the stroke's end the maiden and names it D. Gates under the former maiden become floor. */
    Draft withMaiden(List<Cell> stroke) {
        return pieceAt(stroke.get(stroke.size() - 1))
                .map(chosen -> {
                    List<Piece> renamed = new ArrayList<>(pieces);
                    Draft cleared = this;
                    for (int i = 0; i < renamed.size(); i++) {
                        Piece piece = renamed.get(i);
                        boolean isChosen = piece.equals(chosen);
                        String name = piece.name().equals("D") ? unusedName(renamed) : piece.name();
                        renamed.set(i, renamed(piece, isChosen ? "D" : name, isChosen));
                        cleared = piece.isMaiden() && !isChosen
                                ? withTerrain(piece.shape().at(piece.start()), Terrain.FLOOR)
                                : cleared;
                    }
                    return new Draft(cleared.box, renamed, goalsByShape);
                })
                .orElse(this);
    }

    /** Makes the bar at the stroke's end slide only along its length, or sets it free again. */
    Draft withLengthwiseToggled(List<Cell> stroke) {
        return pieceAt(stroke.get(stroke.size() - 1))
                .filter(piece -> piece.shape().isBar())
                .map(bar -> without(bar)
                        .with(new Piece(
                                bar.name(), bar.shape(), bar.start(), bar.isMaiden(), bar.goal(), !bar.isLengthwise())))
                .orElse(this);
    }

    Draft withGoalsByShape(boolean byShape) {
        return new Draft(box, pieces, byShape);
    }

    Optional<Piece> pieceAt(Cell cell) {
        return pieces.stream()
                .filter(piece -> piece.shape().covers(cell.minus(piece.start())))
                .findFirst();
    }

    private static Cell endOf(Piece piece, List<Cell> stroke) {
        return piece.start().plus(stroke.get(stroke.size() - 1).minus(stroke.get(0)));
    }

    private static Piece renamed(Piece piece, String name, boolean isMaiden) {
        return new Piece(name, piece.shape(), piece.start(), isMaiden, piece.goal(), piece.isLengthwise());
    }

    private Draft with(Piece piece) {
        return new Draft(box, Stream.concat(Stream.of(piece), pieces.stream()).toList(), goalsByShape);
    }

    private Draft without(Piece piece) {
        return new Draft(
                box, pieces.stream().filter(other -> !other.equals(piece)).toList(), goalsByShape);
    }

    /** The pieces with some cells cut away. A piece that is cut in two becomes separate pieces. */
    private List<Piece> without(Predicate<Cell> isCut) {
        List<Piece> left = new ArrayList<>();
        List<Piece> named = new ArrayList<>(pieces);
        for (Piece piece : pieces) {
            TreeSet<Cell> cells = new TreeSet<>(piece.shape().at(piece.start()));
            if (!cells.removeIf(isCut)) {
                left.add(piece);
                continue;
            }
            for (boolean isFirst = true; !cells.isEmpty(); isFirst = false) {
                List<Cell> part = cells.first().connected(cells::contains);
                part.forEach(cells::remove);
                Shape shape = new Shape(part);
                Piece rest = new Piece(
                        isFirst ? piece.name() : unusedName(named),
                        shape,
                        part.get(0),
                        isFirst && piece.isMaiden(),
                        null,
                        piece.isLengthwise() && shape.isBar());
                left.add(rest);
                named.add(rest);
            }
        }
        return left;
    }

    private static String unusedName(List<Piece> pieces) {
        return PieceNames.unused(pieces.stream().map(Piece::name).collect(Collectors.toSet()));
    }

    private boolean isInside(Cell cell) {
        return hasRow(cell) && hasColumn(cell);
    }

    /** Whether a cell is in the outer wall, and not in one of its corners. */
    private boolean isSide(Cell cell) {
        return hasRow(cell) != hasColumn(cell);
    }

    private boolean hasRow(Cell cell) {
        return cell.row() >= 0 && cell.row() < box.rows();
    }

    private boolean hasColumn(Cell cell) {
        return cell.column() >= 0 && cell.column() < box.columns();
    }
}
