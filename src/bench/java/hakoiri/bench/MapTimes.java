package hakoiri.bench;

import hakoiri.draw.Painting;
import hakoiri.draw.map.MapPainter;
import hakoiri.draw.map.MapViewport;
import hakoiri.level.Catalogue;
import hakoiri.map.BoardMap;
import hakoiri.map.MapBuilder;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** How long the first picture of a map takes, and the finished one. Both include painting it. */
final class MapTimes {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 640;

    private MapTimes() {}

    static void run() {
        System.out.println("map                 boards  first picture ms  final picture ms");
        for (String name : List.of("hakoiri_musume", "familia")) {
            measure(name, Catalogue.find(name).orElseThrow().get(0).problem());
        }
    }

    /** As in the window, one thread lays the map out while another paints it. */
    private static void measure(String name, Problem problem) {
        long start = System.nanoTime();
        MapBuilder builder = new MapBuilder(problem, new SearchControl());
        CompletableFuture<Outcome<BoardMap>> building = CompletableFuture.supplyAsync(builder::build);
        while (builder.latest().isEmpty() && !building.isDone()) {
            LockSupport.parkNanos(1_000_000);
        }
        paint(builder.latest().orElseThrow());
        long first = System.nanoTime() - start;
        BoardMap map = building.join().result().orElseThrow();
        paint(map);
        long last = System.nanoTime() - start;
        System.out.printf(Locale.ROOT, "%-15s %,10d %,17.0f %,17.0f%n", name, map.size(), first / 1e6, last / 1e6);
    }

    private static void paint(BoardMap map) {
        Graphics2D g = Painting.smooth(new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB).createGraphics());
        new MapPainter(map, MapViewport.fit(map, WIDTH, HEIGHT, 1)).paintBoards(g);
        g.dispose();
    }
}
