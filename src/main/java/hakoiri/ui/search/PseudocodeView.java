package hakoiri.ui.search;

import hakoiri.draw.WrappedText;
import hakoiri.solve.tree.Pseudocode;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.UIManager;

/**
 * A search's pseudocode. The current line lies on a band, and the step's other lines have a mark. A long line wraps, so that the
 * letters keep their size; they shrink only if the whole would not fit the height.
 */
public final class PseudocodeView extends PaintedComponent {
    /** The size of the letters at a scale of 1. */
    public static final double FONT_SIZE = 13;

    private static final long serialVersionUID = 1;

    // These are in multiples of the letters' size.
    private static final double INDENT = 0.9;
    private static final double MARGIN = 0.7;
    private static final double HANGING_INDENT = 1.4;
    private static final double PADDING = 0.1;
    private static final double MOST_EXTRA_SPACE = 0.35;

    /** A statement as it is broken into its first line and the rest. */
    private record Row(Pseudocode.CodeLine line, double left, WrappedText first, WrappedText rest) {
        double height() {
            return first.height() + rest.height() + 2 * PADDING * first.font().getSize2D();
        }
    }

    private final transient Text text;
    private transient List<Pseudocode.CodeLine> lines = List.of();
    private transient List<Pseudocode.CodeLine> active = List.of();

    public PseudocodeView(Text text) {
        this.text = text;
        Widgets.named("pseudocode", text.get("code.name"), this);
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                // Another width may wrap other lines.
                revalidate();
            }
        });
    }

    public void show(ShownSearch search) {
        Optional<SearchRequest> request = search.run().map(SearchRun::request);
        List<Pseudocode.CodeLine> next =
                request.filter(SearchRequest::isExhaustive).isPresent()
                        ? Pseudocode.ofEveryBoard()
                        : Pseudocode.of(search.plan().algorithm(), search.plan().remembersVisited());
        if (!next.equals(lines)) {
            revalidate();
        }
        lines = next;
        // A student's search may empty its frontier by losing boards, which does not show that there is no solution.
        boolean isOfLog = request.flatMap(SearchRequest::log).isPresent();
        active = search.snapshot().stream()
                .flatMap(shown -> Pseudocode.active(next, shown).stream())
                .filter(line -> !isOfLog || line.statement() != Pseudocode.Statement.FAIL)
                .toList();
        getAccessibleContext().setAccessibleDescription(active.isEmpty() ? "" : wordsOf(active.get(active.size() - 1)));
        repaint();
    }

    /** The height that it needs at its present width. */
    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, getWidth() == 0 ? 0 : (int) Math.ceil(heightOf(rowsAt(FONT_SIZE * scale()))));
    }

    /** The size in which the letters are painted, in pixels. */
    public double letterSize() {
        double size = FONT_SIZE * scale();
        while (size > 1 && heightOf(rowsAt(size)) > getHeight()) {
            size *= 0.97;
        }
        return size;
    }

    private static double heightOf(List<Row> rows) {
        return rows.stream().mapToDouble(Row::height).sum();
    }

    private List<Row> rowsAt(double size) {
        Font font = Fonts.sans(Font.PLAIN, size);
        List<Row> rows = new ArrayList<>();
        for (Pseudocode.CodeLine line : lines) {
            double left = (MARGIN + line.indent() * INDENT) * size;
            String first = WrappedText.of(wordsOf(line), font, getWidth() - left)
                    .lines()
                    .get(0);
            String rest = wordsOf(line).substring(first.length()).strip();
            rows.add(new Row(
                    line,
                    left,
                    new WrappedText(List.of(first), font),
                    WrappedText.of(rest, font, getWidth() - left - HANGING_INDENT * size)));
        }
        return rows;
    }

    @Override
    protected void draw(Graphics2D g) {
        g.setColor(UIManager.getColor("List.background"));
        g.fillRect(0, 0, getWidth(), getHeight());
        double size = letterSize();
        List<Row> rows = rowsAt(size);
        // Where there is height to spare, some of it goes between the lines.
        double extra = Math.max(
                0, Math.min(MOST_EXTRA_SPACE * size, (getHeight() - heightOf(rows)) / Math.max(1, rows.size())));
        double top = 0;
        for (Row row : rows) {
            if (!active.isEmpty() && active.get(active.size() - 1).equals(row.line())) {
                g.setColor(ThemeColor.BANNER.color());
                g.fill(new Rectangle2D.Double(0, top, getWidth(), row.height() + extra));
            }
            if (active.contains(row.line())) {
                g.setColor(ThemeColor.PATH.color());
                g.fill(new Rectangle2D.Double(0, top, 0.3 * size, row.height() + extra));
            }
            g.setColor(UIManager.getColor("List.foreground"));
            double first = top + PADDING * size + extra / 2;
            double below = first + row.first().paint(g, row.left(), first);
            row.rest().paint(g, row.left() + HANGING_INDENT * size, below);
            top += row.height() + extra;
        }
    }

    private String wordsOf(Pseudocode.CodeLine line) {
        return text.get(line.statement().phrase());
    }
}
