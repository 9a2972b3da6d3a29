package hakoiri.ui.stage;

import hakoiri.puzzle.Problem;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchRun;
import hakoiri.ui.search.ShownSearch;
import hakoiri.ui.search.WatchedSearch;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.UIManager;

/** A few counts of a search in large figures: its expansions, its memory, and its frontier or at last its solution. */
public final class StageCounts extends PaintedComponent {
    /** At a scale of 1. */
    public static final int HEIGHT = 44;

    private static final long serialVersionUID = 1;
    private static final double GAP = 24;
    private static final double LABEL_SIZE = 12;
    private static final double FIGURE_SIZE = 21;

    private record Count(String label, String figure) {}

    private final transient Text text;
    private final transient ShownSearch search;
    private transient List<Count> counts = List.of();

    public StageCounts(Text text, ShownSearch search) {
        this.text = text;
        this.search = search;
        Widgets.named("counts", text.get("count.name"), this);
    }

    /** While a search runs again up to an earlier step, its old counts stay with its old picture. */
    public void refresh() {
        if (search.watched().state() == WatchedSearch.State.REPLAYING) {
            return;
        }
        long held = search.run().map(run -> run.progress().stored()).orElse(0L);
        counts = List.of(
                count(
                        "count.expanded",
                        search.snapshot().map(SearchSnapshot::expanded).orElse(0L)),
                count("compare.held", held),
                search.run()
                        .flatMap(SearchRun::outcome)
                        .map(outcome -> new Count(text.get("pane.solution"), text.get(resultOf(outcome))))
                        .orElseGet(() -> count(
                                "count.waiting",
                                search.snapshot().map(SearchSnapshot::waiting).orElse(0))));
        getAccessibleContext()
                .setAccessibleDescription(counts.stream()
                        .map(count -> count.label() + " " + count.figure())
                        .collect(Collectors.joining(", ")));
        repaint();
    }

    private Count count(String key, long figure) {
        return new Count(text.get(key), text.get("literal", figure));
    }

    private Phrase resultOf(SearchResult outcome) {
        Problem problem = search.plan().problem();
        return outcome.found()
                .map(solution -> problem.puzzle().wording().amount(solution.length(), problem.metric()))
                .orElse(Phrase.of(outcome instanceof SearchResult.Unsolvable ? "count.none" : "count.gaveUp"));
    }

    @Override
    protected void draw(Graphics2D g) {
        Font label = Fonts.sans(Font.PLAIN, LABEL_SIZE);
        Font figure = Fonts.sans(Font.BOLD, FIGURE_SIZE);
        double[] widths = counts.stream()
                .mapToDouble(count -> GAP
                        + Math.max(
                                label.getStringBounds(count.label(), g.getFontRenderContext())
                                        .getWidth(),
                                figure.getStringBounds(count.figure(), g.getFontRenderContext())
                                        .getWidth()))
                .toArray();
        double size =
                Math.min(scale(), getWidth() / Math.max(1, Arrays.stream(widths).sum() - GAP));
        g.scale(size, size);
        for (int i = 0; i < widths.length; i++) {
            g.setColor(ThemeColor.QUIET.color());
            g.setFont(label);
            g.drawString(counts.get(i).label(), 0, 14);
            g.setColor(UIManager.getColor("Label.foreground"));
            g.setFont(figure);
            g.drawString(counts.get(i).figure(), 0, 38);
            g.translate(widths[i], 0);
        }
    }
}
