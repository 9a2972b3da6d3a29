package hakoiri.ui.review;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.play.Score;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/**
 * The result of a won game: its stars, how it stands against par and the player's best, and what to do next. It is a strip, which
 * takes the place of the level's title, so that the board is neither covered nor moved.
 */
public final class ResultCard {
    private final Text text;
    private final BoardModel board;
    private final JPanel panel = ThemeColor.BANNER.background(
            Widgets.panel("insets 0 12 0 12, fill, gapy 0, hidemode 3", "[]12[0:0, grow][]", ""));
    private final StarsView stars = new StarsView("stars", 0.72);
    private final JLabel heading = label("result", "h3");
    private final JLabel detail = label("resultDetail", "medium");
    private final JLabel best = label("resultBest", "medium");
    private final JButton review;

    public ResultCard(Text text, BoardModel board, Runnable tryAgain, Runnable showReview, UserAction nextLevel) {
        this.text = text;
        this.board = board;
        review = Widgets.button(new UserAction(text, "result.review", showReview));
        JButton next = Widgets.button(nextLevel, text.get("result.next"), text);
        next.putClientProperty(
                FlatClientProperties.STYLE, "background: $Component.accentColor; foreground: #FFFFFF; borderWidth: 0");
        panel.setName("resultCard");
        stars.setToolTipText(text.get("rules.stars"));
        panel.add(stars, "cell 0 0, wmin pref, hmin pref");
        panel.add(heading, "cell 1 0, flowy, wmin 0, gapbottom 0");
        List.of(detail, best).forEach(line -> panel.add(line, "cell 1 0, wmin 0, gapy 0 0"));
        List.of(Widgets.button(new UserAction(text, "tryAgain", tryAgain)), review, next)
                .forEach(button -> panel.add(button, "cell 2 0"));
    }

    private static JLabel label(String name, String style) {
        JLabel label = ThemeColor.BOARD_TEXT.foreground(Widgets.styled(style, Widgets.label("")));
        label.setName(name);
        return label;
    }

    public JComponent panel() {
        return panel;
    }

    /**
     * Catches up with the game, which must be won.
     *
     * @param previousBest the best score that the level had before this win
     * @param finishedGroup what to say of the level's group, if this win has finished it
     */
    public void refresh(
            Optional<Score> previousBest, Optional<Phrase> finishedGroup, boolean offersReview, boolean showsStars) {
        Score score = board.game().score();
        int earned = score.stars(board.par());
        stars.show(earned, text.get("result.stars", earned, Score.MOST_STARS));
        stars.setVisible(showsStars);
        review.setVisible(offersReview);
        Phrase won = Phrase.of(
                "banner.won",
                board.puzzle()
                        .wording()
                        .amount(score.length(), board.game().level().metric()));
        heading.setText(text.get(finishedGroup.orElse(won)));
        detail.setText(text.get("banner.score", againstPar(board), score.aid().phrase()));
        Phrase againstBest = previousBest
                .map(before -> Phrase.of(
                        score.beats(before) ? "result.newBest" : "result.best",
                        before.length(),
                        before.aid().phrase()))
                .orElse(Phrase.of("result.firstWin"));
        best.setText(text.get(finishedGroup.isPresent() ? won : againstBest));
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
