package hakoiri.ui.solver;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.play.OutcomeText;
import hakoiri.puzzle.Algorithm;
import hakoiri.puzzle.Metric;
import hakoiri.search.IterativeDeepening;
import hakoiri.search.Outcome;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.model.BoardModel;
import hakoiri.ui.model.Playback;
import hakoiri.ui.model.SearchModel;
import hakoiri.ui.model.SearchRun;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The pane beside the board: what to search for, how it went, and three views of the result. */
public final class SolverPane {
    private static final int WIDTH = 330;

    private final Text text;
    private final BoardModel session;
    private final SearchModel solver;
    private final JPanel panel =
            Widgets.panel("insets 8 6 8 10, wrap, fill, hidemode 3", "[0:0, grow, fill]", "[][]0[][]2[grow, fill]");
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

    public SolverPane(Text text, BoardModel session, SearchModel solver, Playback playback, SolverActions actions) {
        this.text = text;
        this.session = session;
        this.solver = solver;
        algorithms = Widgets.choice(List.of(Algorithm.values()), algorithm -> text.get(algorithm.phrase()));
        metrics = Widgets.choice(
                session.puzzle().metrics(), metric -> text.get(session.puzzle().unit(metric)));
        suggestion = Widgets.button(actions.quick(), text.get("solver.tryQuick"), text);
        solution = new SolutionTab(text, session, solver, playback, actions);
        tree = new TreeTab(text, session, solver, actions);
        depths = new DepthsTab(text, solver);
        headline.setName("headline");
        detail.setName("detail");
        tabs.addTab(text.get("tab.solution"), solution.panel());
        tabs.addTab(text.get("tab.tree"), tree.panel());
        tabs.addTab(text.get("tab.depths"), depths.panel());
        Keys.release(tabs, "SPACE");
        panel.add(Widgets.named("algorithm", text.get("solver.algorithm"), algorithms), "split 2, growx, wmin 0");
        panel.add(Widgets.named("metric", text.get("solver.metric"), metrics), "growx 0");
        panel.add(headline);
        panel.add(detail);
        panel.add(suggestion);
        panel.add(Widgets.named("tabs", text.get("solver.views"), tabs), "hmin 0, cell 0 4");
        int width = Math.max(
                UIScale.scale(WIDTH + 20),
                algorithms.getPreferredSize().width + metrics.getPreferredSize().width + UIScale.scale(28));
        panel.setMinimumSize(new Dimension(width, 0));
        panel.setPreferredSize(new Dimension(width, 0));
        listen();
        refresh();
    }

    private void listen() {
        algorithms.addActionListener(event -> choose());
        metrics.addActionListener(event -> choose());
        tabs.addChangeListener(event -> {
            session.endPreview();
            refresh();
        });
        solver.changed.then(this::refresh);
        solver.paused.then(() -> showTree().followSearch());
    }

    public JComponent panel() {
        return panel;
    }

    /** Brings the tree to the front, for a command that works on it. */
    public TreeTab showTree() {
        tabs.setSelectedComponent(tree.panel());
        tree.refresh();
        return tree;
    }

    public void showTab(int index) {
        tabs.setSelectedIndex(index);
    }

    public void takeFocus() {
        JComponent list = tabs.getSelectedIndex() == 0 ? solution.list() : tree.list();
        (list.isShowing() ? list : tabs).requestFocusInWindow();
    }

    /** A result on show would no longer match the controls, so the search is made again. */
    private void choose() {
        Algorithm algorithm = Widgets.chosen(algorithms);
        Metric metric = Widgets.chosen(metrics);
        if (!isRefreshing && (algorithm != solver.algorithm() || metric != solver.metric())) {
            solver.choose(algorithm, metric);
            if (solver.search().isPresent()) {
                solver.solve(algorithm);
            }
        }
    }

    private void refresh() {
        isRefreshing = true;
        List<Metric> offered = session.puzzle().metrics();
        if (metrics.getItemCount() != offered.size()) {
            metrics.setModel(new DefaultComboBoxModel<>(offered.toArray(new Metric[0])));
        }
        if (Widgets.chosen(algorithms) != solver.algorithm() || Widgets.chosen(metrics) != solver.metric()) {
            algorithms.setSelectedItem(solver.algorithm());
            metrics.setSelectedItem(solver.metric());
        }
        isRefreshing = false;
        Optional<SearchRun> search = solver.search();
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
                search.outcome().map(Outcome.Limited.class::isInstance).orElse(search.outgrewTree());
        return isStuck && search.algorithm() != Algorithm.QUICK;
    }

    private String headlineOf(SearchRun search) {
        Phrase depth = Phrase.of(
                search.algorithm() == Algorithm.IDDFS ? "solver.limit" : "solver.depth",
                search.control().progress().depth());
        Phrase running = Phrase.of(solver.isPaused() ? "solver.paused" : "solver.running", depth);
        return text.get(search.outcome()
                .map(outcome -> OutcomeText.of(search.problem(), outcome))
                .orElse(running));
    }

    private String detailOf(SearchRun search) {
        String effort = text.get(OutcomeText.effort(search.control().progress()));
        List<IterativeDeepening.Round> rounds = search.rounds();
        if (search.outgrewTree()) {
            return effort + "\n"
                    + text.get(
                            "solver.outgrew",
                            search.tree().orElseThrow().record().size());
        }
        if (rounds.isEmpty()) {
            return effort;
        }
        IterativeDeepening.Round last = rounds.get(rounds.size() - 1);
        return effort + "\n" + text.get("solver.round", last.limit(), last.metAgain(), last.added());
    }
}
