package hakoiri.ui.search;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.puzzle.Position;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** Above a student's search: the log's own lines for the current board, and the verdict once the log has been played. */
public final class LogBar {
    private static final int MOST_LINES = 9;
    private static final int MOST_COLUMNS = 44;

    private final Text text;
    private final SearchModel search;
    private final JPanel panel = ThemeColor.BANNER.background(
            Widgets.panel("insets 6 12 6 12, hidemode 3, gap 16", "[][0:0, grow, fill]", "[top]"));
    private final JTextArea lines = ThemeColor.BOARD_TEXT.foreground(new JTextArea());
    private final Paragraph verdict = ThemeColor.BOARD_TEXT.foreground(new Paragraph("", 600));

    public LogBar(Text text, SearchModel search) {
        this.text = text;
        this.search = search;
        Widgets.named("log.lines", text.get("audit.lines"), lines);
        lines.putClientProperty(FlatClientProperties.STYLE, "font: -2 $monospaced.font");
        lines.setEditable(false);
        lines.setFocusable(false);
        lines.setOpaque(false);
        verdict.setName("audit");
        panel.add(lines, "cell 0 0, wmin 0");
        panel.add(verdict, "cell 1 0");
    }

    public JComponent panel() {
        return panel;
    }

    public void refresh() {
        Optional<OpenedLog> log = search.run().flatMap(run -> run.request().log());
        panel.setVisible(log.isPresent());
        verdict.say(search.report().map(ended -> text.get(ended.message())).orElse(""));
        int step = search.snapshot().map(snapshot -> (int) snapshot.step()).orElse(0);
        Optional<Position> selected =
                search.selection().flatMap(any -> search.inHand()).map(BoardTree.Item::position);
        String excerpt = log.stream()
                .flatMap(opened -> opened.linesOf(step, selected).stream())
                .map(line -> String.format(
                        Locale.ROOT, "%5d  %." + MOST_COLUMNS + "s", line.number(), Text.plain(line.text())))
                .collect(Collectors.collectingAndThen(
                        Collectors.toList(),
                        all -> String.join("\n", all.subList(Math.max(0, all.size() - MOST_LINES), all.size()))));
        lines.setVisible(!excerpt.isEmpty());
        if (!excerpt.equals(lines.getText())) {
            lines.setText(excerpt);
        }
    }
}
