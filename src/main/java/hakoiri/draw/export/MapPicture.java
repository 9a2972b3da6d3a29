package hakoiri.draw.export;

import hakoiri.draw.Painting;
import hakoiri.draw.map.MapCaption;
import hakoiri.draw.map.MapMarkers;
import hakoiri.draw.map.MapPainter;
import hakoiri.draw.map.MapViewport;
import hakoiri.map.BoardMap;
import hakoiri.map.MapBuilder;
import hakoiri.map.SearchMarks;
import hakoiri.map.SearchTracker;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A map with its markers and its legend, for a file or the clipboard. */
public final class MapPicture implements Picture {
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 1100;
    private static final double SCALE = 1.4;

    private final BoardMap map;
    private final Text text;
    private final int[] trail;
    private final @Nullable SearchMarks search;
    private final Phrase heading;
    private final Phrase detail;

    /** The trail is as {@link MapMarkers#paint} takes it. */
    public MapPicture(BoardMap map, Text text, int[] trail) {
        this(map, text, trail, null, MapCaption.titleOf(map), MapCaption.detailOf(map));
    }

    private MapPicture(
            BoardMap map, Text text, int[] trail, @Nullable SearchMarks search, Phrase heading, Phrase detail) {
        this.map = map;
        this.text = text;
        this.trail = trail.clone();
        this.search = search;
        this.heading = heading;
        this.detail = detail;
    }

    /** The same map with a search lit on it, and named. */
    public MapPicture with(Plan plan, SearchSnapshot<PackedBoard> snapshot) {
        return new MapPicture(
                map, text, trail, new SearchTracker(map).marksOf(snapshot.tree()), heading, describe(plan, snapshot));
    }

    /** The same map under a title. Its own heading moves to the line below. */
    public MapPicture titled(String title) {
        return new MapPicture(
                map, text, trail, search, Phrase.literal(Text.plain(title)), Phrase.joined(List.of(heading, detail)));
    }

    /** A search's plan, and how far it has come. */
    static Phrase describe(Plan plan, SearchSnapshot<PackedBoard> snapshot) {
        Phrase counts = Phrase.of("map.search", plan.phrase(), snapshot.expanded(), snapshot.waiting());
        return snapshot.goal()
                .map(goal -> Phrase.of(
                        "map.searchSolved",
                        counts,
                        plan.problem()
                                .puzzle()
                                .wording()
                                .amount(goal.depth(), plan.problem().metric())))
                .orElse(counts);
    }

    /** Maps a problem on the calling thread. A level that is too big gives the part round its start, with a note. */
    public static Outcome<MapPicture> of(Problem problem, Text text, SearchControl control) {
        return new MapBuilder(problem, control).build().map(map -> new MapPicture(map, text, new int[0]));
    }

    @Override
    public String title() {
        return text.get(heading);
    }

    @Override
    public Dimension size() {
        return new Dimension(WIDTH, HEIGHT);
    }

    @Override
    public void paint(Graphics2D graphics) {
        Graphics2D g = Painting.smooth(graphics);
        MapViewport view = MapViewport.fit(map, WIDTH, HEIGHT, SCALE);
        MapPainter painter = new MapPainter(map, view, true);
        painter.paintBoards(g);
        if (search != null) {
            painter.paintSearch(g, search);
        }
        new MapMarkers(g, map, view, text).paint(trail);
        MapCaption caption = new MapCaption(g, text, size(), SCALE);
        caption.paintHeading(heading, detail);
        caption.paintLegend(map, trail.length > 1, search != null);
        g.dispose();
    }

    @Override
    public Optional<Phrase> note() {
        return map.graph().isWhole()
                ? Optional.empty()
                : Optional.of(Phrase.joined(List.of(MapCaption.titleOf(map), MapCaption.detailOf(map))));
    }
}
