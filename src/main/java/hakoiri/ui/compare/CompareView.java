package hakoiri.ui.compare;

import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.HeuristicName;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** Runs several searches from one board and tabulates them, above the charts of one search. */
public final class CompareView {
    private static final List<Duration> TIME_LIMITS =
            Stream.of(1, 2, 5, 10, 30, 60).map(Duration::ofSeconds).toList();

    private final Text text;
    private final Comparison comparison;
    private final JScrollPane panel;
    private final UserAction run;
    private final UserAction stop;
    private final UserAction clear;
    private final List<Runnable> tickRefreshes = new ArrayList<>();
    private final JButton runButton;
    private final JComboBox<Duration> limit;
    private final Paragraph conditions = ThemeColor.QUIET.foreground(new Paragraph("", 500));
    private final CompareTable table;
    private final SearchCharts charts;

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
        clear = new UserAction(text, "clearComparison", comparison::clear).when(comparison::hasResults);
        runButton = Widgets.button(run);
        limit = Widgets.choice(TIME_LIMITS, time -> text.get("compare.seconds", time.toSeconds()));
        limit.setName("timeLimit");
        limit.addActionListener(event -> comparison.setTimeLimit(Widgets.chosen(limit)));
        conditions.setName("conditions");

        JPanel content = new FillingPanel(
                new MigLayout("insets 8 10 10 10, wrap, fill", "[grow, fill]", "[]4[]6[]6[]8[grow, fill]"));
        JPanel controls = Widgets.panel("insets 0", "[][][]16[][]", "");
        controls.add(runButton);
        controls.add(Widgets.button(stop));
        controls.add(Widgets.button(clear));
        controls.add(Widgets.labelFor(limit, text.get("compare.limit")));
        controls.add(limit);
        content.add(controls);
        content.add(choices());
        content.add(table.panel());
        content.add(conditions, "w 0:0:");
        content.add(charts.panel());
        panel = Widgets.named("comparison", text.get("compare.name"), new JScrollPane(content));
        panel.setBorder(BorderFactory.createEmptyBorder());
        // These keys change the level. The arrows still scroll, and choose a time.
        Keys.release(panel, "PAGE_UP", "PAGE_DOWN");
        Keys.release(limit, "PAGE_UP", "PAGE_DOWN");
    }

    private JPanel choices() {
        JPanel choices = Widgets.panel("insets 0, wrap 2, gap 8 0", "", "");
        addTicks(choices, "solver.algorithm", comparison.algorithms(), Algorithm::id, Algorithm::phrase);
        addTicks(choices, "solver.heuristic", comparison.heuristics(), HeuristicName::id, HeuristicName::phrase);
        addTicks(
                choices,
                "compare.visited",
                comparison.visited(),
                on -> on ? "visited" : "noVisited",
                on -> Phrase.of(on ? "compare.on" : "compare.off"));
        return choices;
    }

    private <T> void addTicks(
            JPanel choices,
            String heading,
            Comparison.Choice<T> choice,
            Function<T, String> idOf,
            Function<T, Phrase> nameOf) {
        JPanel ticks = Widgets.panel("insets 0, gap 8", "", "");
        for (T option : choice.options()) {
            String name = text.get(nameOf.apply(option));
            JCheckBox tick =
                    Widgets.named(idOf.apply(option) + ".chosen", text.get(heading) + ": " + name, new JCheckBox(name));
            tick.addActionListener(event -> choice.tick(option, tick.isSelected()));
            tickRefreshes.add(() -> tick.setSelected(choice.ticked().contains(option)));
            ticks.add(tick, "wmin 50");
        }
        choices.add(ThemeColor.QUIET.foreground(Widgets.label(text.get(heading))));
        choices.add(ticks);
    }

    public JComponent panel() {
        return panel;
    }

    public JComponent focusTarget() {
        return runButton.isEnabled() ? runButton : limit;
    }

    public void refresh() {
        limit.setSelectedItem(comparison.timeLimit());
        run.refresh();
        stop.refresh();
        clear.refresh();
        tickRefreshes.forEach(Runnable::run);
        conditions.say(comparison.hasResults() ? inWords(comparison.problem()) : text.get("compare.invitation"));
        table.refresh();
        charts.refresh();
    }

    private String inWords(Problem problem) {
        Puzzle puzzle = problem.puzzle();
        return text.get(
                comparison.isOutdated() ? "compare.outdated" : "compare.conditions",
                puzzle.ids().idOf(problem.from()),
                text.get(puzzle.wording().unit(problem.metric()))
                        .toLowerCase(text.language().locale()));
    }
}
