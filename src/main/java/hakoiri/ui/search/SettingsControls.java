package hakoiri.ui.search;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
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
                algorithm -> choose(search.strategy().withAlgorithm(algorithm)));
        heuristics = add(
                text,
                "heuristic",
                Domain.of(search.plan().problem()).heuristics(),
                name -> text.get("solver.h", name.phrase()),
                name -> choose(search.strategy().withHeuristic(name)));
        weights = add(
                text,
                "weight",
                WEIGHTS,
                weight -> text.get("solver.times", weight),
                weight -> choose(search.strategy().withWeight(weight)));
        metrics = add(
                text,
                "metric",
                puzzle.metrics(),
                metric -> text.get(puzzle.wording().unit(metric)),
                metric -> search.choose(search.strategy(), metric));
        visited = Widgets.named("visited", text.get("solver.visited"), new JCheckBox(text.get("solver.visited")));
        visited.setToolTipText(text.get("solver.visited.tip"));
        visited.setRequestFocusEnabled(false);
        visited.addActionListener(event -> choose(search.strategy().withVisited(visited.isSelected())));
        panel.add(visited, "wmin 0");
    }

    private void choose(Strategy strategy) {
        search.choose(strategy, search.metric());
    }

    private <T> JComboBox<T> add(
            Text text, String id, List<T> values, Function<T, String> labelOf, Consumer<T> choose) {
        JComboBox<T> choice = Widgets.named(id, text.get("solver." + id), Widgets.choice(values, labelOf));
        choice.setToolTipText(text.get("solver." + id));
        Keys.release(choice, "SPACE");
        choice.addActionListener(event -> {
            if (!isRefreshing) {
                choose.accept(Widgets.chosen(choice));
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
        Strategy strategy = search.strategy();
        boolean isInformed = strategy.algorithm().usesHeuristic();
        isRefreshing = true;
        show(algorithms, strategy.algorithm(), !isComparing);
        show(heuristics, search.plan().heuristicName(), isInformed && !isComparing);
        show(weights, strategy.weight(), isInformed || isComparing);
        show(metrics, search.metric(), true);
        isRefreshing = false;
        visited.setVisible(!isComparing);
        visited.setSelected(search.remembersVisited());
        visited.setEnabled(strategy.algorithm().isTextbook() && Plan.mayRememberVisited(strategy.algorithm(), puzzle));
    }

    private static <T> void show(JComboBox<T> choice, T value, boolean isVisible) {
        choice.setVisible(isVisible);
        if (!value.equals(choice.getSelectedItem())) {
            choice.setSelectedItem(value);
        }
    }
}
