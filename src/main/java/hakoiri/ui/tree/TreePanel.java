package hakoiri.ui.tree;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.painters.Painters;
import hakoiri.draw.tree.NodePainter;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ResponsiveRow;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.search.TreeFinder;
import hakoiri.ui.settings.Preferences;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.JViewport;

/** The tree as a diagram or as a list, over a row of its tools and a strip of boards. */
public final class TreePanel {

    private static final String DIAGRAM = "diagram";
    private static final String LIST = "list";

    private final TreeView diagram;
    private final TreeList list;
    private final BoardCards boardCards;
    private final FrontierStrip strip;
    private final JLabel heading = Widgets.styled("h4", Widgets.label(""));
    private final JTextField idField = new JTextField();
    private final List<UserAction> viewActions;
    private final CardLayout cards = new CardLayout();
    private final JPanel views = new JPanel(cards);
    private final JPanel panel =
            Widgets.panel("insets 0, gap 0, wrap, fill", "[0:0, grow, fill]", "[0:0, grow, fill][][][]");
    private boolean showsList;

    public TreePanel(
            Text text,
            TreeFinder finder,
            SearchStepper stepper,
            TreeViewState state,
            Preferences preferences,
            SolverActions actions,
            Consumer<Boolean> showAsList) {
        SearchModel search = finder.search();
        Puzzle puzzle = finder.board().puzzle();
        diagram = new TreeView(text, finder.board(), search, stepper, state, preferences);
        list = new TreeList(text, search, Painters.of(puzzle));
        boardCards = new BoardCards(text, search, new NodePainter(puzzle, Painters.of(puzzle)));
        strip = new FrontierStrip(text, "frontier", boardCards);
        viewActions = List.of(
                new UserAction(text, "fit", () -> diagram.setMode(TreeViewport.CameraMode.FIT))
                        .icon(ActionIcon.FIT)
                        .onWhen(() -> diagram.mode() == TreeViewport.CameraMode.FIT)
                        .when(() -> !showsList),
                new UserAction(text, "follow", () -> diagram.setMode(TreeViewport.CameraMode.FOLLOW))
                        .icon(ActionIcon.FOLLOW)
                        .onWhen(() -> diagram.mode() == TreeViewport.CameraMode.FOLLOW)
                        .when(() -> !showsList),
                new UserAction(text, "allRepeats", diagram::toggleRepeats)
                        .icon(ActionIcon.REPEAT)
                        .onWhen(preferences::showsAllRepeats)
                        .when(() -> !showsList),
                new UserAction(text, "asList", () -> showAsList.accept(!showsList)).onWhen(() -> showsList));
        diagram.changed.then(() -> viewActions.forEach(UserAction::refresh));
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
        JPanel title = Widgets.panel("insets 2 10 0 4, aligny center", "", "");
        title.add(heading, "wmin 0");
        title.setPreferredSize(UIScale.scale(new Dimension(220, 24)));
        panel.add(views);
        panel.add(new JSeparator(), "h 1!");
        panel.add(new ResponsiveRow(title, tools(text, finder, actions)));
        panel.add(strip, "h 0:pref:18%");
    }

    private JToolBar tools(Text text, TreeFinder finder, SolverActions actions) {
        JToolBar tools = Widgets.named("treeTools", text.get("tree.tools"), new JToolBar());
        for (UserAction action : viewActions) {
            JToggleButton button = Widgets.named(action.id(), action.name(), new JToggleButton(action));
            button.setToolTipText(text.get("tip." + action.id()));
            button.setRequestFocusEnabled(false);
            tools.add(button);
        }
        tools.addSeparator();
        tools.add(Widgets.button(actions.reveal(), "", text));
        tools.add(Widgets.button(actions.findMine(), "", text));
        tools.add(Widgets.button(actions.playHere(), text.get("tree.playHere"), text));
        tools.add(Widgets.named("id", text.get("tree.id"), idField));
        idField.setColumns(8);
        idField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text.get("tree.id"));
        idField.addActionListener(event -> finder.find(idField.getText().strip()));
        Keys.bind(idField, "SPACE", () -> {});
        return tools;
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return showsList ? list : diagram;
    }

    public void askForId() {
        idField.requestFocusInWindow();
        idField.selectAll();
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
        viewActions.forEach(UserAction::refresh);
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
