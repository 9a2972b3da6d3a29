package hakoiri.ui.tree;

import hakoiri.draw.painters.Painters;
import hakoiri.draw.tree.NodePainter;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.settings.Preferences;
import java.awt.CardLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JViewport;

/** The tree as a diagram or as a list, over a strip of boards. */
public final class TreePanel {

    private static final String DIAGRAM = "diagram";
    private static final String LIST = "list";

    private final TreeView diagram;
    private final TreeList list;
    private final BoardCards boardCards;
    private final FrontierStrip strip;
    private final JLabel heading = Widgets.styled("h4", Widgets.label(""));
    private final List<UserAction> viewActions;
    private final CardLayout cards = new CardLayout();
    private final JPanel views = new JPanel(cards);
    private final JPanel panel =
            Widgets.panel("insets 0, gap 0, wrap, fill", "[0:0, grow, fill]", "[0:0, grow, fill][][][]");
    private boolean showsList;

    public TreePanel(
            Text text,
            SearchModel search,
            SearchStepper stepper,
            TreeViewState state,
            Preferences preferences,
            Consumer<Boolean> showAsList) {
        Puzzle puzzle = search.plan().problem().puzzle();
        diagram = new TreeView(text, search, stepper::isFast, state, preferences);
        list = new TreeList(text, search, Painters.of(puzzle));
        boardCards = new BoardCards(text, search, new NodePainter(puzzle, Painters.of(puzzle)));
        strip = new FrontierStrip(text, "frontier", boardCards);
        viewActions = List.of(
                new UserAction(text, "fit", () -> diagram.setMode(TreeViewport.CameraMode.FIT))
                        .onWhen(() -> diagram.mode() == TreeViewport.CameraMode.FIT)
                        .when(() -> !showsList),
                new UserAction(text, "follow", () -> diagram.setMode(TreeViewport.CameraMode.FOLLOW))
                        .onWhen(() -> diagram.mode() == TreeViewport.CameraMode.FOLLOW)
                        .when(() -> !showsList),
                new UserAction(text, "allRepeats", diagram::toggleRepeats)
                        .onWhen(preferences::showsAllRepeats)
                        .when(() -> !showsList),
                new UserAction(text, "asList", () -> showAsList.accept(!showsList)).onWhen(() -> showsList));
        search.found.listen(this::reveal);
        // A hidden view is not refreshed, and would keep a discarded tree in memory beside the next one.
        search.changed.then(() -> {
            if (search.tree().isEmpty()) {
                diagram.refresh();
                list.refresh();
            }
        });

        JScrollPane scroller = Widgets.scrolling(list);
        // Scrolling changes the indents, so old rows cannot just be shifted.
        scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        views.add(diagram, DIAGRAM);
        views.add(scroller, LIST);
        heading.setName("frontier.heading");
        panel.add(views);
        panel.add(new JSeparator(), "h 1!");
        panel.add(heading, "gap 10 10 4 0, wmin 0");
        panel.add(strip, "h 0:pref:18%");
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return showsList ? list : diagram;
    }

    /** The ways to view the tree. */
    public List<UserAction> options() {
        return viewActions;
    }

    public void refresh(boolean asList) {
        if (asList != showsList) {
            showsList = asList;
            cards.show(views, asList ? LIST : DIAGRAM);
        }
        if (asList) {
            list.refresh();
        } else {
            diagram.refresh();
        }
        heading.setText(boardCards.heading());
        strip.refresh();
    }

    private void reveal(int node) {
        if (showsList) {
            list.scrollToSelection();
        } else {
            diagram.reveal(node);
        }
        focusTarget().requestFocusInWindow();
    }
}
