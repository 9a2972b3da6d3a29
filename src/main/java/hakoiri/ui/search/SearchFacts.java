package hakoiri.ui.search;

import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** What stands under the board while a search is on show: its pseudocode, its counts and how it ended. */
public final class SearchFacts {
    private static final List<String> COUNTS = List.of("expanded", "waiting", "held", "repeats");

    private final Text text;
    private final SearchModel search;
    private final JPanel panel =
            Widgets.panel("insets 6 10 6 10, wrap, fill, gapy 5, hidemode 3", "[0:0, grow, fill]", "");
    private final PseudocodeView code;
    private final List<JLabel> counts = new ArrayList<>();
    private final Paragraph headline = Widgets.styled("h4", new Paragraph("", 260));

    public SearchFacts(Text text, SearchModel search) {
        this.text = text;
        this.search = search;
        code = new PseudocodeView(text);
        JPanel table = Widgets.panel("insets 0, wrap 2, gap 12 0", "[0:0, grow, sg half][0:0, grow, sg half]", "");
        for (String name : COUNTS) {
            JLabel count = Widgets.styled("h3", Widgets.label(""));
            count.setName(name);
            counts.add(count);
            JLabel label = ThemeColor.QUIET.foreground(
                    Widgets.styled("medium", Widgets.labelFor(count, text.get("count." + name))));
            table.add(label, "split 2, flowy, wmin 0, gapbottom 0");
            table.add(count, "wmin 0, gaptop 0");
        }
        headline.setName("headline");
        panel.add(code, "hmin 0, shrinkprio 200");
        panel.add(table);
        panel.add(headline);
    }

    public JComponent panel() {
        return panel;
    }

    /** Where the window is low, only the counts are shown, in smaller figures. */
    public void refresh(boolean isLow) {
        code.show(search);
        code.setVisible(!isLow);
        List<Long> values = search.snapshot()
                .map(shown -> List.of(shown.expanded(), (long) shown.waiting(), shown.held(), shown.repeats()))
                .orElse(List.of(0L, 0L, 0L, 0L));
        for (int i = 0; i < counts.size(); i++) {
            Widgets.styled(isLow ? "h4" : "h3", counts.get(i)).setText(text.get("literal", values.get(i)));
        }
        // While it is being watched, the sentence of each step says more than a headline would.
        Optional<SearchRun> told = search.run().filter(run -> !search.canBePaced());
        headline.setVisible(told.isPresent() && !isLow);
        headline.say(
                told.map(run -> text.get(SolutionPane.headlineOf(search, run))).orElse(""));
    }
}
