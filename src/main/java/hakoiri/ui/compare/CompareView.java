package hakoiri.ui.compare;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Plan;
import hakoiri.text.Text;
import hakoiri.ui.kit.FillingPanel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.search.StagedSearch;
import hakoiri.ui.settings.Preferences;
import hakoiri.ui.stage.SearchColumn;
import hakoiri.ui.stage.StagePicture;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** A table of searches from one board, and under it the two that the user has chosen, side by side. */
public final class CompareView {
    private final Text text;
    private final Comparison comparison;
    private final SearchPair pair;
    private final Preferences preferences;
    private final Consumer<Puzzle> onMazeChange;
    private final MigLayout layout = new MigLayout("insets 0, gap 0, wrap, fill, hidemode 3", "[0:0, grow, fill]", "");
    private final JPanel panel = new JPanel(layout);
    private final JPanel stage = new JPanel(new GridLayout(1, 2, UIScale.scale(12), 0));
    private final List<UserAction> actions;
    private final Paragraph advice = ThemeColor.QUIET.foreground(Widgets.styled("medium", new Paragraph("", 400)));
    private final CompareTable table;
    private final JScrollPane scroller;
    private List<Plan> staged = List.of();
    private List<SearchColumn> columns = List.of();

    public CompareView(
            Text text,
            SearchModel search,
            Comparison comparison,
            SearchPair pair,
            Preferences preferences,
            Consumer<Puzzle> onMazeChange) {
        this.onMazeChange = onMazeChange;
        this.text = text;
        this.comparison = comparison;
        this.pair = pair;
        this.preferences = preferences;
        table = new CompareTable(text, comparison, pair);
        actions = List.of(
                new UserAction(text, "runComparison", comparison::run).when(comparison::canRun),
                new UserAction(text, "addRow", () -> comparison.add(search.strategy()))
                        .when(() -> comparison.canAdd(search.strategy())));

        JPanel controls = Widgets.panel("insets 6 10 4 10, fillx", "[][]12[0:0, grow, fill]", "");
        actions.forEach(action -> controls.add(Widgets.button(action, action.name(), text)));
        advice.setName("advice");
        controls.add(advice, "w 0:0:");

        JPanel content = new FillingPanel(new BorderLayout());
        content.add(table.panel(), BorderLayout.NORTH);
        scroller = Widgets.named("comparison", text.get("compare.name"), new JScrollPane(content));
        scroller.setBorder(BorderFactory.createEmptyBorder());
        // These keys change the level. The arrows still scroll.
        Keys.release(scroller, "PAGE_UP", "PAGE_DOWN");
        Keys.bind(scroller, "ENTER", comparison::run);
        stage.setBorder(new ScaledEmptyBorder(0, 10, 2, 10));

        panel.add(controls);
        panel.add(scroller);
        panel.add(stage, "growy, pushy, h 0:0:");
        arrange();
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return scroller;
    }

    public void refresh() {
        actions.forEach(UserAction::refresh);
        advice.say(text.get(comparison.isOutdated() ? "compare.outdated" : "compare.choose"));
        table.refresh();
        List<Plan> plans = pair.searches().stream().map(StagedSearch::plan).toList();
        if (!plans.equals(staged)) {
            staged = plans;
            arrange();
        }
        columns.forEach(SearchColumn::refresh);
    }

    /** The table gives most of its room to the two searches, and scrolls. */
    private void arrange() {
        columns = pair.searches().stream()
                .map(shown -> SearchColumn.of(text, shown, pictureOf(shown)))
                .toList();
        stage.removeAll();
        columns.forEach(stage::add);
        stage.setVisible(!columns.isEmpty());
        layout.setComponentConstraints(scroller, columns.isEmpty() ? "growy, pushy, h 0:0:" : "h 0:pref:32%");
        panel.revalidate();
    }

    private StagePicture pictureOf(StagedSearch shown) {
        return StagePicture.ofMaze(text, shown, onMazeChange)
                .orElseGet(() -> StagePicture.ofTree(text, shown, pair.stepper()::isFast, preferences));
    }
}
