package hakoiri.ui.compare;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.solve.Plan;
import hakoiri.solve.SearchResult;
import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;

/** One row for each search, with what it found and spent. Its box ticks it for a run, and its name chooses it to be watched. */
final class CompareTable {
    private record Row(
            Strategy strategy, JCheckBox tick, JToggleButton name, JLabel verdict, Map<Measure, BarCell> cells) {}

    private record Verdict(Phrase words, ThemeColor color) {}

    private static final String NOTHING = "–";

    private final Text text;
    private final Comparison comparison;
    private final SearchPair pair;
    private final JPanel panel = Widgets.panel(
            "insets 0 10 4 10, wrap 10, fillx, gap 8 1",
            "[][center][grow 30, fill][pref!, fill][grow, fill][grow, fill][grow, fill][grow 30, fill][grow, fill][grow 30, fill]",
            "[top]2[]");
    private final Map<Measure, JLabel> scales = new EnumMap<>(Measure.class);
    private final List<Row> rows = new ArrayList<>();

    CompareTable(Text text, Comparison comparison, SearchPair pair) {
        this.text = text;
        this.pair = pair;
        this.comparison = comparison;
    }

    private void layOut(List<Strategy> strategies) {
        panel.removeAll();
        rows.clear();
        panel.add(heading("search"));
        panel.add(heading("visited"));
        for (Measure measure : Measure.values()) {
            JLabel scale = ThemeColor.QUIET.foreground(Widgets.styled("small", Widgets.label(" ")));
            scales.put(measure, scale);
            panel.add(heading(measure.id()), "flowy, split 2, gapbottom 0, wmin pref");
            panel.add(scale, "gaptop 0, wmin pref");
            if (measure == Measure.LENGTH) {
                panel.add(heading("shortest"), "wmin 96");
            }
        }
        panel.add(new JSeparator(), "span, growx, h 1!");
        strategies.forEach(this::addRow);
        panel.revalidate();
        panel.repaint();
    }

    private JLabel heading(String column) {
        JLabel heading = Widgets.label(text.get("compare." + column));
        heading.setToolTipText(text.get("compare." + column + ".tip"));
        heading.putClientProperty(FlatClientProperties.STYLE, "font: bold -1");
        return heading;
    }

    /** What the names of a row's components begin with, such as "astar.manhattan". */
    static String idOf(Strategy row) {
        return row.algorithm().id()
                + (row.algorithm().usesHeuristic()
                        ? "." + row.heuristic().orElseThrow().id()
                        : "")
                + (row.weight() == 1 ? "" : "*" + row.weight())
                + (row.remembersVisited() ? "" : ".noVisited");
    }

    private void addRow(Strategy strategy) {
        Plan plan = comparison.planOf(strategy);
        String fullName = text.get(plan.fullPhrase());
        JCheckBox tick = Widgets.named(idOf(strategy) + ".ticked", text.get("compare.run", fullName), new JCheckBox());
        tick.addActionListener(event -> comparison.tick(strategy, tick.isSelected()));
        JToggleButton name = Widgets.named(
                idOf(strategy) + ".chosen",
                text.get("compare.watch", fullName),
                new JToggleButton(text.get(plan.phrase())));
        name.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        name.putClientProperty(
                FlatClientProperties.STYLE, "toolbar.selectedBackground: $Hakoiri.banner; foreground: $Hakoiri.link");
        name.setMargin(new Insets(1, 4, 1, 4));
        name.setHorizontalAlignment(SwingConstants.LEADING);
        name.addActionListener(event -> pair.toggle(strategy));
        // After a click, Space must still run the searches.
        tick.setRequestFocusEnabled(false);
        name.setRequestFocusEnabled(false);
        Row row = new Row(strategy, tick, name, Widgets.label(""), new EnumMap<>(Measure.class));
        row.verdict().setName(idOf(strategy) + ".verdict");
        panel.add(tick, "split 2, gapright 0");
        panel.add(name, "growx");
        panel.add(Widgets.label(text.get(strategy.remembersVisited() ? "compare.on" : "compare.off")));
        for (Measure measure : Measure.values()) {
            BarCell cell = new BarCell(idOf(strategy) + "." + measure.id());
            cell.getAccessibleContext()
                    .setAccessibleDescription(text.get(plan.fullPhrase()) + ", " + text.get("compare." + measure.id()));
            row.cells().put(measure, cell);
            // A least width keeps the columns still while the figures grow.
            panel.add(
                    cell, measure == Measure.LENGTH || !measure.hasBest() ? "w max(48, pref)::" : "w max(70, pref)::");
            if (measure == Measure.LENGTH) {
                panel.add(row.verdict());
            }
        }
        rows.add(row);
    }

    JComponent panel() {
        return panel;
    }

    void refresh() {
        List<Strategy> strategies = comparison.rows();
        if (scales.isEmpty()
                || !strategies.equals(rows.stream().map(Row::strategy).toList())) {
            layOut(strategies);
        }
        for (Row row : rows) {
            row.tick().setSelected(comparison.isTicked(row.strategy()));
            row.name().setSelected(pair.isChosen(row.strategy()));
            Verdict verdict = verdictOn(row.strategy());
            row.verdict().setText(text.get(verdict.words()));
            verdict.color().foreground(row.verdict());
        }
        for (Measure measure : Measure.values()) {
            refresh(measure);
        }
    }

    private void refresh(Measure measure) {
        List<TrialResult> results = rows.stream()
                .flatMap(row -> comparison.result(row.strategy()).stream())
                .toList();
        BarScale scale = BarScale.of(
                results.stream().flatMap(result -> measure.of(result).stream()).toList());
        Optional<Long> best = results.stream()
                .filter(result -> result.isComplete() && measure.hasBest())
                .flatMap(result -> measure.of(result).stream())
                .min(Long::compare);
        requireNonNull(scales.get(measure)).setText(scale.isLogarithmic() ? text.get("compare.logarithmic") : " ");
        for (Row row : rows) {
            BarCell cell = requireNonNull(row.cells().get(measure));
            Optional<TrialResult> result = comparison.result(row.strategy());
            Optional<Long> figure = result.flatMap(measure::of);
            if (figure.isPresent()) {
                boolean isComplete = result.get().isComplete();
                Phrase words = measure.phrase(figure.get());
                cell.show(text.get(words), scale.share(figure.get()), isComplete, isComplete && figure.equals(best));
            } else {
                int proved = measure == Measure.LENGTH
                        ? result.map(TrialResult::provedLength).orElse(0)
                        : 0;
                cell.show(proved > 1 ? text.get("compare.atLeast", proved) : NOTHING, 0, false, false);
            }
        }
    }

    private Verdict verdictOn(Strategy strategy) {
        TrialResult result = comparison.result(strategy).orElse(null);
        if (result == null) {
            return new Verdict(
                    comparison.isWaiting(strategy) ? Phrase.of("compare.waiting") : Phrase.literal(NOTHING),
                    ThemeColor.QUIET);
        }
        if (result.isGuaranteed()) {
            return new Verdict(Phrase.of("compare.guaranteed"), ThemeColor.GOOD);
        }
        if (result.length().isPresent()) {
            return verdictOn(result.length().getAsInt());
        }
        if (result.outcome().isEmpty()) {
            return new Verdict(Phrase.of("compare.running"), ThemeColor.LINK);
        }
        if (result.outcome().get() instanceof SearchResult.Limited limited) {
            return new Verdict(
                    Phrase.of(
                            switch (limited.limit()) {
                                case TIME -> "compare.timeLimit";
                                case BOARDS -> "compare.boardsLimit";
                                case MEMORY, DISK -> "compare.memoryLimit";
                            }),
                    ThemeColor.BAD);
        }
        return new Verdict(result.interruption().orElse(Phrase.of("left.never")), ThemeColor.QUIET);
    }

    /** An algorithm that promises nothing may still have found a length that another has proved to be the least. */
    private Verdict verdictOn(int length) {
        if (length <= comparison.provedLength()) {
            return new Verdict(Phrase.of("compare.thisTime"), ThemeColor.LINK);
        }
        return length > comparison.bestLength().orElse(length)
                ? new Verdict(Phrase.of("compare.no"), ThemeColor.BAD)
                : new Verdict(Phrase.of("compare.unproved"), ThemeColor.QUIET);
    }
}
