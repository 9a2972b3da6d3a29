package hakoiri.ui.map;

import hakoiri.draw.Painting;
import hakoiri.draw.map.MapPainter;
import hakoiri.draw.map.MapViewport;
import hakoiri.map.BoardMap;
import hakoiri.map.SearchMarks;
import hakoiri.map.SearchTracker;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Paints a map's boards into an image off the event thread. It works on one image at a time and then takes the latest
 * request, so the view stays quick however slow an image is.
 */
final class MapRenderer {
    /** What to paint. The sharpness is the screen's pixels for each of the component's. */
    record Request(
            BoardMap map,
            MapViewport view,
            double sharpness,
            @Nullable SearchTree<PackedBoard> search) {}

    /** A painted request. The plain image is without the search, and serves again when only the search has changed. */
    record Rendering(Request request, MapPainter painter, BufferedImage plain, BufferedImage image) {}

    private final Runnable onPainted;
    private final JobScope jobs;
    private final BackgroundJob job;
    private @Nullable SearchTracker tracker;
    private @Nullable Request started;
    private @Nullable Rendering latest;

    /** After each image {@code onPainted} is called, and should ask again for what is wanted by then. */
    MapRenderer(JobScope jobs, Runnable onPainted) {
        this.onPainted = onPainted;
        this.jobs = jobs;
        job = jobs.automaticJob();
    }

    Optional<Rendering> latest() {
        return Optional.ofNullable(latest);
    }

    /** Drops what it holds, so that the memory of a map that is gone can be freed. */
    void clear() {
        job.cancel();
        tracker = null;
        started = null;
        latest = null;
    }

    void request(Request wanted) {
        if (job.isBusy() || wanted.equals(started)) {
            return;
        }
        started = wanted;
        if (tracker == null || wanted.search() == null) {
            tracker = new SearchTracker(wanted.map());
        }
        SearchTracker tracking = tracker;
        Rendering before = latest;
        job.start(
                new SearchControl(),
                () -> render(wanted, before, tracking),
                rendering -> {
                    latest = rendering;
                    onPainted.run();
                },
                fault -> {
                    // It may have been left half updated.
                    tracker = null;
                    jobs.report(fault);
                });
    }

    private static Rendering render(Request request, @Nullable Rendering before, SearchTracker tracker) {
        Rendering base = before != null && differOnlyInSearch(before.request(), request) ? before : plain(request);
        SearchTree<PackedBoard> search = request.search();
        if (search == null) {
            return new Rendering(request, base.painter(), base.plain(), base.plain());
        }
        SearchMarks marks = tracker.marksOf(search);
        BufferedImage lit = paint(request, g -> base.painter().paintSearch(g, marks), base.plain());
        return new Rendering(request, base.painter(), base.plain(), lit);
    }

    private static boolean differOnlyInSearch(Request a, Request b) {
        return new Request(a.map(), a.view(), a.sharpness(), b.search()).equals(b);
    }

    private static Rendering plain(Request request) {
        MapPainter painter = new MapPainter(request.map(), request.view());
        BufferedImage image = paint(request, painter::paintBoards, null);
        return new Rendering(request, painter, image, image);
    }

    private static BufferedImage paint(Request request, Consumer<Graphics2D> painting, @Nullable BufferedImage under) {
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(request.view().width() * request.sharpness()),
                (int) Math.ceil(request.view().height() * request.sharpness()),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pixels = image.createGraphics();
        if (under != null) {
            pixels.drawImage(under, 0, 0, null);
        }
        Graphics2D g = Painting.smooth(pixels);
        g.scale(request.sharpness(), request.sharpness());
        painting.accept(g);
        g.dispose();
        pixels.dispose();
        return image;
    }
}
