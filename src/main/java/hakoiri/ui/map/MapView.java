package hakoiri.ui.map;

import hakoiri.draw.export.MapPicture;
import hakoiri.draw.export.Picture;
import hakoiri.draw.map.MapViewport;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.PanZoom;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import net.miginfocom.swing.MigLayout;

/** The map of every board, with its buttons, its keys and its mouse. */
public final class MapView implements PanZoom.Target {

    private final Text text;
    private final BoardModel game;
    private final MapModel model;
    private final SearchModel search;
    private final MapSelection selection;
    private final MapCanvas canvas;
    private final List<UserAction> actions;
    private final List<JButton> buttons = new ArrayList<>();
    private Position followed;

    public MapView(Text text, BoardModel game, MapModel model, SearchModel search) {
        this.text = text;
        this.game = game;
        this.model = model;
        this.search = search;
        followed = game.position();
        selection = new MapSelection(game, model);
        canvas = Widgets.named("map", text.get("map.name"), new MapCanvas(text, game, model, search, selection));
        canvas.getAccessibleContext().setAccessibleDescription(text.get("map.keys"));
        actions = List.of(
                new UserAction(text, "map.draw", () -> model.start()).when(() -> model.isInterrupted()),
                new UserAction(text, "map.playHere", this::playFromHere).when(this::hasSelection),
                new UserAction(text, "map.fit", this::fit)
                        .when(() -> model.map().isPresent()));
        canvas.setLayout(new MigLayout("insets 8, nogrid, alignx right, aligny top, hidemode 3"));
        for (UserAction action : actions) {
            JButton button = Widgets.button(action);
            button.setOpaque(false);
            buttons.add(button);
            canvas.add(button);
        }
        bindKeys();
        PanZoom.install(canvas, "", this);
        MouseAdapter mouse = new Hover();
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
        search.changed.then(canvas::releaseOldSearch);
    }

    public JComponent panel() {
        return canvas;
    }

    /** The whole map with the player's trail and the search that is lit, if there is a map yet. */
    public Optional<Picture> picture() {
        return model.map().map(map -> {
            MapPicture plain = new MapPicture(map, text, model.trail());
            return canvas.litSearch().isEmpty()
                    ? plain
                    : plain.with(search.plan(), search.snapshot().orElseThrow());
        });
    }

    private boolean hasSelection() {
        return selection.selected().isPresent();
    }

    private void playFromHere() {
        selection.selected().ifPresent(model::playFrom);
    }

    public void refresh() {
        selection.followModel();
        if (!game.position().equals(followed)) {
            followed = game.position();
            canvas.reveal(playersBoard());
        }
        actions.forEach(UserAction::refresh);
        buttons.forEach(button -> button.setVisible(button.isEnabled()));
        canvas.repaint();
    }

    private int playersBoard() {
        int[] trail = model.trail();
        return trail[trail.length - 1];
    }

    private void bindKeys() {

        Keys.bind(canvas, "ENTER", this::playFromHere);
        Keys.bind(canvas, "ctrl ENTER", this::playFromHere);
        Keys.bindArrows(canvas, "shift ", this::selectTowards);
        canvas.repaintOnFocus();
    }

    @Override
    public void fit() {
        canvas.moveCamera((camera, whole) -> camera.fit());
    }

    @Override
    public void pan(double right, double down) {
        canvas.moveCamera((camera, whole) -> camera.pan(whole, -right, -down));
    }

    @Override
    public void zoom(double factor, Optional<Point> pointer) {
        canvas.moveCamera((camera, whole) -> camera.zoom(
                whole, factor, pointer.isPresent() ? pointer.get() : pointOfInterest(camera.viewport(whole))));
    }

    /** The selected board or the player's if that is in view, and else the middle. */
    private Point2D pointOfInterest(MapViewport view) {
        int board = selection.selected().orElse(playersBoard());
        BoardMap map = model.map().orElseThrow();
        boolean isInView = board != BoardGraph.ABSENT && view.shows(map, board, 0);
        return isInView ? view.pointOf(map, board) : new Point(view.width() / 2, view.height() / 2);
    }

    @Override
    public void click(Point point) {
        selection.select(canvas.boardAt(point));
    }

    @Override
    public void doubleClick(Point point) {
        playFromHere();
    }

    private void selectTowards(Direction direction) {
        model.map().ifPresent(map -> {
            int from = selection.selected().orElse(playersBoard());
            int next = map.neighbourTowards(from == BoardGraph.ABSENT ? BoardGraph.START : from, direction);
            selection.select(next);
            canvas.reveal(next);
            game.say(map.describe(next));
        });
    }

    private final class Hover extends MouseAdapter {
        @Override
        public void mouseMoved(MouseEvent event) {
            selection.point(canvas.boardAt(event.getPoint()));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            selection.point(BoardGraph.ABSENT);
        }
    }
}
