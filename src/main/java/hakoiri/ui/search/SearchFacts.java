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

/** What stands beside a search that is on show: its name, its pseudocode, its counts and how it ended. */
public final class SearchFacts {
    private static final List<String> COUNTS = List.of("expanded", "waiting", "held", "repeats");

    private final Text text;
    private final SearchModel search;
    private final PseudocodeView code;
    private final JPanel table = Widgets.panel(
            "insets 4 10 6 10, gap 6 0, hidemode 3, wrap 4", "[][grow, right]14[][grow, right]", "[baseline]");
    private final Paragraph heading = Widgets.styled("h4", new Paragraph("", 260));
    private final List<JLabel> counts = new ArrayList<>();
    private final Paragraph headline = Widgets.styled("h4", new Paragraph("", 260));

    public SearchFacts(Text text, SearchModel search) {
        this.text = text;
        this.search = search;
        code = new PseudocodeView(text);
        for (String name : COUNTS) {
            JLabel count = Widgets.styled("h4", Widgets.label(""));
            count.setName(name);
            counts.add(count);
            JLabel label =
                    ThemeColor.QUIET.foreground(Widgets.styled("medium", Widgets.label(text.get("count." + name))));
            table.add(label, "wmin 0");
            table.add(count, "wmin pref");
        }
        heading.setName("plan");
        headline.setName("headline");
        table.add(headline, "span, growx, w 0:0:, gaptop 4");
    }

    public JComponent code() {
        return code;
    }

    /** The algorithm with all that was chosen for it. */
    public JComponent heading() {
        return heading;
    }

    /** The counts, over the headline. */
    public JComponent counts() {
        return table;
    }

    public void refresh() {
        code.show(search);
        heading.say(text.get(search.plan().description(text)));
        List<Long> values = search.snapshot()
                .map(shown -> List.of(shown.expanded(), (long) shown.waiting(), shown.held(), shown.repeats()))
                .orElse(List.of(0L, 0L, 0L, 0L));
        for (int i = 0; i < counts.size(); i++) {
            JLabel count = counts.get(i);
            count.setText(text.get("literal", values.get(i)));
            count.getAccessibleContext().setAccessibleName(text.get("count." + COUNTS.get(i)) + " " + count.getText());
        }
        // While it is being watched, the sentence of each step says more than a headline would.
        Optional<SearchRun> told = search.run().filter(run -> !search.canBePaced());
        headline.setVisible(told.isPresent());
        headline.say(
                told.map(run -> text.get(SolutionPane.headlineOf(search, run))).orElse(""));
    }
}
