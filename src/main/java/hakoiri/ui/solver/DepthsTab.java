package hakoiri.ui.solver;

import hakoiri.play.OutcomeText;
import hakoiri.puzzle.Algorithm;
import hakoiri.search.Progress;
import hakoiri.search.SearchSnapshot;
import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.model.SearchModel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** How many boards lie at each depth, and what each algorithm spent on the same board. */
final class DepthsTab {
    private static final List<Algorithm> COMPARED = List.of(Algorithm.BFS, Algorithm.IDDFS);

    private final Text text;
    private final SearchModel solver;
    private final JPanel panel =
            Widgets.panel("insets 6 0 0 0, wrap, fill, hidemode 3", "[0:0, grow, fill]", "[grow, fill][][]");
    private final DepthChart chart;
    private final Map<Algorithm, List<JLabel>> cells = new EnumMap<>(Algorithm.class);
    private final Paragraph invitation;

    DepthsTab(Text text, SearchModel solver) {
        this.text = text;
        this.solver = solver;
        chart = new DepthChart(text);
        invitation = ThemeColor.QUIET.foreground(
                Widgets.styled("medium", new Paragraph(text.get("depths.invitation"), 300)));
        JPanel table = Widgets.panel("insets 4 0 0 0, flowy, wrap 4, gapy 3", "[grow][right]12[right]", "");
        for (String heading :
                List.of("", text.get("depths.expanded"), text.get("depths.stored"), text.get("depths.time"))) {
            table.add(Widgets.styled("medium", Widgets.label(heading)));
        }
        for (Algorithm algorithm : COMPARED) {
            JLabel heading = Widgets.styled("medium", Widgets.label(text.get("depths." + algorithm.id())));
            table.add(ThemeColor.QUIET.foreground(heading));
            List<JLabel> column = Stream.of("expanded", "stored", "time")
                    .map(row -> cell(algorithm.id() + "." + row))
                    .toList();
            column.forEach(table::add);
            cells.put(algorithm, column);
        }
        panel.add(Widgets.named("chart", text.get("depths.chart"), chart), "hmin 0");
        panel.add(table);
        panel.add(invitation);
    }

    private static JLabel cell(String name) {
        JLabel cell = Widgets.styled("medium", Widgets.label(""));
        cell.setName(name);
        return cell;
    }

    JComponent panel() {
        return panel;
    }

    void refresh() {
        chart.show(
                solver.tree().map(tree -> tree.nodes().nodesPerDepth()).orElse(List.of()),
                solver.snapshot().map(SearchSnapshot::rounds).orElse(List.of()));
        Map<Algorithm, Progress> efforts = solver.efforts();
        cells.forEach((algorithm, column) -> {
            Optional<Progress> effort = Optional.ofNullable(efforts.get(algorithm));
            column.get(0)
                    .setText(effort.map(spent -> text.get("literal", spent.expanded()))
                            .orElse("–"));
            column.get(1)
                    .setText(effort.map(spent -> text.get("literal", spent.stored()))
                            .orElse("–"));
            column.get(2)
                    .setText(effort.map(spent -> text.get(OutcomeText.time(spent.elapsed())))
                            .orElse("–"));
        });
        invitation.setVisible(!efforts.keySet().containsAll(COMPARED));
    }
}
