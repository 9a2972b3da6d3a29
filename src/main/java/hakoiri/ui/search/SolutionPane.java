package hakoiri.ui.search;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.puzzle.Problem;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.Algorithm;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The pane beside the board: how the search went, and the solution. */
public final class SolutionPane {
    private static final int WIDTH = 310;

    private final Text text;
    private final SearchModel search;
    private final JPanel panel =
            Widgets.panel("insets 8 6 8 10, wrap, fill, hidemode 3", "[0:0, grow, fill]", "[]0[][]2[grow, fill]");

    private final Paragraph headline = Widgets.styled("h4", new Paragraph("", WIDTH));
    private final Paragraph detail = ThemeColor.QUIET.foreground(Widgets.styled("medium", new Paragraph("", WIDTH)));
    private final JButton suggestion;
    private final SolutionList solution;

    public SolutionPane(Text text, BoardModel board, SearchModel search, Playback playback, SolverActions actions) {
        this.text = text;
        this.search = search;
        suggestion = Widgets.button(actions.quick(), text.get("solver.tryQuick"), text);
        solution = new SolutionList(text, board, search, playback);
        headline.setName("headline");
        detail.setName("detail");
        panel.add(headline);
        panel.add(detail);
        panel.add(suggestion);
        panel.add(solution.panel(), "hmin 0, cell 0 3");
        int width = UIScale.scale(WIDTH + 20);
        panel.setMinimumSize(new Dimension(width, 0));
        panel.setPreferredSize(new Dimension(width, 0));
    }

    public JComponent panel() {
        return panel;
    }

    public void takeFocus() {
        solution.list().requestFocusInWindow();
    }

    public void refresh() {
        Optional<SearchRun> run = search.run();
        headline.say(text.get(run.map(shown -> headlineOf(search, shown)).orElse(Phrase.of("solver.idle"))));
        detail.say(run.map(this::detailOf).orElse(text.get("solver.idle.detail")));
        suggestion.setVisible(run.filter(SolutionPane::isWorthAQuickTry).isPresent());
        solution.refresh();
    }

    private static boolean isWorthAQuickTry(SearchRun run) {
        // Whoever stops a search of tiles has most likely grown tired of waiting for it.
        boolean isStuck = run.outcome()
                .map(outcome -> outcome instanceof SearchResult.Limited
                        || (outcome instanceof SearchResult.Cancelled
                                && run.plan().suitsTileSearch()))
                .orElse(run.wasHandedOver());
        return isStuck && run.algorithm() != Algorithm.QUICK;
    }

    /** How a search ended, or how far it has come. */
    static Phrase headlineOf(SearchModel search, SearchRun run) {
        Phrase depth = Phrase.of(
                run.algorithm().hasRounds() ? "solver.limit" : "solver.depth",
                run.progress().depth());
        if (run.verdict().isEmpty() && run.bestLength().isPresent()) {
            Problem problem = run.request().problem();
            return Phrase.of(
                    "solver.bestSoFar",
                    problem.puzzle().wording().amount(run.bestLength().getAsInt(), problem.metric()));
        }
        return run.verdict().orElse(Phrase.of(search.isPaused() ? "solver.paused" : "solver.running", depth));
    }

    private String detailOf(SearchRun run) {
        String effort = text.get(run.plan().phrase()) + "\n" + text.get(ResultText.effort(run.progress()));
        List<SearchSnapshot.Round> rounds =
                search.snapshot().map(SearchSnapshot::rounds).orElse(List.of());
        if (run.wasHandedOver()) {
            return effort + "\n"
                    + text.get(
                            "solver.outgrew",
                            search.tree().map(tree -> tree.nodes().size()).orElse(0));
        }
        if (rounds.isEmpty()) {
            return effort;
        }
        SearchSnapshot.Round last = rounds.get(rounds.size() - 1);
        return effort + "\n" + text.get("solver.round", last.limit(), last.expanded(), last.generated());
    }
}
