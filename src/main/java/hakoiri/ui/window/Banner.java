package hakoiri.ui.window;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.level.LevelIdea;
import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.review.ResultCard;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import java.awt.CardLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The strip over the board. It names the level, or tells of a win or a preview, and is always the same height. */
final class Banner {
    private static final String USUAL = "usual";
    private static final String NARROW = "narrow";
    private static final int MARGINS = 16 + 12;

    private final Text text;
    private final WindowModel model;
    private final BoardModel board;
    private final String aim;
    private final String aimWithCredit;
    private final CardLayout cards = new CardLayout();
    private final JPanel holder = new JPanel(cards);
    private final JPanel panel =
            Widgets.panel("insets 0 16 0 12, fill, hidemode 3, gapy 0", "[0:0, grow]", "4[28!][22!, top]");
    private final JLabel heading = ThemeColor.BOARD_TEXT.foreground(Widgets.styled("h3", Widgets.label("")));
    private final JLabel detail = ThemeColor.BOARD_TEXT.foreground(Widgets.styled("medium", Widgets.label("")));
    private final JButton next;
    private final JButton back;
    private @Nullable NarrowBanner narrow;

    Banner(Text text, WindowModel model, UserAction nextLevel) {
        this.model = model;
        OpenLevel level = model.level();
        this.text = text;
        board = level.board();
        aim = text.get(LevelIdea.of(board.game().level())
                .orElseGet(board.game().puzzle().wording()::describeAim));
        String credit = board.game().level().credit();
        aimWithCredit = credit.isEmpty() ? aim : aim + " · " + credit;
        next = Widgets.button(nextLevel, text.get("banner.next"), text);

        back = Widgets.button(new UserAction(text, "endPreview", () -> {
            board.endPreview();
            board.focusWanted.send(board);
        }));
        heading.setName("banner");
        detail.setName("banner.detail");
        panel.add(heading, "cell 0 0, wmin 0, growx");
        panel.add(next, "cell 0 0");
        panel.add(back, "cell 0 0");
        panel.add(detail, "cell 0 1, wmin 0");
        holder.add(panel, USUAL);
        holder.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refresh();
            }
        });
        level.changed.then(this::refresh);
    }

    JComponent panel() {
        return holder;
    }

    private void refresh() {
        Game game = board.game();
        Optional<BoardModel.Preview> preview = board.preview();
        // Beside a large view there is no room for the card that usually tells the result.
        boolean showsWin = preview.isEmpty() && game.isWon() && model.pane().isWorkspace();
        next.setVisible(showsWin);
        back.setVisible(preview.isPresent());
        (showsWin || preview.isPresent() ? ThemeColor.BANNER : ThemeColor.BOARD_BACKGROUND).background(panel);
        if (preview.isPresent()) {
            heading.setText(text.get("banner.preview"));
            detail.setText(text.get(preview.get().caption()));
        } else if (showsWin) {
            heading.setText(text.get(ResultCard.headingOf(board)));
            detail.setText(text.get(ResultCard.detailOf(board)));
        } else {
            heading.setText(text.get(LevelTitle.of(game.level())));
            detail.setText(aimWithCredit);
        }
        boolean isCutShort =
                holder.getWidth() > 0 && detail.getPreferredSize().width + UIScale.scale(MARGINS) > holder.getWidth();
        if (isCutShort && preview.isEmpty() && !showsWin) {
            narrow().show(heading.getText(), aim, aimWithCredit, holder.getSize());
            cards.show(holder, NARROW);
        } else {
            cards.show(holder, USUAL);
        }
    }

    private NarrowBanner narrow() {
        if (narrow == null) {
            narrow = new NarrowBanner();
            holder.add(narrow.panel(), NARROW);
        }
        return narrow;
    }
}
