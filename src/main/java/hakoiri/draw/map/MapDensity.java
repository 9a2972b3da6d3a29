package hakoiri.draw.map;

import hakoiri.draw.Palette;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;

/** Paints very many boards as an image, in which a pixel is the brighter the more steps run through it. */
final class MapDensity {
    /** The most points at which one step is sampled. */
    private static final int MOST_SAMPLES = 24;

    private final BoardMap map;
    private final MapViewport view;
    private final Graphics2D g;

    /** Pixels of the image for one of the viewport, which is more than 1 on a fine screen. */
    private final double sharpness;

    private final int width;
    private final int height;

    /** Two numbers for each pixel: the length of the steps in it, and that length weighted by their shades. */
    private final float[] sums;

    MapDensity(BoardMap map, MapViewport view, Graphics2D g) {
        this.map = map;
        this.view = view;
        this.g = g;
        sharpness = Math.max(1, Math.min(2, g.getTransform().getScaleX()));
        width = (int) Math.ceil(view.width() * sharpness);
        height = (int) Math.ceil(view.height() * sharpness);
        sums = new float[2 * width * height];
    }

    /** The brightness is set by how many boards are in view, so a few of them look as they do among the rest. */
    void paint(BitSet boards, int boardsInView) {
        boards.stream().forEach(board -> addSteps(board, boards));
        double crowd = 250.0 * boardsInView * Math.max(1, view.zoom() * sharpness / 2) / width / height;
        double brightest = Math.log1p(Math.max(8, crowd));
        int[] pixels = new int[width * height];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            float weight = sums[2 * pixel];
            if (weight > 0) {
                int shade = Math.min(MapColors.SHADES - 1, Math.round(sums[2 * pixel + 1] / weight));
                double light = Math.log1p(weight) / brightest;
                Color color = Palette.lighter(MapColors.of(shade), Math.max(0, Math.min(0.6, 1.3 * (light - 0.72))));
                double opacity = Math.min(1, 0.2 * Math.min(1, weight) + 1.05 * light);
                pixels[pixel] = (int) (255 * opacity) << 24 | (color.getRGB() & 0xFFFFFF);
            }
        }
        show(pixels);
    }

    /** Paints boards without their steps, in one colour. */
    void paintFlat(BitSet boards, Color color) {
        boards.stream().forEach(board -> add(x(board), y(board), 1, 0));
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, pixel -> (int) (255 * Math.min(1, sums[2 * pixel])) << 24 | (color.getRGB() & 0xFFFFFF));
        show(pixels);
    }

    private void show(int[] pixels) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        g.drawImage(image, 0, 0, view.width(), view.height(), null);
    }

    private void addSteps(int board, BitSet boards) {
        BoardGraph graph = map.graph();
        int shade = MapColors.shadeOf(map, board);
        float x = x(board);
        float y = y(board);
        add(x, y, 1, shade);
        for (int link = graph.firstLink(board); link < graph.firstLink(board + 1); link++) {
            int next = graph.neighbour(link);
            if (next > board && boards.get(next)) {
                float dx = x(next) - x;
                float dy = y(next) - y;
                float length = Math.max(Math.abs(dx), Math.abs(dy));
                int samples = Math.min(MOST_SAMPLES, (int) length);
                for (int sample = 1; sample <= samples; sample++) {
                    float share = sample / (samples + 1f);
                    add(x + dx * share, y + dy * share, 0.6f, shade);
                }
            }
        }
    }

    private float x(int board) {
        return (float) (view.screenX(map.x(board)) * sharpness - 0.5);
    }

    private float y(int board) {
        return (float) (view.screenY(map.y(board)) * sharpness - 0.5);
    }

    /** Shares a point among the four pixels round it, which smooths the lines. */
    private void add(float x, float y, float weight, int shade) {
        if (x >= 0 && y >= 0 && x < width - 1 && y < height - 1) {
            int column = (int) x;
            int row = (int) y;
            int pixel = row * width + column;
            float right = x - column;
            float below = y - row;
            add(pixel, weight * (1 - right) * (1 - below), shade);
            add(pixel + 1, weight * right * (1 - below), shade);
            add(pixel + width, weight * (1 - right) * below, shade);
            add(pixel + width + 1, weight * right * below, shade);
        }
    }

    private void add(int pixel, float weight, int shade) {
        sums[2 * pixel] += weight;
        sums[2 * pixel + 1] += weight * shade;
    }
}
