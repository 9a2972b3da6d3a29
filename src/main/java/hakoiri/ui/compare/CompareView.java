package hakoiri.ui.compare;

import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.FillingPanel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** Runs several algorithms from one board and tabulates them, above the charts of one search. */
public final class CompareView {
    private static final List<Duration> TIME_LIMITS =
            Stream.of(1, 2, 5, 10, 30, 60).map(Duration::ofSeconds).toList();

    private final Text text;
    private final Comparison comparison;
    private final JScrollPane panel;
    private final UserAction run;
    private final UserAction stop;
    private final JButton runButton;
    private final JComboBox<Duration> limit;
    private final Paragraph conditions = ThemeColor.QUIET.foreground(new Paragraph("", 500));
    private final CompareTable table;
    private final SearchCharts charts;
    private boolean isRefreshing;

    public CompareView(Text text, SearchModel search, Comparison comparison) {
        this.text = text;
        this.comparison = comparison;
        table = new CompareTable(text, comparison);
        charts = new SearchCharts(text, search, comparison);
        run = new UserAction(text, "runComparison", comparison::run)
                .icon(ActionIcon.PLAY)
                .when(comparison::canRun);
        stop = new UserAction(text, "stopComparison", comparison::stop)
                .icon(ActionIcon.STOP)
                .when(comparison::isRunning);
        runButton = Widgets.button(run);
        limit = Widgets.choice(TIME_LIMITS, time -> text.get("compare.seconds", time.toSeconds()));
        limit.setName("timeLimit");
        limit.addActionListener(event -> {
            if (!isRefreshing) {
                comparison.setTimeLimit(Widgets.chosen(limit));
            }
        });
        conditions.setName("conditions");

        JPanel content = new FillingPanel(
                new MigLayout("insets 8 10 10 10, wrap, fill", "[grow, fill]", "[]8[]8[]10[grow, fill]"));
        JPanel controls = Widgets.panel("insets 0", "[][]16[][]", "");
        controls.add(runButton);
        controls.add(Widgets.button(stop));
        controls.add(Widgets.labelFor(limit, text.get("compare.limit")));
        controls.add(limit);
        content.add(controls);
        content.add(table.panel());
        content.add(conditions, "w 0:0:");
        content.add(charts.panel());
        panel = Widgets.named("comparison", text.get("compare.name"), new JScrollPane(content));
        panel.setBorder(BorderFactory.createEmptyBorder());
        // These keys change the level. The arrows still scroll, and choose a time.
        Keys.release(panel, "PAGE_UP", "PAGE_DOWN");
        Keys.release(limit, "PAGE_UP", "PAGE_DOWN");
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return runButton.isEnabled() ? runButton : limit;
    }

    public void refresh() {
        isRefreshing = true;
        limit.setSelectedItem(comparison.timeLimit());
        isRefreshing = false;
        run.refresh();
        stop.refresh();
        conditions.say(comparison.conditions().map(this::inWords).orElse(text.get("compare.invitation")));
        table.refresh();
        charts.refresh();
    }

    private String inWords(Comparison.Conditions used) {
        Puzzle puzzle = used.problem().puzzle();
        String remembering =
                Plan.mayRememberVisited(Algorithm.IDASTAR, puzzle) ? "compare.visited" : "compare.visitedButIdaStar";
        String words = text.get(
                "compare.conditions",
                puzzle.ids().idOf(used.problem().from()),
                text.get(puzzle.wording().unit(used.problem().metric()))
                        .toLowerCase(text.language().locale()),
                Phrase.of(used.remembersVisited() ? remembering : "compare.notVisited"),
                used.timeLimit().toSeconds());
        return comparison.isOutdated() ? text.get("compare.outdated", words) : words;
    }
}
