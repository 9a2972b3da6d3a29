package hakoiri.ui.window;

import hakoiri.level.Level;
import hakoiri.level.LevelIdea;
import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.kit.WrappingLabel;
import hakoiri.ui.review.ResultCard;
import hakoiri.ui.session.WindowModel;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/**
 * The strip over the board: the level's name, its place in its group, its aim and its tip. A win or a preview takes the place of the first two, so
 * that the board stays where it is.
 */
final class Banner {
    private final Text text;
    private final WindowModel model;
    private final BoardModel board;
    private final JPanel panel =
            Widgets.panel("insets 2 16 2 12, fillx, hidemode 3, gapy 0", "[0:0, grow]", "[26!][18::, top][]");
    private final JLabel heading = ThemeColor.BOARD_TEXT.foreground(Widgets.styled("h3", Widgets.label("")));
    private final JLabel detail = ThemeColor.BOARD_TEXT.foreground(new WrappingLabel());
    private final JLabel place = ThemeColor.BOARD_TEXT.foreground(Widgets.label(""));
    private final JLabel tip;
    private final JButton next;
    private final JButton back;

    Banner(Text text, WindowModel model, UserAction nextLevel) {
        this.model = model;
        this.text = text;
        board = model.level().board();
        Level level = board.game().level();
        String idea = LevelIdea.of(level).map(text::get).orElse("");
        String credit = level.credit().equals("traditional") ? text.get("banner.traditional") : level.credit();
        tip = ThemeColor.BOARD_TEXT.foreground(Widgets.styled(
                "medium", Widgets.label(idea + (idea.isEmpty() || credit.isEmpty() ? "" : " · ") + credit)));
        next = Widgets.button(nextLevel, text.get("banner.next"), text);
        back = Widgets.button(new UserAction(text, "endPreview", () -> {
            board.endPreview();
            board.focusWanted.send(board);
        }));
        heading.setName("banner");
        detail.setName("banner.detail");
        tip.setName("banner.tip");
        tip.setToolTipText(tip.getText());
        panel.add(heading, "cell 0 0, wmin 0, growx");
        place.setName("banner.place");
        panel.add(place, "cell 0 0, wmin 0");
        panel.add(next, "cell 0 0");
        panel.add(back, "cell 0 0");
        panel.add(detail, "cell 0 1, w 0:0:, growx");
        panel.add(tip, "cell 0 2, wmin 0, growx");
        model.level().changed.then(this::refresh);
    }

    JComponent panel() {
        return panel;
    }

    private void refresh() {
        Game game = board.game();
        Optional<BoardModel.Preview> preview = board.preview();
        // Beside a large view there is no room for the card that usually tells the result.
        boolean showsWin = preview.isEmpty() && game.isWon() && model.pane().isWorkspace();
        next.setVisible(showsWin);
        back.setVisible(preview.isPresent());
        place.setVisible(preview.isEmpty() && !model.pane().isWorkspace());
        place.setText(
                model.level().place().map(found -> text.get(found.phrase())).orElse(""));
        tip.setVisible(!tip.getText().isEmpty() && !model.pane().isInSolver());
        (showsWin || preview.isPresent() ? ThemeColor.BANNER : ThemeColor.BOARD_BACKGROUND).background(panel);
        if (preview.isPresent()) {
            show(Phrase.of("banner.preview"), preview.get().caption());
        } else if (showsWin) {
            // The strip is narrow there, and the status bar has the count.
            show(Phrase.of("banner.solved"), ResultCard.againstPar(board));
        } else {
            show(LevelTitle.of(game.level()), game.puzzle().wording().describeAim());
        }
    }

    private void show(Phrase first, Phrase second) {
        heading.setText(text.get(first));
        detail.setText(text.get(second));
    }
}
