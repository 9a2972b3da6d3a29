package hakoiri.ui.search;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The controls that choose an algorithm, its heuristic, what it counts, and whether it remembers visited boards. */
final class SettingsControls {
    private static final List<Double> WEIGHTS = List.of(0.5, 1.0, 1.5, 2.0, 3.0, 5.0);

    private final SearchModel search;
    private final Puzzle puzzle;
    private final Runnable returnFocus;
    private final JPanel panel = Widgets.panel("insets 4 8 4 4, gap 6, aligny center, hidemode 3", "", "");
    private final JComboBox<Algorithm> algorithms;
    private final JComboBox<HeuristicName> heuristics;
    private final JComboBox<Double> weights;
    private final JComboBox<Metric> metrics;
    private final JCheckBox visited;
    private boolean isRefreshing;

    /** After a choice from a list, the keyboard is handed back, so that the arrows and Space go on working. */
    SettingsControls(Text text, Puzzle puzzle, SearchModel search, Runnable returnFocus) {
        this.search = search;
        this.puzzle = puzzle;
        this.returnFocus = returnFocus;
        algorithms = add(
                text,
                "algorithm",
                List.of(Algorithm.values()),
                algorithm -> text.get(algorithm.phrase()),
                SearchSettings::withAlgorithm);
        heuristics = add(
                text,
                "heuristic",
                Domain.of(search.plan().problem()).heuristics(),
                name -> text.get("solver.h", name.phrase()),
                SearchSettings::withHeuristic);
        weights = add(text, "weight", WEIGHTS, weight -> text.get("solver.times", weight), SearchSettings::withWeight);
        metrics = add(
                text,
                "metric",
                puzzle.metrics(),
                metric -> text.get(puzzle.wording().unit(metric)),
                SearchSettings::withMetric);
        visited = Widgets.named("visited", text.get("solver.visited"), new JCheckBox(text.get("solver.visited")));
        visited.setToolTipText(text.get("solver.visited.tip"));
        visited.setRequestFocusEnabled(false);
        visited.addActionListener(event -> search.choose(search.settings().withVisited(visited.isSelected())));
        panel.add(visited, "wmin 0");
    }

    private <T> JComboBox<T> add(
            Text text,
            String id,
            List<T> values,
            Function<T, String> labelOf,
            BiFunction<SearchSettings, T, SearchSettings> change) {
        JComboBox<T> choice = Widgets.named(id, text.get("solver." + id), Widgets.choice(values, labelOf));
        choice.setToolTipText(text.get("solver." + id));
        Keys.release(choice, "SPACE");
        choice.addActionListener(event -> {
            if (!isRefreshing) {
                search.choose(change.apply(search.settings(), Widgets.chosen(choice)));
                if (EventQueue.getCurrentEvent() instanceof MouseEvent) {
                    returnFocus.run();
                }
            }
        });
        panel.add(choice, "wmin 0");
        return choice;
    }

    JComponent panel() {
        return panel;
    }

    /** A comparison has rows for the algorithms, the heuristics and the visited set, so it needs only the other controls. */
    void refresh(boolean isComparing) {
        SearchSettings settings = search.settings();
        boolean isInformed = settings.algorithm().usesHeuristic();
        isRefreshing = true;
        show(algorithms, settings.algorithm(), !isComparing);
        show(heuristics, search.plan().heuristicName(), isInformed && !isComparing);
        show(weights, settings.weight(), isInformed || isComparing);
        show(metrics, settings.metric(), true);
        isRefreshing = false;
        visited.setVisible(!isComparing);
        visited.setSelected(search.remembersVisited());
        visited.setEnabled(settings.algorithm().isTextbook() && Plan.mayRememberVisited(settings.algorithm(), puzzle));
    }

    private static <T> void show(JComboBox<T> choice, T value, boolean isVisible) {
        choice.setVisible(isVisible);
        if (!value.equals(choice.getSelectedItem())) {
            choice.setSelectedItem(value);
        }
    }
}
