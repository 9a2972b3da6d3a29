package hakoiri.map;

import hakoiri.search.limits.MemoryGuard;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where each board lies in the plane. One unit is about one step. */
final class Points {
    private static final int SAMPLE = 10_000;

    /** The share of the boards that are never counted as outliers. */
    private static final double CORE_SHARE = 0.9;

    final float[] xs;
    final float[] ys;

    Points(int size) {
        xs = MemoryGuard.floats(size);
        ys = MemoryGuard.floats(size);
    }

    int size() {
        return xs.length;
    }

    /**
     * A copy in which the few boards that lie far out are drawn in. A huge level has long corridors of very few boards,
     * beside which all the others would be a speck.
     */
    Points withOutliersDrawnIn() {
        int[] sample = IntStream.iterate(0, board -> board < size(), board -> board + 1 + size() / SAMPLE)
                .toArray();
        double x = Arrays.stream(sample).mapToDouble(board -> xs[board]).sum() / sample.length;
        double y = Arrays.stream(sample).mapToDouble(board -> ys[board]).sum() / sample.length;
        double[] radii = Arrays.stream(sample)
                .mapToDouble(board -> distance(board, x, y))
                .sorted()
                .toArray();
        double core = radii[(int) (CORE_SHARE * radii.length)];
        Points copy = copy();
        for (int board = 0; board < size(); board++) {
            double radius = distance(board, x, y);
            if (radius > core) {
                // The new radius grows as the old one does at the core's edge, and never reaches twice the core's.
                double shrink = core * (2 - core / radius) / radius;
                copy.xs[board] = (float) (x + (xs[board] - x) * shrink);
                copy.ys[board] = (float) (y + (ys[board] - y) * shrink);
            }
        }
        return copy;
    }

    private double distance(int board, double x, double y) {
        return Math.sqrt((xs[board] - x) * (xs[board] - x) + (ys[board] - y) * (ys[board] - y));
    }

    Points copy() {
        Points copy = new Points(size());
        System.arraycopy(xs, 0, copy.xs, 0, size());
        System.arraycopy(ys, 0, copy.ys, 0, size());
        return copy;
    }
}
