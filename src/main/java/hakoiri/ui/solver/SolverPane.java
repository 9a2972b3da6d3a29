package hakoiri.ui.solver;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.play.OutcomeText;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Metric;
import hakoiri.search.Outcome;
import hakoiri.search.SearchSnapshot;
import hakoiri.search.Strategy;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.model.BoardModel;
import hakoiri.ui.model.Pane;
import hakoiri.ui.model.Playback;
import hakoiri.ui.model.SearchModel;
import hakoiri.ui.model.SearchRun;
import hakoiri.ui.model.SearchSettings;
import hakoiri.ui.model.WindowModel;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The pane beside the board: what to search for, how it went, and three views of the result. */
public final class SolverPane {
    private static final int WIDTH = 330;
    private static final List<Pane> TABS = List.of(Pane.SOLUTION, Pane.TREE, Pane.DEPTHS);

    private final Text text;
    private final WindowModel model;
    private final JCheckBox visited;
    private final SearchModel solver;
    private final JPanel panel =
            Widgets.panel("insets 8 6 8 10, wrap, fill, hidemode 3", "[0:0, grow, fill]", "[][][]0[][]2[grow, fill]");
    private final JComboBox<Algorithm> algorithms;
    private final JComboBox<Metric> metrics;
    private final Paragraph headline = Widgets.styled("h4", new Paragraph("", WIDTH));
    private final Paragraph detail = ThemeColor.QUIET.foreground(Widgets.styled("medium", new Paragraph("", WIDTH)));
    private final JButton suggestion;
    private final JTabbedPane tabs = new JTabbedPane();
    private final SolutionTab solution;
    private final TreeTab tree;
    private final DepthsTab depths;
    private boolean isRefreshing;

    public SolverPane(Text text, WindowModel model, SolverActions actions) {
        this.text = text;
        this.model = model;
        BoardModel board = model.level().board();
        Playback playback = model.level().playback();
        solver = model.level().search();
        visited = Widgets.named("visited", text.get("solver.visited"), new JCheckBox(text.get("solver.visited")));
        visited.setRequestFocusEnabled(false);
        algorithms = Widgets.choice(List.of(Algorithm.values()), algorithm -> text.get(algorithm.phrase()));
        metrics = Widgets.choice(
                board.puzzle().metrics(), metric -> text.get(board.puzzle().unit(metric)));
        suggestion = Widgets.button(actions.quick(), text.get("solver.tryQuick"), text);
        solution = new SolutionTab(text, board, solver, playback, actions);
        tree = new TreeTab(text, board, solver, actions);
        depths = new DepthsTab(text, solver);
        headline.setName("headline");
        detail.setName("detail");
        tabs.addTab(text.get("tab.solution"), solution.panel());
        tabs.addTab(text.get("tab.tree"), tree.panel());
        tabs.addTab(text.get("tab.depths"), depths.panel());
        Keys.release(tabs, "SPACE");
        panel.add(Widgets.named("algorithm", text.get("solver.algorithm"), algorithms), "split 2, growx, wmin 0");
        panel.add(Widgets.named("metric", text.get("solver.metric"), metrics), "growx 0");
        panel.add(visited);
        panel.add(headline);
        panel.add(detail);
        panel.add(suggestion);
        panel.add(Widgets.named("tabs", text.get("solver.views"), tabs), "hmin 0, cell 0 5");
        int width = Math.max(
                UIScale.scale(WIDTH + 20),
                algorithms.getPreferredSize().width + metrics.getPreferredSize().width + UIScale.scale(28));
        panel.setMinimumSize(new Dimension(width, 0));
        panel.setPreferredSize(new Dimension(width, 0));
        listen();
    }

    private void listen() {
        algorithms.addActionListener(event -> choose());
        metrics.addActionListener(event -> choose());
        visited.addActionListener(event -> choose());
        tabs.addChangeListener(event -> model.show(TABS.get(tabs.getSelectedIndex())));
    }

    public JComponent panel() {
        return panel;
    }

    public TreeTab tree() {
        return tree;
    }

    public void takeFocus() {
        JComponent list = tabs.getSelectedIndex() == 0 ? solution.list() : tree.list();
        (list.isShowing() ? list : tabs).requestFocusInWindow();
    }

    private void choose() {
        if (!isRefreshing) {
            solver.choose(
                    new SearchSettings(Widgets.chosen(algorithms), Widgets.chosen(metrics), visited.isSelected()));
        }
    }

    public void refresh() {
        isRefreshing = true;
        algorithms.setSelectedItem(solver.settings().algorithm());
        metrics.setSelectedItem(solver.settings().metric());
        visited.setSelected(solver.settings().remembersVisited());
        isRefreshing = false;
        tabs.setSelectedIndex(Math.max(0, TABS.indexOf(model.pane())));
        Optional<SearchRun> search = solver.run();
        headline.say(search.map(this::headlineOf).orElse(text.get("solver.idle")));
        detail.say(search.map(this::detailOf).orElse(text.get("solver.idle.detail")));
        suggestion.setVisible(search.filter(this::isWorthAQuickTry).isPresent());
        solution.refresh();
        if (tabs.getSelectedComponent().equals(tree.panel())) {
            tree.refresh();
        }
        depths.refresh();
    }

    private boolean isWorthAQuickTry(SearchRun search) {
        boolean isStuck =
                search.outcome().map(Outcome.Limited.class::isInstance).orElse(search.wasHandedOver());
        return isStuck && search.algorithm() != Algorithm.QUICK;
    }

    private String headlineOf(SearchRun search) {
        Phrase depth = Phrase.of(
                search.strategy().filter(Strategy::hasRounds).isPresent() ? "solver.limit" : "solver.depth",
                search.progress().depth());
        Phrase running = Phrase.of(solver.isPaused() ? "solver.paused" : "solver.running", depth);
        return text.get(search.verdict().orElse(running));
    }

    private String detailOf(SearchRun search) {
        String effort = text.get(OutcomeText.effort(search.progress()));
        List<SearchSnapshot.Round> rounds =
                solver.snapshot().map(SearchSnapshot::rounds).orElse(List.of());
        if (search.wasHandedOver()) {
            return effort + "\n"
                    + text.get(
                            "solver.outgrew",
                            solver.tree().map(shown -> shown.nodes().size()).orElse(0));
        }
        if (rounds.isEmpty()) {
            return effort;
        }
        SearchSnapshot.Round last = rounds.get(rounds.size() - 1);
        return effort + "\n" + text.get("solver.round", last.limit(), last.expanded(), last.generated());
    }
}
