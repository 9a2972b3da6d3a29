package hakoiri.map;

import hakoiri.engine.graph.BoardGraph;
import java.util.Arrays;
import java.util.Random;

/**
 * The first layout, by pivot multidimensional scaling (Brandes and Pich). A board's squared distances from the pivots,
 * double-centred, are a point in a space of many dimensions. The layout is that cloud seen along its two main axes.
 */
final class PivotMds {
    private static final int POWER_ITERATIONS = 200;

    /** The axes of a big graph are found from a sample of about so many boards. */
    private static final int SAMPLE = 20_000;

    /** Boards at equal distances from all pivots would share a point, and nothing later could tell them apart. */
    private static final double JITTER = 0.3;

    private final int size;
    private final Pivots pivots;
    private final int stride;
    private final double[] columnMeans;

    /** Seeded, so that a level always gives the same map. */
    private final Random random = new Random(1);

    private PivotMds(int size, Pivots pivots) {
        this.size = size;
        this.pivots = pivots;
        stride = Math.max(1, size / SAMPLE);
        columnMeans = new double[pivots.count()];
        int sampled = (size + stride - 1) / stride;
        for (int board = 0; board < size; board += stride) {
            for (int pivot = 0; pivot < columnMeans.length; pivot++) {
                columnMeans[pivot] += squared(board, pivot) / sampled;
            }
        }
    }

    static Points layOut(int size, Pivots pivots) {
        return new PivotMds(size, pivots).project();
    }

    private Points project() {
        double[][] covariance = covariance();
        double[] across = mainAxis(covariance, new double[pivots.count()]);
        double[] down = mainAxis(covariance, across);
        Points points = new Points(size);
        double[] row = new double[pivots.count()];
        for (int board = 0; board < size; board++) {
            centre(board, row);
            points.xs[board] = (float) dot(row, across);
            points.ys[board] = (float) dot(row, down);
        }
        // The start is put on the left, so that the way reads like a line of text.
        double scale = stepsPerUnit(points) * (points.xs[BoardGraph.START] > 0 ? -1 : 1);
        for (int board = 0; board < size; board++) {
            points.xs[board] = (float) (points.xs[board] * scale + JITTER * (random.nextDouble() - 0.5));
            points.ys[board] = (float) (points.ys[board] * scale + JITTER * (random.nextDouble() - 0.5));
        }
        return points;
    }

    /** The scale at which the pivots lie, on the whole, as far from each other as they are in steps. */
    private double stepsPerUnit(Points points) {
        double steps = 0;
        double units = 0;
        for (int pivot = 0; pivot < pivots.count(); pivot++) {
            for (int other = 0; other < pivot; other++) {
                double dx = points.xs[pivots.board(pivot)] - points.xs[pivots.board(other)];
                double dy = points.ys[pivots.board(pivot)] - points.ys[pivots.board(other)];
                steps += pivots.distance(pivots.board(pivot), other);
                units += Math.sqrt(dx * dx + dy * dy);
            }
        }
        return units == 0 ? 1 : steps / units;
    }

    private double squared(int board, int pivot) {
        double distance = pivots.distance(board, pivot);
        return distance * distance;
    }

    /** Writes a board's squared distances, less the mean of each column and then the mean of the row. */
    private void centre(int board, double[] row) {
        double sum = 0;
        for (int pivot = 0; pivot < row.length; pivot++) {
            row[pivot] = squared(board, pivot) - columnMeans[pivot];
            sum += row[pivot];
        }
        double mean = sum / row.length;
        for (int pivot = 0; pivot < row.length; pivot++) {
            row[pivot] -= mean;
        }
    }

    private double[][] covariance() {
        double[] row = new double[pivots.count()];
        double[][] sums = new double[row.length][row.length];
        for (int board = 0; board < size; board += stride) {
            centre(board, row);
            for (int pivot = 0; pivot < row.length; pivot++) {
                addMultiple(sums[pivot], row, row[pivot]);
            }
        }
        return sums;
    }

    /** The direction of greatest spread at right angles to another, by power iteration. It is zero if there is none. */
    private double[] mainAxis(double[][] covariance, double[] other) {
        double[] axis = random.doubles(other.length, -1, 1).toArray();
        for (int round = 0; round < POWER_ITERATIONS; round++) {
            double[] next = new double[axis.length];
            for (int pivot = 0; pivot < axis.length; pivot++) {
                next[pivot] = dot(covariance[pivot], axis);
            }
            addMultiple(next, other, -dot(next, other));
            double length = Math.sqrt(dot(next, next));
            Arrays.setAll(axis, pivot -> length < 1e-6 ? 0 : next[pivot] / length);
        }
        return axis;
    }

    private static void addMultiple(double[] sum, double[] vector, double factor) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * vector[i];
        }
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
