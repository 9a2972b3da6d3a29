package hakoiri.ui.search;

import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.Text;
import hakoiri.ui.kit.Widgets;
import java.awt.EventQueue;
import java.awt.event.ActionListener;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;

/** The controls that choose an algorithm, what it counts, and whether it remembers visited boards. */
final class SettingsControls {
    final JComboBox<Algorithm> algorithms;
    final JComboBox<Metric> metrics;
    final JCheckBox visited;

    private final SearchModel search;
    private final Puzzle puzzle;
    private boolean isRefreshing;

    /** After a choice from a list, the keyboard is handed back, so that the arrows and Space go on working. */
    SettingsControls(Text text, Puzzle puzzle, SearchModel search, Runnable returnFocus) {
        this.search = search;
        this.puzzle = puzzle;
        algorithms = Widgets.choice(List.of(Algorithm.values()), algorithm -> text.get(algorithm.phrase()));
        metrics = Widgets.choice(
                puzzle.metrics(), metric -> text.get(puzzle.wording().unit(metric)));
        visited = Widgets.named("visited", text.get("solver.visited"), new JCheckBox(text.get("solver.visited")));
        visited.setToolTipText(text.get("solver.visited.tip"));
        Widgets.named("algorithm", text.get("solver.algorithm"), algorithms);
        Widgets.named("metric", text.get("solver.metric"), metrics);
        visited.setRequestFocusEnabled(false);
        ActionListener afterClick = event -> {
            if (!isRefreshing && EventQueue.getCurrentEvent() instanceof MouseEvent) {
                returnFocus.run();
            }
        };
        algorithms.addActionListener(afterClick);
        metrics.addActionListener(afterClick);
        algorithms.addActionListener(event -> choose());
        metrics.addActionListener(event -> choose());
        visited.addActionListener(event -> choose());
    }

    void refresh(boolean isComparing) {
        SearchSettings settings = search.settings();
        isRefreshing = true;
        if (Widgets.chosen(algorithms) != settings.algorithm() || Widgets.chosen(metrics) != settings.metric()) {
            algorithms.setSelectedItem(settings.algorithm());
            metrics.setSelectedItem(settings.metric());
        }
        // A comparison runs the other algorithms too, so there the switch holds even if the chosen one has no use for
        // it.
        visited.setSelected(isComparing ? settings.remembersVisited() : search.remembersVisited());
        visited.setEnabled(isComparing
                || (settings.algorithm().isTextbook() && Plan.mayRememberVisited(settings.algorithm(), puzzle)));
        isRefreshing = false;
    }

    private void choose() {
        if (!isRefreshing) {
            boolean remembers = visited.isEnabled()
                    ? visited.isSelected()
                    : search.settings().remembersVisited();
            search.choose(new SearchSettings(Widgets.chosen(algorithms), Widgets.chosen(metrics), remembers));
        }
    }
}
