package hakoiri.ui.window;

import hakoiri.blocks.tiles.TileGoal;
import hakoiri.formats.Entry;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.session.WindowModel;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Warnings that should not stop play, and what was guessed in reading the level. They stay until they are dismissed. */
final class NoticeBar {
    private final Text text;
    private final WindowModel model;
    private final JPanel panel =
            ThemeColor.BANNER.background(Widgets.panel("insets 6 12 6 10", "[0:0, grow, fill][]", ""));
    private List<Phrase> shown = List.of();

    NoticeBar(Text text, WindowModel model) {
        this.text = text;
        this.model = model;
        panel.setVisible(false);
        model.level().changed.then(this::refresh);
    }

    JComponent panel() {
        return panel;
    }

    private void refresh() {
        if (model.notices().equals(shown)) {
            return;
        }
        shown = model.notices();
        String lines = shown.stream().map(text::get).map(Text::plain).collect(Collectors.joining("\n"));
        Paragraph all = ThemeColor.BOARD_TEXT.foreground(new Paragraph(lines, 600));
        all.setName("notice");
        panel.removeAll();
        panel.add(all);
        for (TileGoal goal : offeredGoals()) {
            UserAction use = new UserAction(text, "useGoal", () -> model.reread(entry -> entry.withGoal(goal)));
            JButton button = Widgets.button(use.label(text.get("action.useGoal", goal.id())));
            button.setName(goal.id());
            button.setToolTipText(text.get(goal.describe()));
            panel.add(button);
        }
        panel.add(Widgets.button(new UserAction(text, "dismiss", model::dismissNotices)));
        panel.setVisible(!shown.isEmpty());
        panel.revalidate();
    }

    /** While the notes tell of a goal that was supplied, the others are offered. */
    private List<TileGoal> offeredGoals() {
        return model.level()
                .notes()
                .flatMap(notes -> model.level().asRead())
                .flatMap(Entry.Reading::suppliedGoal)
                .map(supplied -> supplied.goal().others())
                .orElse(List.of());
    }
}
