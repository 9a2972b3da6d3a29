package hakoiri.ui.map;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.export.MazePicture;
import hakoiri.draw.export.Picture;
import hakoiri.draw.maze.Maze;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.PanZoom;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.tree.FrontierStrip;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** The map of a maze: its box with the search painted on it, over a row of buttons and the frontier. */
public final class MazeView {
    private final Text text;
    private final SearchModel search;
    private final MazeCanvas canvas;
    private final FrontierStrip strip;
    private final List<UserAction> actions;
    private final JLabel heading = Widgets.styled("h4", Widgets.label(""));
    private final JPanel panel =
            Widgets.panel("insets 0, gap 0, wrap, fill", "[0:0, grow, fill]", "[0:0, grow, fill][][][]");

    public MazeView(Text text, BoardModel game, SearchModel search, Maze maze) {
        this.text = text;
        this.search = search;
        canvas = Widgets.named("maze", text.get("maze.name"), new MazeCanvas(text, game, search, maze));
        canvas.getAccessibleContext().setAccessibleDescription(text.get("map.keys"));
        strip = new FrontierStrip(text, "mazeFrontier", new NumberCards(search));
        actions = List.of(
                new UserAction(text, "map.playHere", search::playFromHere).when(search::hasBoardInHand),
                new UserAction(text, "map.fit", canvas::fit));
        heading.setName("maze.heading");
        JPanel row = Widgets.panel("insets 3 10 0 8, aligny center", "[0:0, grow][][]", "");
        row.add(heading, "wmin 0");
        actions.forEach(action -> row.add(Widgets.button(action)));
        panel.add(canvas);
        panel.add(new JSeparator(), "h 1!");
        panel.add(row);
        panel.add(strip, "h pref!");
        PanZoom.install(canvas, "", canvas);
        Keys.bind(canvas, "ENTER", search::playFromHere);
        Keys.bindArrows(canvas, "shift ", canvas::selectTowards);
        canvas.repaintOnFocus();
        search.changed.then(canvas::releaseOldSearch);
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return canvas;
    }

    public Picture picture(String title, PaintStyle style) {
        return MazePicture.of(title, canvas.scene(), search.snapshot(), style);
    }

    public void refresh() {
        heading.setText(FrontierStrip.heading(text, search));
        actions.forEach(UserAction::refresh);
        strip.refresh();
        canvas.repaint();
    }
}
