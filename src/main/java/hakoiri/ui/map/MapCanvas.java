package hakoiri.ui.map;

import hakoiri.draw.map.MapCaption;
import hakoiri.draw.map.MapColors;
import hakoiri.draw.map.MapMarkers;
import hakoiri.draw.map.MapViewport;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.search.watch.SearchTree;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.search.SearchModel;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Shows the map: the renderer's latest image, and over it the markers and the words, which are always up to date. */
final class MapCanvas extends PaintedComponent {
    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient BoardModel game;
    private final transient MapModel model;
    private final transient SearchModel search;
    private final transient MapSelection selection;
    private final transient MapCamera camera = new MapCamera();
    private final transient MapRenderer renderer;

    MapCanvas(Text text, BoardModel game, MapModel model, SearchModel search, MapSelection selection) {
        this.text = text;
        this.game = game;
        this.model = model;
        this.search = search;
        this.selection = selection;
        renderer = new MapRenderer(model.jobs(), this::repaint);
        setOpaque(true);
        setFocusable(true);
    }

    /** Changes the camera, which is given the viewport of the whole map. It does nothing while there is no map. */
    void moveCamera(BiConsumer<MapCamera, MapViewport> change) {
        model.map().filter(map -> hasRoom()).ifPresent(map -> change.accept(camera, whole(map)));
        repaint();
    }

    void reveal(int board) {
        model.map()
                .filter(map -> board != BoardGraph.ABSENT)
                .ifPresent(map -> moveCamera((moved, whole) -> moved.reveal(whole, map.x(board), map.y(board))));
    }

    /** The board at or near a pixel, or {@link BoardGraph#ABSENT}. */
    int boardAt(Point pixel) {
        return model.map()
                .map(map -> {
                    MapViewport view = camera.viewport(whole(map));
                    return map.nearest(view.mapX(pixel.x), view.mapY(pixel.y), 14 * view.scale() / view.zoom());
                })
                .orElse(BoardGraph.ABSENT);
    }

    /** A hidden map is not painted, and would keep a discarded search's tree in memory beside the next one. */
    void releaseOldSearch() {
        if (!isShowing() && search.tree().isEmpty()) {
            renderer.clear();
        }
    }

    private boolean hasRoom() {
        return getWidth() > 0 && getHeight() > 0;
    }

    private MapViewport whole(BoardMap map) {
        return MapViewport.fit(map, getWidth(), getHeight(), markScale());
    }

    /** Words and markers grow with the rest of the window, but less where they would leave no room for the map. */
    private double markScale() {
        double wanted = scale();
        double fitting = Math.min(getWidth() / 480.0, getHeight() / 300.0);
        return Math.min(wanted, Math.max(0.7 * wanted, fitting));
    }

    /** A search stays lit after its end, for as long as the player is at the board from which it began. */
    Optional<BoardTree> litSearch() {
        return search.tree().filter(tree -> tree.problem().from().equals(game.position()));
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(MapColors.BACKGROUND);
        g.fillRect(0, 0, getWidth(), getHeight());
        MapCaption caption = new MapCaption(g, text, getSize(), markScale());
        BoardMap map = model.map().orElse(null);
        if (map == null || !hasRoom()) {
            renderer.clear();
            model.status().ifPresent(caption::paintNotice);
            return;
        }
        MapViewport view = camera.viewport(whole(map));
        SearchTree<PackedBoard> lit = litSearch().map(BoardTree::nodes).orElse(null);
        renderer.request(new MapRenderer.Request(map, view, g.getTransform().getScaleX(), lit));
        renderer.latest().ifPresent(rendering -> {
            drawImage(g, rendering, view);
            drawMarkers(g, rendering.request().map(), view);
        });
        int[] trail = model.trail();
        Phrase detail =
                trail[trail.length - 1] == BoardGraph.ABSENT ? Phrase.of("map.outside") : MapCaption.detailOf(map);
        caption.paintHeading(MapCaption.titleOf(map), model.status().orElse(detail));
        caption.paintLegend(map, trail.length > 1, lit != null);
        drawFocusRing(g);
    }

    /** An image of an earlier viewport is stretched and shifted into place, until the new one is ready. */
    private static void drawImage(Graphics2D g, MapRenderer.Rendering rendering, MapViewport view) {
        MapViewport painted = rendering.request().view();
        double stretch = view.zoom() / painted.zoom() / rendering.request().sharpness();
        double left = Math.rint(view.screenX(painted.mapX(0)));
        double top = Math.rint(view.screenY(painted.mapY(0)));
        g.drawImage(rendering.image(), new AffineTransform(stretch, 0, 0, stretch, left, top), null);
    }

    private void drawMarkers(Graphics2D g, BoardMap map, MapViewport view) {
        MapMarkers markers = new MapMarkers(g, map, view, text);
        markers.paint(model.trail());
        if (search.isRunning()) {
            search.snapshot()
                    .flatMap(SearchSnapshot::last)
                    .map(step -> map.find(step.node().state()))
                    .filter(board -> board != BoardGraph.ABSENT)
                    .ifPresent(markers::paintExpanding);
        }
        search.report()
                .flatMap(report -> report.replay().marked())
                .map(map::find)
                .filter(board -> board != BoardGraph.ABSENT)
                .ifPresent(markers::paintFault);
        selection.selected().ifPresent(markers::paintSelected);
        selection.pointed().ifPresent(markers::paintPointed);
    }
}
