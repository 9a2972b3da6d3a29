package hakoiri.ui.map;

import hakoiri.draw.PaintStyle;
import hakoiri.draw.export.MazePicture;
import hakoiri.draw.export.Picture;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.tree.FrontierStrip;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** The map of a maze: its box with the search painted on it, over the frontier. */
public final class MazeView {
    private final Text text;
    private final SearchModel search;
    private final MazeCanvas canvas;
    private final FrontierStrip strip;
    private final JLabel heading = Widgets.styled("h4", Widgets.label(""));
    private final JPanel panel =
            Widgets.panel("insets 0, gap 0, wrap, fill", "[0:0, grow, fill]", "[][0:0, grow, fill][][][]");

    /** The actions are those of a scratch copy, and there are none if the maze is the level's own. */
    public MazeView(
            Text text,
            BoardModel game,
            SearchModel search,
            MapModel map,
            Consumer<Puzzle> onChange,
            List<UserAction> ofCopy) {
        this.text = text;
        this.search = search;
        canvas = new MazeCanvas(text, search, map.maze().orElseThrow(), map.mazeCamera(), onChange);
        canvas.showLegend();
        canvas.setFocusable(true);
        canvas.getAccessibleContext().setAccessibleDescription(text.get("map.keys"));
        strip = new FrontierStrip(text, "mazeFrontier", new NumberCards(search));
        heading.setName("maze.heading");

        // The row has one height with and without its buttons, so that the first click does not move the maze.
        JPanel row = Widgets.panel("insets 0 10 0 6, nogrid, fillx, aligny center", "", "");
        (ofCopy.isEmpty() ? ThemeColor.BOARD_BACKGROUND : ThemeColor.BANNER).background(row);
        Paragraph note =
                Widgets.styled("medium", new Paragraph(text.get(ofCopy.isEmpty() ? "maze.touch" : "maze.copy"), 600));
        row.add(ThemeColor.BOARD_TEXT.foreground(note), "growx, pushx, w 0:0:");
        ofCopy.forEach(action -> row.add(Widgets.button(action)));

        panel.add(row, "h 32!");
        panel.add(canvas);
        panel.add(new JSeparator(), "h 1!");
        panel.add(heading, "gap 10 10 4 0, wmin 0");
        panel.add(strip, "h pref!");

        Keys.bind(canvas, "ENTER", search::playFromHere);
        Keys.bindArrows(canvas, "shift ", way -> {
            if (!canvas.selectTowards(way)) {
                game.say(Phrase.of("maze.notReached"));
            }
        });
        canvas.repaintOnFocus();
        search.changed.then(canvas::releaseOldSearch);
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return canvas;
    }

    public List<UserAction> options() {
        return List.of(new UserAction(text, "map.fit", canvas::fit));
    }

    public Picture picture(String title, PaintStyle style) {
        return MazePicture.of(title, canvas.scene(), search.snapshot(), style);
    }

    public void refresh() {
        heading.setText(FrontierStrip.heading(text, search));
        strip.refresh();
        canvas.repaint();
    }
}
