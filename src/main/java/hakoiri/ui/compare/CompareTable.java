package hakoiri.ui.compare;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.solve.Algorithm;
import hakoiri.solve.ResultText;
import hakoiri.solve.SearchResult;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;

/** One row for each algorithm: a tick that chooses it, and what it found and spent. */
final class CompareTable {
    /** A column of figures. */
    private enum Measure {
        LENGTH,
        EXPANDED,
        REPEATS,
        HELD,
        TIME;

        /** The unit of time, which is the least that the table shows. */
        private static final long TENTH_OF_A_MILLISECOND = 100_000;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        Optional<Long> of(TrialResult result) {
            return switch (this) {
                case LENGTH -> result.length().stream().asLongStream().boxed().findFirst();
                case EXPANDED -> Optional.of(result.progress().expanded());
                case REPEATS -> Optional.of(result.repeats());
                case HELD -> Optional.of(result.progress().stored());
                case TIME -> Optional.of(1 + result.progress().elapsed().toNanos() / TENTH_OF_A_MILLISECOND);
            };
        }
    }

    private record Row(Algorithm algorithm, JCheckBox tick, JLabel verdict, Map<Measure, BarCell> cells) {}

    private record Verdict(Phrase words, ThemeColor color) {}

    private static final String NOTHING = "–";

    private final Text text;
    private final Comparison comparison;
    private final JPanel panel = Widgets.panel(
            "insets 0, wrap 7, fillx, gap 8 6",
            "[shrinkprio 200][grow 60, fill][pref!, fill][grow, fill][grow, fill][grow, fill][grow, fill]",
            "[top]2[]");
    private final Map<Measure, JLabel> scales = new EnumMap<>(Measure.class);
    private final List<Row> rows = new ArrayList<>();

    CompareTable(Text text, Comparison comparison) {
        this.text = text;
        this.comparison = comparison;
        panel.add(heading("solver.algorithm"));
        for (Measure measure : Measure.values()) {
            JLabel scale = ThemeColor.QUIET.foreground(Widgets.styled("small", Widgets.label(" ")));
            scales.put(measure, scale);
            panel.add(heading("compare." + measure.id()), "flowy, split 2, gapbottom 0, wmin 40");
            panel.add(scale, "gaptop 0, w 0:0:");
            if (measure == Measure.LENGTH) {
                panel.add(heading("compare.shortest"), "wmin 96");
            }
        }
        panel.add(new JSeparator(), "span, growx, h 1!");
        Comparison.ALGORITHMS.forEach(this::addRow);
    }

    private JLabel heading(String key) {
        JLabel heading = Widgets.label(text.get(key));
        heading.putClientProperty(FlatClientProperties.STYLE, "font: bold -1");
        return heading;
    }

    private void addRow(Algorithm algorithm) {
        String name = text.get(algorithm.phrase());
        JCheckBox tick = Widgets.named(algorithm.id() + ".chosen", name, new JCheckBox(name));
        // A narrow window shortens the names before it shortens the figures.
        tick.setToolTipText(name);
        tick.addActionListener(event -> comparison.choose(algorithm, tick.isSelected()));
        Row row = new Row(algorithm, tick, Widgets.label(""), new EnumMap<>(Measure.class));
        row.verdict().setName(algorithm.id() + ".verdict");
        panel.add(tick, "wmin 90");
        for (Measure measure : Measure.values()) {
            BarCell cell = new BarCell(algorithm.id() + "." + measure.id());
            cell.getAccessibleContext().setAccessibleDescription(name + ", " + text.get("compare." + measure.id()));
            row.cells().put(measure, cell);
            // A fixed preferred width keeps the columns still while the figures grow.
            panel.add(cell, measure == Measure.LENGTH ? "w 46:46:" : "w 66:66:");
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
        for (Row row : rows) {
            row.tick().setSelected(comparison.isChosen(row.algorithm()));
            Verdict verdict = verdictOn(row.algorithm());
            row.verdict().setText(text.get(verdict.words()));
            verdict.color().foreground(row.verdict());
        }
        for (Measure measure : Measure.values()) {
            refresh(measure);
        }
    }

    private void refresh(Measure measure) {
        List<TrialResult> results = rows.stream()
                .flatMap(row -> comparison.result(row.algorithm()).stream())
                .toList();
        BarScale scale = BarScale.of(
                results.stream().flatMap(result -> measure.of(result).stream()).toList());
        Optional<Long> best = results.stream()
                .filter(TrialResult::isComplete)
                .flatMap(result -> measure.of(result).stream())
                .min(Long::compare);
        requireNonNull(scales.get(measure)).setText(scale.isLogarithmic() ? text.get("compare.logarithmic") : " ");
        for (Row row : rows) {
            BarCell cell = requireNonNull(row.cells().get(measure));
            Optional<TrialResult> result = comparison.result(row.algorithm());
            Optional<Long> figure = result.flatMap(measure::of);
            if (figure.isPresent()) {
                boolean isComplete = result.get().isComplete();
                Phrase words = measure == Measure.TIME
                        ? ResultText.time(result.get().progress().elapsed())
                        : Phrase.of("literal", figure.get());
                cell.show(text.get(words), scale.share(figure.get()), isComplete, isComplete && figure.equals(best));
            } else {
                int proved = result.map(TrialResult::provedLength).orElse(0);
                cell.show(proved > 1 ? text.get("compare.atLeast", proved) : NOTHING, 0, false, false);
            }
        }
    }

    private Verdict verdictOn(Algorithm algorithm) {
        TrialResult result = comparison.result(algorithm).orElse(null);
        if (result == null) {
            return new Verdict(
                    comparison.isWaiting(algorithm) ? Phrase.of("compare.waiting") : Phrase.literal(NOTHING),
                    ThemeColor.QUIET);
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
            return new Verdict(Phrase.of("compare.yes"), ThemeColor.GOOD);
        }
        return length > comparison.bestLength().orElse(length)
                ? new Verdict(Phrase.of("compare.no"), ThemeColor.BAD)
                : new Verdict(Phrase.of("compare.unproved"), ThemeColor.QUIET);
    }
}
