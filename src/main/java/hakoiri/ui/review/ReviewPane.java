package hakoiri.ui.review;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.play.Review;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Text;
import hakoiri.ui.kit.ActionIcon;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The moves of a game, with its costliest detours marked, under a chart of the moves left. */
public final class ReviewPane {
    private final Text text;
    private final Puzzle puzzle;
    private final ReviewModel model;
    private final JPanel panel =
            Widgets.panel("insets 8 6 8 10, wrap, fill, gapy 5", "[0:0, grow, fill]", "[][][][grow, fill][]");
    private final JLabel heading = Widgets.styled("h4", Widgets.label(""));
    private final Paragraph summary = ThemeColor.QUIET.foreground(new Paragraph("", 300));
    private final Paragraph verdict = new Paragraph("", 300);
    private final MovesLeftChart chart;
    private final JList<Integer> moves = new JList<>();
    private final List<UserAction> actions;
    private final JButton replay;
    private final Icon playIcon = ActionIcon.PLAY.icon();
    private final Icon pauseIcon = ActionIcon.PAUSE.icon();
    private @Nullable Review shown;

    public ReviewPane(Text text, Puzzle puzzle, ReviewModel model) {
        this.text = text;
        this.puzzle = puzzle;
        this.model = model;
        chart = new MovesLeftChart(text, model);
        summary.setName("review.summary");
        verdict.setName("review.verdict");
        actions = List.of(
                new UserAction(text, "replay", model::toggleReplay)
                        .icon(ActionIcon.PLAY)
                        .when(() -> model.review().moves().length() > 0),
                new UserAction(text, "previousLoss", () -> model.detour(-1).ifPresent(model::goTo))
                        .icon(ActionIcon.BACK)
                        .when(() -> model.detour(-1).isPresent()),
                new UserAction(text, "nextLoss", () -> model.detour(1).ifPresent(model::goTo))
                        .icon(ActionIcon.FORWARD)
                        .when(() -> model.detour(1).isPresent()),
                new UserAction(text, "playOn", model::playOn).when(model::canPlayOn));
        replay = Widgets.button(actions.get(0), "", text);
        setUpList();
        JPanel top = Widgets.panel("insets 0, wrap, gapy 5, hidemode 3", "[0:0, grow, fill]", "");
        top.add(heading, "wmin 0");
        top.add(verdict);
        panel.add(top);
        panel.add(chart, "h 64:26%:170");
        panel.add(summary);
        panel.add(Widgets.scrolling(Widgets.named("reviewMoves", text.get("pane.review"), moves)), "h 0:0:");
        panel.add(replay, "split 5, growx 0");
        panel.add(Widgets.button(actions.get(1), "", text), "growx 0, gapleft push");
        panel.add(Widgets.label(text.get("review.loss")), "growx 0, wmin 0");
        panel.add(Widgets.button(actions.get(2), "", text), "growx 0");
        panel.add(Widgets.button(actions.get(3)), "growx 0, wmin 0, gapleft push");
    }

    private void setUpList() {
        moves.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        moves.setFixedCellHeight(UIScale.scale(25));
        moves.setFixedCellWidth(1);
        moves.setCellRenderer(rowRenderer());
        moves.addListSelectionListener(event -> {
            if (moves.getSelectedIndex() >= 0
                    && moves.getSelectedIndex() != model.cursor().orElse(-1)) {
                model.goTo(moves.getSelectedIndex());
            }
        });
        Keys.bind(moves, "ENTER", model::playOn);
        Keys.bind(moves, "SPACE", model::toggleReplay);
        Keys.bind(moves, "LEFT", () -> model.detour(-1).ifPresent(model::goTo));
        Keys.bind(moves, "RIGHT", () -> model.detour(1).ifPresent(model::goTo));
    }

    /** A bar runs beside the moves of a marked detour, and its cost stands by the first. */
    private ListCellRenderer<Integer> rowRenderer() {
        JLabel number = Widgets.label("");
        JLabel words = Widgets.label("");
        JLabel cost = Widgets.styled("h4", Widgets.label(""));
        JPanel row = Widgets.panel("insets 0 0 0 8, gap 8, aligny center", "[34!, right][0:0, grow, fill][]", "");
        row.add(number);
        // Without a minimum of 0, a long move would overflow its column instead of ending in an ellipsis.
        row.add(words, "wmin 0");
        row.add(cost);
        return (list, move, index, isSelected, hasFocus) -> {
            Review review = requireNonNull(shown);
            Optional<Review.Detour> detour = review.costliest().stream()
                    .filter(marked -> marked.contains(move))
                    .findFirst();
            number.setText((move + 1) + ".");
            words.setText(text.get(puzzle.wording().describe(review.moves().move(move))));
            cost.setText(detour.filter(marked -> marked.first() == move)
                    .map(marked -> "+" + marked.cost())
                    .orElse(""));
            row.setBackground(isSelected ? ThemeColor.BANNER.color() : list.getBackground());
            row.setBorder(BorderFactory.createMatteBorder(
                    0, UIScale.scale(3), 0, 0, detour.isPresent() ? ThemeColor.BAD.color() : row.getBackground()));
            row.setToolTipText(words.getText());
            number.setForeground(ThemeColor.QUIET.color());
            words.setForeground(list.getForeground());
            cost.setForeground(ThemeColor.BAD.color());
            List.of(number, words).forEach(label -> label.setFont(list.getFont()));
            row.getAccessibleContext()
                    .setAccessibleName((number.getText() + " " + words.getText() + " " + cost.getText()).strip());
            // The row is reused, and its columns depend on its texts.
            row.invalidate();
            return row;
        };
    }

    public JComponent panel() {
        return panel;
    }

    public void takeFocus() {
        moves.requestFocusInWindow();
    }

    public void refresh() {
        Review review = model.review();
        if (!review.equals(shown)) {
            shown = review;
            moves.setListData(
                    IntStream.range(0, review.moves().length()).boxed().toArray(Integer[]::new));
            // The list must first be laid out at its new length.
            SwingUtilities.invokeLater(() -> moves.ensureIndexIsVisible(
                    model.cursor().orElse(review.moves().length() - 1)));
        }
        int cursor = model.cursor().orElse(-1);
        if (cursor < 0 || cursor == review.moves().length()) {
            moves.clearSelection();
        } else if (cursor != moves.getSelectedIndex()) {
            moves.setSelectedIndex(cursor);
            // A detour is read from its first move on, so some later moves come into view too.
            moves.scrollRectToVisible(
                    moves.getCellBounds(cursor, Math.min(review.moves().length() - 1, cursor + 4)));
            moves.ensureIndexIsVisible(cursor);
        }
        heading.setText(text.get(model.heading()));
        verdict.setVisible(model.verdict().isPresent());
        verdict.say(model.verdict().map(text::get).orElse(""));
        summary.say(text.get(model.summary()));
        replay.setIcon(model.isReplaying() ? pauseIcon : playIcon);
        actions.forEach(UserAction::refresh);
        chart.repaint();
    }
}
