package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;

/** The colour and the kimono pattern of a kind of piece. Each pattern repeats from cell to cell. */
enum Fabric {
    MAIDEN(Palette.MAIDEN, 0.2),
    TEAL(new Color(0x62C6BA), 0.45),
    GOLD(new Color(0xF5C331), 0.5),
    LILAC(new Color(0xBC9BEA), 0.4),
    ROSE(new Color(0xF59CB8), 0.45),
    SINGLE(Palette.SMALL, 0.5),
    FLAT(new Color(0x9DB27C), 0.28),
    UPRIGHT(new Color(0x7F9CC0), 0.26),
    OTHER(new Color(0xD2A066), 0.26);

    private static final int CELL = Outline.CELL;
    private static final double TILE = CELL / 3.0;

    private final Color color;
    private final Color thread;

    Fabric(Color color, double threadOpacity) {
        this.color = color;
        thread = Painting.alpha(Color.WHITE, threadOpacity);
    }

    static Fabric of(BlocksPuzzle puzzle, int index) {
        Piece piece = puzzle.pieces().get(index);
        if (puzzle.isUnique(index)) {
            return Crest.of(puzzle, index).map(Crest::fabric).orElse(piece.isMaiden() ? MAIDEN : TEAL);
        }
        List<Cell> cells = piece.shape().cells();
        if (cells.size() == 1) {
            return SINGLE;
        }
        int rows = cells.get(cells.size() - 1).row() + 1;
        return rows == 1 ? FLAT : rows == cells.size() ? UPRIGHT : OTHER;
    }

    Color color() {
        return color;
    }

    /** Draws the pattern over the cells of a piece, inside its outline. */
    void paintPattern(Graphics2D piece, List<Cell> cells, Path2D outline) {
        Path2D pattern = new Path2D.Float();
        for (Cell cell : cells) {
            for (int row = 0; row < 3; row++) {
                for (int column = 0; column < 3; column++) {
                    addTile(pattern, cell.column() * CELL + column * TILE, cell.row() * CELL + row * TILE);
                }
            }
        }
        Graphics2D g = (Graphics2D) piece.create();
        g.clip(outline);
        g.setColor(thread);
        g.setStroke(Painting.pen(1.3));
        g.draw(pattern);
        g.dispose();
    }

    private void addTile(Path2D pattern, double x, double y) {
        double half = TILE / 2;
        switch (this) {
            case MAIDEN -> {
                addScale(pattern, x, y + half);
                addScale(pattern, x - half, y + TILE);
            }
            case FLAT -> {
                for (double level : new double[] {y + half / 2, y + 3 * half / 2}) {
                    pattern.moveTo(x, level);
                    pattern.curveTo(x + half, level - 12, x + half, level + 12, x + TILE, level);
                }
            }
            case UPRIGHT -> {
                for (int side = -1; side <= 1; side += 2) {
                    double line = x + half + side * half / 2;
                    pattern.moveTo(line, y);
                    pattern.curveTo(line + side * 13, y + half, line - side * 13, y + half, line, y + TILE);
                }
            }
            case OTHER -> {
                pattern.append(new Ellipse2D.Double(x, y, TILE, TILE), false);
                pattern.append(new Ellipse2D.Double(x - half, y - half, TILE, TILE), false);
            }
            case TEAL, GOLD, LILAC, ROSE -> pattern.append(Painting.star(x + half, y + half, 7, 2, 1), false);
            case SINGLE -> pattern.append(new Ellipse2D.Double(x + half - 1, y + half - 1, 2, 2), false);
        }
    }

    /** Two arcs of the wave pattern seigaiha, which overlap like the scales of a fish. */
    private static void addScale(Path2D pattern, double x, double y) {
        pattern.append(new Arc2D.Double(x, y - TILE / 2, TILE, TILE, 0, 180, Arc2D.OPEN), false);
        pattern.append(new Arc2D.Double(x + 7, y - TILE / 2 + 7, TILE - 14, TILE - 14, 20, 140, Arc2D.OPEN), false);
    }
}
