package hakoiri.ui.review;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Palette;
import hakoiri.play.Score;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The result of a won game: its stars, how it stands against par and the player's best, and what to do next. */
public final class ResultCard {
    private static final int WIDTH = 290;

    private final Text text;
    private final BoardModel board;
    private final JPanel panel = ThemeColor.BANNER.background(
            Widgets.panel("insets 12 8 12 8, wrap, fillx, gapy 3, hidemode 3", "[center]", ""));
    private final StarsView stars = new StarsView("stars", 1);
    private final JLabel heading = label("result", "h2");
    private final JLabel detail = label("resultDetail", "medium");
    private final JLabel detailEnd = label("resultDetailEnd", "medium");
    private final JLabel best = label("resultBest", "medium");
    private final JLabel bestEnd = label("resultBestEnd", "medium");

    public ResultCard(Text text, BoardModel board, Runnable tryAgain, Runnable review, UserAction nextLevel) {
        this.text = text;
        this.board = board;
        JButton next = Widgets.button(nextLevel, text.get("result.next"), text);
        next.putClientProperty(
                FlatClientProperties.STYLE, "background: $Component.accentColor; foreground: #FFFFFF; borderWidth: 0");
        panel.setBorder(BorderFactory.createLineBorder(Palette.DOOR));
        panel.setMinimumSize(new Dimension(UIScale.scale(WIDTH), 0));
        panel.add(stars, "hmin pref");
        List.of(heading, detail, detailEnd, best, bestEnd).forEach(line -> panel.add(line, "wmin 0"));
        panel.add(Widgets.button(new UserAction(text, "tryAgain", tryAgain)), "split 3, gaptop 8");
        panel.add(Widgets.button(new UserAction(text, "result.review", review)));
        panel.add(next);
    }

    private static JLabel label(String name, String style) {
        JLabel label = ThemeColor.BOARD_TEXT.foreground(Widgets.styled(style, Widgets.label("")));
        label.setName(name);
        return label;
    }

    public JComponent panel() {
        return panel;
    }

    /** Takes the best score that the level had before this win. */
    public void refresh(Optional<Score> previousBest) {
        Score score = board.game().score();
        int earned = score.stars(board.par());
        stars.show(earned, text.get("result.stars", earned, Score.MOST_STARS));
        heading.setText(text.get(headingOf(board)));
        show(text.get("banner.score", againstPar(board), score.aid().phrase()), detail, detailEnd);
        show(
                text.get(previousBest
                        .map(before -> Phrase.of(
                                score.beats(before) ? "result.newBest" : "result.best",
                                before.length(),
                                before.aid().phrase()))
                        .orElse(Phrase.of("result.firstWin"))),
                best,
                bestEnd);
    }

    /** A sentence that is too long for the card breaks at its comma, so that the help after it is never cut off. */
    private static void show(String sentence, JLabel line, JLabel next) {
        line.setText(sentence);
        int comma = sentence.lastIndexOf(", ");
        next.setVisible(comma >= 0 && line.getPreferredSize().width > UIScale.scale(WIDTH - 16));
        if (next.isVisible()) {
            line.setText(sentence.substring(0, comma + 1));
            next.setText(sentence.substring(comma + 2));
        }
    }

    /** "Solved in 141 moves". */
    private static Phrase headingOf(BoardModel board) {
        return Phrase.of(
                "banner.won",
                board.puzzle()
                        .wording()
                        .amount(
                                board.game().score().length(),
                                board.game().level().metric()));
    }

    /** "8 over the par of 133". */
    public static Phrase againstPar(BoardModel board) {
        int over = board.game().score().length() - board.par().orElse(0);
        return board.par().isEmpty()
                ? Phrase.of("banner.noPar")
                : over == 0
                        ? Phrase.of("banner.par")
                        : Phrase.of("banner.over", over, board.par().getAsInt());
    }
}
