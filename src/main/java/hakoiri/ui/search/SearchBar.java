package hakoiri.ui.search;

import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.ResponsiveRow;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.BorderLayout;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JSlider;

/** The row of controls over a search: what to run, and the buttons that run it. */
public final class SearchBar {
    private final Text text;
    private final SearchStepper stepper;
    private final SettingsControls settings;
    private final JButton run;
    private final Icon runIcon = ActionIcon.PLAY.icon();
    private final Icon pauseIcon = ActionIcon.PAUSE.icon();
    private final JSlider speed = new JSlider(0, SearchStepper.FLAT_OUT);
    private final JLabel rate = ThemeColor.QUIET.foreground(Widgets.styled("medium", Widgets.label("")));
    private final JComponent panel;

    public SearchBar(
            Text text,
            Puzzle puzzle,
            SearchModel search,
            SearchStepper stepper,
            SolverActions actions,
            Runnable returnFocus) {
        this.text = text;
        this.stepper = stepper;
        settings = new SettingsControls(text, puzzle, search, returnFocus);
        run = Widgets.button(actions.runSearch(), text.get("watch.run"), text);
        speed.setValue(stepper.speed());
        speed.setRequestFocusEnabled(false);
        speed.addChangeListener(event -> stepper.setSpeed(speed.getValue()));
        speed.setToolTipText(text.get("solution.speed"));

        JPanel how = Widgets.panel("insets 4 8 4 8, gap 4, aligny center", "", "");
        how.add(Widgets.button(actions.startOver(), "", text));
        how.add(Widgets.button(actions.stepBack(), text.get("watch.back"), text));
        how.add(run);
        how.add(Widgets.button(actions.stepBoard(), text.get("watch.step"), text));
        how.add(Widgets.button(actions.stepDepth(), text.get("watch.depth"), text));
        how.add(Widgets.named("searchSpeed", text.get("solution.speed"), speed), "w 100!, gapleft 8");
        how.add(rate, "w 62!");
        panel = new JPanel(new BorderLayout());
        panel.add(new ResponsiveRow(settings.panel(), how));
        panel.add(new JSeparator(), BorderLayout.SOUTH);
    }

    public JComponent panel() {
        return panel;
    }

    public void refresh(boolean isComparing) {
        settings.refresh(isComparing);
        run.setIcon(stepper.isGoing() ? pauseIcon : runIcon);
        if (!run.getText().isEmpty()) {
            run.setText(text.get(stepper.isGoing() ? "watch.pause" : "watch.run"));
        }
        speed.setValue(stepper.speed());
        rate.setText(text.get(stepper.describeSpeed()));
    }
}
