package hakoiri.ui.window;

import hakoiri.play.Game;
import hakoiri.play.Score;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Wording;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.Hints;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.kit.WrappingLabel;
import hakoiri.ui.review.StarsView;
import hakoiri.ui.session.OpenLevel;
import hakoiri.ui.session.WindowModel;
import java.util.List;
import java.util.OptionalInt;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** What just happened, the count beside the par, and the stars within reach with the help that limits them. */
final class StatusBar {
    private final WindowModel model;
    private final OpenLevel level;
    private final Text text;
    private final JPanel panel = Widgets.panel("insets 5 10 5 10, hidemode 3, nogrid, fillx", "", "");
    private final JLabel message = add("status", new WrappingLabel(), "growx, pushx, w 0:0:");
    private final JLabel left = add("left", Widgets.label(""), "gapleft 16");
    private final JLabel count = add("count", Widgets.label(""), "gapleft 16");
    private final JLabel par = add("par", Widgets.label(""), "gapleft 16");
    private final StarsView stars = new StarsView("starsInReach", 0.36);
    private final JLabel help = add("help", ThemeColor.QUIET.foreground(Widgets.label("")), "gapleft 16, wmin 0");

    StatusBar(Text text, WindowModel model) {
        this.text = text;
        this.model = model;
        level = model.level();
        stars.setToolTipText(text.get("rules.stars"));
        panel.add(stars, "gapleft 12, wmin pref");
        level.changed.then(this::refresh);
    }

    private JLabel add(String name, JLabel label, String constraints) {
        label.setName(name);
        panel.add(label, constraints);
        return label;
    }

    JComponent panel() {
        return panel;
    }

    private void refresh() {
        message.setText(Text.plain(text.get(level.board().message())));
        message.setToolTipText(message.getText());
        // The sentence of a search's step needs the whole width.
        count.setVisible(
                !model.pane().isWorkspace() || level.board().game().counts().steps() > 0);
        par.setVisible(!model.pane().isWorkspace());
        stars.setVisible(!model.pane().isInSolver());
        Game game = level.board().game();
        Wording wording = game.puzzle().wording();
        Metric metric = game.level().metric();
        OptionalInt optimum = level.board().par();
        count.setText(
                text.get("move", Phrase.of(wording.unit(metric)), game.counts().in(metric)));
        par.setText(text.get("status.par", optimum.isEmpty() ? "–" : wording.amount(optimum.getAsInt(), metric)));

        int inReach = game.starsInReach(optimum);
        stars.show(inReach, text.get(game.isWon() ? "result.stars" : "status.stars", inReach, Score.MOST_STARS));
        help.setVisible(stars.isVisible() && !game.aid().isNone());
        help.setText(text.get(game.aid().phrase()));

        left.setVisible(level.hints().isCounting() && !game.isWon());
        if (left.isVisible()) {
            showLeft(game, level.hints());
        }
    }

    private void showLeft(Game game, Hints hints) {
        OptionalInt now = hints.left(game.position());
        OptionalInt before = hints.left(game.beforeLastMove());
        if (now.isEmpty()) {
            ThemeColor.QUIET
                    .foreground(left)
                    .setText(text.get(
                            hints.isHopeless() ? "left.never" : hints.isBusy() ? "left.working" : "left.unknown"));
        } else if (before.isEmpty() || game.counts().steps() == 0) {
            ThemeColor.QUIET.foreground(left).setText(text.get("left.count", now.getAsInt()));
        } else {
            int change = Integer.signum(now.getAsInt() - before.getAsInt()) + 1;
            String key = List.of("left.nearer", "left.same", "left.farther").get(change);
            List.of(ThemeColor.GOOD, ThemeColor.QUIET, ThemeColor.BAD)
                    .get(change)
                    .foreground(left)
                    .setText(text.get(key, now.getAsInt()));
        }
    }
}
