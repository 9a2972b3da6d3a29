package hakoiri.ui.window;

import hakoiri.solve.Algorithm;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ResponsiveRow;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.SearchStepper;
import hakoiri.ui.search.SolverActions;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.settings.Pane;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSeparator;
import javax.swing.JSlider;

/** The Solver tab's one bar: the algorithm, a button for the rarer choices, and the buttons that run a search or play its solution. */
final class SearchBar {
    private final Text text;
    private final OpenLevel level;
    private final JComboBox<Algorithm> algorithms;
    private final JButton play;
    private final List<JButton> ofSearch;
    private final List<JButton> ofSolution;
    private final Icon playIcon = ActionIcon.PLAY.icon();
    private final Icon pauseIcon = ActionIcon.PAUSE.icon();
    private final JSlider speed = new JSlider(0, SearchStepper.FLAT_OUT);
    private final JLabel rate = ThemeColor.QUIET.foreground(Widgets.styled("medium", Widgets.label("")));
    private final JPanel transport = Widgets.panel("insets 4 8 4 8, gap 4, aligny center, hidemode 3", "", "");
    private final JComponent panel = new JPanel(new BorderLayout());

    /** After a choice with the mouse, the keyboard is handed back, so that the arrows and Space go on working. */
    SearchBar(Text text, OpenLevel level, SolverActions actions, Supplier<JPopupMenu> options, Runnable returnFocus) {
        this.text = text;
        this.level = level;
        algorithms = Widgets.named(
                "algorithm",
                text.get("solver.algorithm"),
                Widgets.choice(List.of(Algorithm.values()), algorithm -> text.get(algorithm.phrase())));
        Keys.release(algorithms, "SPACE");
        algorithms.addActionListener(event -> {
            SearchModel search = level.search();
            if (Widgets.chosen(algorithms) != search.strategy().algorithm()) {
                search.choose(search.strategy().withAlgorithm(Widgets.chosen(algorithms)), search.metric());
            }
            if (EventQueue.getCurrentEvent() instanceof MouseEvent) {
                returnFocus.run();
            }
        });
        JPanel choices = Widgets.panel("insets 4 8 4 0, gap 6, aligny center", "", "");
        JButton more = Widgets.button(new UserAction(text, "options", () -> {}));
        more.addActionListener(event -> options.get().show(more, 0, more.getHeight()));
        choices.add(algorithms);
        choices.add(more);

        play = Widgets.button(actions.play(), text.get("watch.run"), text);
        ofSearch = List.of(
                Widgets.button(actions.startOver(), "", text),
                Widgets.button(actions.stepBack(), text.get("watch.back"), text),
                Widgets.button(actions.stepBoard(), text.get("watch.step"), text),
                Widgets.button(actions.stepDepth(), text.get("watch.depth"), text));
        ofSolution = List.of(
                Widgets.button(actions.back(), text.get("watch.back"), text),
                Widgets.button(actions.forward(), text.get("watch.step"), text));
        List.of(
                        ofSearch.get(0),
                        ofSearch.get(1),
                        ofSolution.get(0),
                        play,
                        ofSolution.get(1),
                        ofSearch.get(2),
                        ofSearch.get(3))
                .forEach(transport::add);
        speed.setValue(level.stepper().speed());
        speed.setRequestFocusEnabled(false);
        speed.addChangeListener(event -> level.setSpeed(speed.getValue()));
        speed.setToolTipText(text.get("solution.speed"));
        transport.add(Widgets.named("searchSpeed", text.get("solution.speed"), speed), "w 90!, gapleft 4");
        transport.add(rate, "w max(58, pref)::");

        panel.add(new ResponsiveRow(choices, transport));
        panel.add(new JSeparator(), BorderLayout.SOUTH);
    }

    JComponent panel() {
        return panel;
    }

    void refresh(Pane pane) {
        if (algorithms.getSelectedItem() != level.search().strategy().algorithm()) {
            algorithms.setSelectedItem(level.search().strategy().algorithm());
        }
        ofSearch.forEach(button -> button.setVisible(pane.isWorkspace()));
        ofSolution.forEach(button -> button.setVisible(!pane.isWorkspace()));
        boolean isGoing = level.playback().isPlaying()
                || (level.playsSearch() && level.stepper().isGoing());
        play.setIcon(isGoing ? pauseIcon : playIcon);
        if (!play.getText().isEmpty()) {
            play.setText(text.get(isGoing ? "watch.pause" : "watch.run"));
        }
        rate.setText(text.get(level.stepper().describeSpeed()));
    }
}
