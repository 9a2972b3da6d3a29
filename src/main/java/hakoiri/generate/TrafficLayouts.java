package hakoiri.generate;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Yards of carts, which are lengthwise bars of two or three cells. The maiden's cart leaves by a door on the right. */
final class TrafficLayouts implements LayoutSource {
    /** Repeats make a shape likelier. */
    private static final List<Shape> CARTS = List.of(
            bar(2, Direction.RIGHT),
            bar(2, Direction.RIGHT),
            bar(3, Direction.RIGHT),
            bar(2, Direction.DOWN),
            bar(2, Direction.DOWN),
            bar(3, Direction.DOWN));

    /** The last free cells may have room for no cart, so filling stops after so many tries. */
    private static final int TRIES = 40;

    @Override
    public Layout random(int rows, int columns, Random random) {
        Cell door = new Cell((rows - 1) / 2, columns);
        Box plain = Box.empty(rows, columns);
        Box box = new Box(rows, columns, cell -> cell.equals(door) ? Terrain.DOOR : plain.at(cell));
        Piece maiden = new Piece("D", bar(2, Direction.RIGHT), new Cell(door.row(), columns - 2), true, null, true);
        return filled(new Layout(box, List.of(maiden)), random);
    }

    @Override
    public Layout filled(Layout layout, Random random) {
        List<Piece> placed = new ArrayList<>(layout.pieces());
        List<Cell> free = layout.freeCells();
        int maidensRow = placed.get(0).start().row();
        int spare = layout.box().area() / 5 + random.nextInt(1 + layout.box().area() / 6);
        for (int tries = 0; tries < TRIES && free.size() > spare; tries++) {
            Shape shape = CARTS.get(random.nextInt(CARTS.size()));
            // A cart in the maiden's own lane could never let her pass, and would only follow her.
            List<Cell> fits = free.stream()
                    .filter(cell -> free.containsAll(shape.at(cell)) && !(shape.isFlat() && cell.row() == maidensRow))
                    .toList();
            if (!fits.isEmpty()) {
                Cell anchor = fits.get(random.nextInt(fits.size()));
                placed.add(new Piece("A", shape, anchor, false, null, true));
                free.removeAll(shape.at(anchor));
            }
        }
        return new Layout(layout.box(), placed);
    }

    private static Shape bar(int length, Direction way) {
        return new Shape(Stream.iterate(new Cell(0, 0), cell -> cell.next(way))
                .limit(length)
                .toList());
    }
}
