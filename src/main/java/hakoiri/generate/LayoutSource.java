package hakoiri.generate;

import hakoiri.blocks.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Supplies the sets of pieces that the generator tries. Each stands in a winning position, with the maiden first. */
interface LayoutSource {
    Layout random(int rows, int columns, Random random);

    /** The layout with more pieces in its free cells. */
    Layout filled(Layout layout, Random random);

    /** The layout with a few pieces exchanged for others. The maiden stays. */
    default Layout varied(Layout layout, Random random) {
        List<Piece> kept = new ArrayList<>(layout.pieces());
        for (int out = 1 + random.nextInt(3); out > 0 && kept.size() > 1; out--) {
            kept.remove(1 + random.nextInt(kept.size() - 1));
        }
        return filled(new Layout(layout.box(), kept), random);
    }
}
