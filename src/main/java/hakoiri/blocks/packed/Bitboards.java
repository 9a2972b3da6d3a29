package hakoiri.blocks.packed;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.blocks.Kinds;
import hakoiri.blocks.Piece;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The geometry of a box of up to 64 cells, with a set of cells as the bits of one {@code long}. */
final class Bitboards {
    /** A way out: the maiden's kind has its anchor on this cell, and those other cells are free. */
    record Exit(int kind, long anchor, long mustBeFree) {}

    /** A goal: one of these kinds has an anchor on this cell. */
    @SuppressWarnings("ArrayRecordComponent")
    record GoalMask(int[] kinds, long anchor) {}

    private final Box box;
    private final int columns;
    private final long floor;
    private final long notFirstColumn;
    private final long notLastColumn;
    private final long[] shapes;
    private final long[] admitted;
    private final Mobility[] mobilities;

    /** For each kind, all ones if it may move along that axis, and else zero. */
    private final long[] mayGoAcross;

    private final long[] mayGoUpAndDown;
    private final List<GoalMask> goals = new ArrayList<>();
    private final List<Exit> exits = new ArrayList<>();

    Bitboards(BlocksPuzzle puzzle, Kinds kinds) {
        box = puzzle.box();
        columns = box.columns();
        floor = where(cell -> box.at(cell).isOpen());
        notFirstColumn = where(cell -> cell.column() > 0);
        notLastColumn = where(cell -> cell.column() < columns - 1);
        shapes = new long[kinds.count()];
        admitted = new long[kinds.count()];
        mobilities = new Mobility[kinds.count()];
        mayGoAcross = new long[kinds.count()];
        mayGoUpAndDown = new long[kinds.count()];
        for (Goal goal : puzzle.goals()) {
            goals.add(new GoalMask(kinds.filling(goal), of(List.of(goal.anchor()))));
        }
        for (int kind = 0; kind < kinds.count(); kind++) {
            Piece piece = kinds.sample(kind);
            shapes[kind] = of(piece.shape().cells());
            admitted[kind] = where(cell -> box.admits(piece, cell));
            mobilities[kind] = new Mobility(
                    push(kind, piece, Direction.UP),
                    push(kind, piece, Direction.DOWN),
                    push(kind, piece, Direction.LEFT),
                    push(kind, piece, Direction.RIGHT));
            mayGoAcross[kind] = piece.mayGo(Direction.LEFT) ? -1 : 0;
            mayGoUpAndDown[kind] = piece.mayGo(Direction.UP) ? -1 : 0;
            if (piece.isMaiden() && !puzzle.hasGoal()) {
                findExits(kind, piece);
            }
        }
    }

    private Mobility.Push push(int kind, Piece piece, Direction direction) {
        List<Cell> front = piece.shape().front(direction);
        // The step is allowed from an admitted anchor to another, so it starts where the opposite step can end.
        long anchors = piece.mayGo(direction) ? admitted[kind] & stepped(admitted[kind], direction.opposite()) : 0;
        return new Mobility.Push(anchors, box.indexOf(front.get(0)), box.indexOf(front.get(front.size() - 1)));
    }

    private long stepped(long set, Direction direction) {
        return switch (direction) {
            case LEFT -> (set & notFirstColumn) >>> 1;
            case RIGHT -> (set & notLastColumn) << 1;
            case UP -> set >>> 1 >>> (columns - 1);
            case DOWN -> set << 1 << (columns - 1);
        };
    }

    private void findExits(int kind, Piece maiden) {
        for (Cell cell : box.cells()) {
            for (Direction direction : Direction.values()) {
                Optional<List<Cell>> way = box.wayOut(maiden, cell, direction);
                if (way.isPresent() && box.admits(maiden, cell)) {
                    exits.add(new Exit(kind, of(List.of(cell)), of(way.get())));
                }
            }
        }
    }

    private long where(Predicate<Cell> test) {
        long set = 0;
        for (Cell cell : box.cells()) {
            set |= test.test(cell) ? 1L << box.indexOf(cell) : 0;
        }
        return set;
    }

    private long of(List<Cell> cells) {
        long set = 0;
        for (Cell cell : cells) {
            set |= 1L << box.indexOf(cell);
        }
        return set;
    }

    int kinds() {
        return shapes.length;
    }

    long floor() {
        return floor;
    }

    /** The cells of a kind whose anchor is cell 0. */
    long shape(int kind) {
        return shapes[kind];
    }

    /** A level with goals is won when all of these hold. */
    List<GoalMask> goals() {
        return goals;
    }

    /** A level with doors is won when one of these holds. */
    List<Exit> exits() {
        return exits;
    }

    /** Of these anchors of each kind, those whose piece {@linkplain Mobility may be able} to move. */
    long movers(long[] anchors, long free) {
        long movers = 0;
        for (int kind = 0; kind < mobilities.length; kind++) {
            movers |= anchors[kind] & mobilities[kind].into(free);
        }
        return movers;
    }

    /** The other anchors that a piece can reach in one unit of the metric. */
    long reach(int kind, int cell, long free, Metric metric) {
        long room = free | shapes[kind] << cell;
        long fits = admitted[kind];
        for (long rest = shapes[kind]; rest != 0; rest &= rest - 1) {
            fits &= room >>> Long.numberOfTrailingZeros(rest);
        }
        long from = 1L << cell;
        long across = fits & mayGoAcross[kind];
        long upAndDown = fits & mayGoUpAndDown[kind];
        if (metric == Metric.STEPS) {
            return (acrossFrom(from) & across) | (aboveAndBelow(from) & upAndDown);
        }
        long reached = metric == Metric.MOVES
                ? flood(from, across, upAndDown)
                : flood(from, across, 0) | flood(from, 0, upAndDown);
        return reached & ~from;
    }

    private long flood(long from, long fitsAcross, long fitsUpAndDown) {
        long reached = from;
        for (long before = 0; reached != before; ) {
            before = reached;
            reached |= (acrossFrom(before) & fitsAcross) | (aboveAndBelow(before) & fitsUpAndDown);
        }
        return reached;
    }

    private long acrossFrom(long set) {
        return (set & notLastColumn) << 1 | (set & notFirstColumn) >>> 1;
    }

    private long aboveAndBelow(long set) {
        // In two parts, because Java takes a shift by 64, in a box of one such row, as no shift at all.
        return set << 1 << (columns - 1) | set >>> 1 >>> (columns - 1);
    }
}
