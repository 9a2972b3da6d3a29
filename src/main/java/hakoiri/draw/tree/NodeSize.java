package hakoiri.draw.tree;

import hakoiri.draw.PuzzlePainter;
import java.awt.Dimension;

/** How large a node's picture is at a zoom of 1, and how much room a node needs with its labels and edges. */
public record NodeSize(double width, double height) {
    private static final Dimension LARGEST = new Dimension(82, 76);

    public static NodeSize of(PuzzlePainter painter) {
        Dimension natural = painter.thumbnailSize();
        double scale = Math.min(LARGEST.getWidth() / natural.width, LARGEST.getHeight() / natural.height);
        return new NodeSize(Math.max(12, natural.width * scale), Math.max(12, natural.height * scale));
    }

    public double column() {
        return Math.max(78, width + 16);
    }

    public double row() {
        return height + 70;
    }
}
