package hakoiri.ui.window;

import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.Hints;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.session.OpenLevel;
import java.util.List;
import java.util.OptionalInt;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** What just happened, and the counts. */
final class StatusBar {
    private final OpenLevel level;
    private final Text text;
    private final JPanel panel = Widgets.panel("insets 5 10 5 10, hidemode 3, nogrid, fillx", "", "");
    private final JLabel message = add("status", "growx, pushx, w 0:0:");
    private final JLabel left = add("left", "gapleft 16");
    private final JLabel units = add("units", "gapleft 16");
    private final JLabel steps = add("steps", "gapleft 16");
    private final JLabel par = add("par", "gapleft 16");

    StatusBar(Text text, OpenLevel level) {
        this.text = text;
        this.level = level;
        level.changed.then(this::refresh);
    }

    private JLabel add(String name, String constraints) {
        JLabel label = Widgets.label("");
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
        Game game = level.board().game();
        List<Metric> metrics = game.puzzle().metrics();
        Metric first = game.level().metric() == Metric.STEPS
                ? metrics.get(0)
                : game.level().metric();
        units.setText(count(game, first));
        steps.setText(count(game, Metric.STEPS));
        steps.setVisible(metrics.size() > 1);
        OptionalInt optimum = level.board().par();
        boolean namesUnit = optimum.isPresent() && first != game.level().metric();
        Object figure = optimum.isEmpty() ? "–" : optimum.getAsInt();
        par.setText(text.get(
                "status.par",
                namesUnit
                        ? game.puzzle()
                                .wording()
                                .amount(optimum.getAsInt(), game.level().metric())
                        : figure));
        left.setVisible(level.hints().isCounting());
        if (left.isVisible()) {
            showLeft(game, level.hints());
        }
    }

    private String count(Game game, Metric metric) {
        return text.get(
                "move",
                Phrase.of(game.puzzle().wording().unit(metric)),
                game.counts().in(metric));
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
