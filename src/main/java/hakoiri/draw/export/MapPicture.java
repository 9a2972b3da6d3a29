package hakoiri.draw.export;

import hakoiri.draw.Painting;
import hakoiri.draw.map.MapCaption;
import hakoiri.draw.map.MapMarkers;
import hakoiri.draw.map.MapPainter;
import hakoiri.draw.map.MapViewport;
import hakoiri.map.BoardMap;
import hakoiri.map.MapBuilder;
import hakoiri.map.SearchMarks;
import hakoiri.puzzle.Problem;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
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

    /** The trail is as {@link MapMarkers#paint} takes it. */
    public MapPicture(BoardMap map, Text text, int[] trail, @Nullable SearchMarks search) {
        this.map = map;
        this.text = text;
        this.trail = trail.clone();
        this.search = search;
    }

    /** Maps a problem on the calling thread. A level that is too big gives the part round its start, with a note. */
    public static Outcome<Picture> of(Problem problem, Text text, SearchControl control) {
        return new MapBuilder(problem, control).build().map(map -> new MapPicture(map, text, new int[0], null));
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
        caption.paintHeading(MapCaption.titleOf(map), MapCaption.detailOf(map));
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
