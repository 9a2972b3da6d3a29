package hakoiri.ui.search;

import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Domain;
import hakoiri.solve.HeuristicName;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** How the heuristic comes to its h for the board on show, and whether it can overestimate. */
public final class HeuristicFacts {
    private final Text text;
    private final BoardModel board;
    private final SearchModel search;
    private final JPanel panel = Widgets.panel("insets 4 10 2 10, wrap, gap 0, hidemode 3", "[0:0, grow, fill]", "");
    private final Paragraph working = new Paragraph("", 260);
    private final JLabel sum = Widgets.styled("h4", Widgets.label(""));
    private final JLabel promise = Widgets.styled("medium", Widgets.label(""));
    /** Setting a heuristic up takes a search of the empty box, so it is kept while the plan stays. */
    private final Map<Plan, PuzzleHeuristic> known = new HashMap<>();

    private final BackgroundJob building;
    private @Nullable Plan beingBuilt;

    public HeuristicFacts(Text text, BoardModel board, SearchModel search, JobScope jobs) {
        this.text = text;
        this.board = board;
        this.search = search;
        building = jobs.automaticJob();
        working.setName("h");
        sum.setName("f");
        promise.setName("admissible");
        panel.add(working, "wmin 0");
        panel.add(sum, "wmin 0");
        panel.add(promise, "wmin 0");
    }

    public JComponent panel() {
        return panel;
    }

    /** Returns what each piece adds to h. */
    public Map<Integer, Integer> refresh(boolean isWanted) {
        Plan plan = search.plan();
        panel.setVisible(isWanted && plan.algorithm().usesHeuristic());
        if (!panel.isVisible() || !plan.equals(beingBuilt)) {
            building.cancel();
        }
        if (!panel.isVisible()) {
            return Map.of();
        }
        known.keySet().retainAll(Set.of(plan));
        PuzzleHeuristic heuristic = heuristicOf(plan);
        if (heuristic == null) {
            panel.setVisible(false);
            return Map.of();
        }
        Position shown = board.positionOnShow();
        int h = plan.weighted(heuristic.estimate(shown));
        working.say(text.get(working(plan, heuristic, shown)));
        Optional<Integer> g =
                search.inHand().filter(item -> item.position().equals(shown)).map(BoardTree.Item::depth);
        sum.setVisible(plan.algorithm() != Algorithm.GREEDY);
        sum.setText(g.map(depth -> text.get("h.f", depth, h, depth + h)).orElse("f = g + h"));
        (plan.mayOverestimate() ? ThemeColor.BAD : ThemeColor.GOOD)
                .foreground(promise)
                .setText(text.get(plan.mayOverestimate() ? "h.mayOverestimate" : "h.admissible"));
        return heuristic.explain(shown).costs();
    }

    /** The equation for a board's h, with its weight and any rounding. */
    public static Phrase working(Plan plan, PuzzleHeuristic heuristic, Position board) {
        int plain = heuristic.estimate(board);
        double product = plan.weight() * plain;
        int h = plan.weighted(plain);
        String equation = plan.weight() == 1 ? "h.working" : product - h < 1e-6 ? "h.weighted" : "h.rounded";
        return Phrase.of(equation, h, heuristic.explain(board).words(), plan.weight(), plain, product);
    }

    /** Null while its pattern databases are being built, which is no work for the event thread. */
    private @Nullable PuzzleHeuristic heuristicOf(Plan plan) {
        SearchControl control = new SearchControl();
        Supplier<PuzzleHeuristic> setUp = () -> Domain.of(plan.problem()).heuristic(plan.firstHeuristicName(), control);
        if (plan.firstHeuristicName() != HeuristicName.PATTERNS) {
            return known.computeIfAbsent(plan, first -> setUp.get());
        }
        if (!known.containsKey(plan) && !building.isBusy()) {
            beingBuilt = plan;
            building.start(
                    control,
                    () -> control.run(setUp),
                    outcome -> outcome.result().ifPresent(heuristic -> {
                        known.put(plan, heuristic);
                        search.changed.send(search);
                    }));
        }
        return known.get(plan);
    }
}
