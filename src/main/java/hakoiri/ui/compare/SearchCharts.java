package hakoiri.ui.compare;

import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.PackedBoard;
import hakoiri.solve.Strategy;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.SearchModel;
import java.util.List;
import java.util.Optional;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The boards at each depth and the work of each round, for the search on show or for one of those that were compared. */
final class SearchCharts {
    private final Text text;
    private final SearchModel search;
    private final Comparison comparison;
    private final JPanel panel = Widgets.panel("insets 0, fill, hidemode 3", "[grow, fill]", "[][grow, fill]");

    /** Nothing stands for the search on show. */
    private final JComboBox<Optional<Strategy>> source;

    private final DepthChart depths;
    private final DepthChart rounds;
    private List<Strategy> listed = List.of();

    SearchCharts(Text text, SearchModel search, Comparison comparison) {
        this.text = text;
        this.search = search;
        this.comparison = comparison;
        source = Widgets.choice(List.of(Optional.empty()), this::nameOf);
        source.setName("charted");
        source.addActionListener(event -> showChosen());
        depths = new DepthChart(text, "depths", ThemeColor.BAR);
        rounds = new DepthChart(text, "perRound", ThemeColor.LINK);
        JPanel choice = Widgets.panel("insets 0", "", "");
        choice.add(Widgets.labelFor(source, text.get("compare.charts")));
        choice.add(source);
        panel.add(choice, "wrap");
        panel.add(depths, "split 2, grow");
        panel.add(rounds, "grow");
    }

    private String nameOf(Optional<Strategy> row) {
        return text.get(
                row.map(strategy -> comparison.planOf(strategy).fullPhrase()).orElse(Phrase.of("compare.onShow")));
    }

    JComponent panel() {
        return panel;
    }

    void refresh() {
        List<Strategy> withResults = comparison.rows().stream()
                .filter(row -> comparison.result(row).isPresent())
                .toList();
        if (!withResults.equals(listed)) {
            // With no search on show, the first result fills the charts without being asked.
            Optional<Strategy> chosen = listed.isEmpty() && search.snapshot().isEmpty()
                    ? withResults.stream().findFirst()
                    : Widgets.chosen(source).filter(withResults::contains);
            listed = withResults;
            DefaultComboBoxModel<Optional<Strategy>> sources = new DefaultComboBoxModel<>();
            sources.addElement(Optional.empty());
            listed.forEach(row -> sources.addElement(Optional.of(row)));
            sources.setSelectedItem(chosen);
            source.setModel(sources);
        }
        showChosen();
    }

    private void showChosen() {
        Optional<Strategy> chosen = Widgets.chosen(source);
        if (chosen.isPresent()) {
            Optional<TrialResult> result = comparison.result(chosen.get());
            show(
                    result.map(TrialResult::boardsPerDepth).orElse(List.of()),
                    result.map(TrialResult::rounds).orElse(List.of()));
        } else {
            Optional<SearchSnapshot<PackedBoard>> snapshot = search.snapshot();
            show(
                    snapshot.map(shown -> shown.tree().nodesPerDepth()).orElse(List.of()),
                    snapshot.map(SearchSnapshot::rounds).orElse(List.of()));
        }
    }

    private void show(List<Integer> boardsPerDepth, List<SearchSnapshot.Round> allRounds) {
        depths.show(0, boardsPerDepth.stream().mapToLong(Integer::longValue).toArray());
        rounds.setVisible(!allRounds.isEmpty());
        if (!allRounds.isEmpty()) {
            // IDA* may skip limits, and those get no bar.
            int first = allRounds.get(0).limit();
            long[] expanded = new long[allRounds.get(allRounds.size() - 1).limit() - first + 1];
            allRounds.forEach(round -> expanded[round.limit() - first] = round.expanded());
            rounds.show(first, expanded);
        }
    }
}
