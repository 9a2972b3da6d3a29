package hakoiri.generate;

import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.blocks.Shape;
import hakoiri.blocks.Terrain;
import hakoiri.puzzle.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Tight boxes of blocks that slide in every direction. */
final class BlockLayouts implements LayoutSource {
    /** Repeats make a shape likelier. */
    private static final List<Shape> SHAPES = Stream.of(
                    "x", "x", "x", "xx", "xx", "xx", "x/x", "x/x", "x/x", "xx/x.", "xx/.x", "x./xx", ".x/xx", "xxx",
                    "x/x/x")
            .map(BlockLayouts::shape)
            .toList();

    private static final int ROOM_FOR_A_POST = 25;

    /** The maiden stands at a door on any side. A roomy box may get a wall inside. */
    @Override
    public Layout random(int rows, int columns, Random random) {
        int side = Math.min(rows, columns) > 3 ? 2 : 1;
        Shape shape = shape(side == 2 ? "xx/xx" : "x");
        Direction out = List.of(Direction.values()).get(random.nextInt(Direction.values().length));
        Cell anchor =
                new Cell(alongSide(out.rows(), rows - side, random), alongSide(out.columns(), columns - side, random));
        Map<Cell, Terrain> special = new HashMap<>();
        shape.front(out).forEach(offset -> special.put(anchor.plus(offset), Terrain.DOOR));
        for (int posts = random.nextInt(1 + rows * columns / ROOM_FOR_A_POST); posts > 0; posts--) {
            Cell post = new Cell(random.nextInt(rows), random.nextInt(columns));
            if (!shape.covers(post.minus(anchor))) {
                special.put(post, Terrain.WALL);
            }
        }
        Box plain = Box.empty(rows, columns);
        Box box = new Box(rows, columns, cell -> special.getOrDefault(cell, plain.at(cell)));
        return filled(new Layout(box, List.of(new Piece("D", shape, anchor, true, null))), random);
    }

    private static int alongSide(int outward, int last, Random random) {
        return outward == 0 ? random.nextInt(last + 1) : Math.max(0, outward) * last;
    }

    @Override
    public Layout filled(Layout layout, Random random) {
        Box box = layout.box();
        List<Piece> placed = new ArrayList<>(layout.pieces());
        List<Cell> free = layout.freeCells();
        int spare = 2 + random.nextInt(box.rows() * box.columns() > 20 ? 3 : 2);
        while (free.size() > spare) {
            Shape shape = SHAPES.get(random.nextInt(SHAPES.size()));
            List<Cell> fits = free.stream()
                    .filter(cell -> free.containsAll(shape.at(cell)))
                    .toList();
            if (!fits.isEmpty() && free.size() - shape.size() >= spare) {
                Cell anchor = fits.get(random.nextInt(fits.size()));
                placed.add(new Piece("I", shape, anchor, false, null));
                free.removeAll(shape.at(anchor));
            }
        }
        return new Layout(box, placed);
    }

    private static Shape shape(String picture) {
        List<Cell> cells = new ArrayList<>();
        String[] rows = picture.split("/", -1);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                if (rows[row].charAt(column) == 'x') {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return new Shape(cells);
    }
}
