package hakoiri.ui.window;

import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.Tone;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Warnings that should not stop play. They stay until they are dismissed. */
final class NoticeBar {
    private final JPanel panel = Tone.BANNER.fill(Widgets.panel("insets 6 12 6 10", "[0:0, grow, fill][]", ""));
    private final Paragraph notices = Tone.DESK_INK.ink(new Paragraph("", 600));

    NoticeBar(Text text) {
        notices.setName("notice");
        panel.add(notices);
        panel.add(Widgets.button(new UserAction(text, "dismiss", () -> panel.setVisible(false))));
        panel.setVisible(false);
    }

    JComponent panel() {
        return panel;
    }

    void show(String notice) {
        notices.say((panel.isVisible() ? notices.getText() + "\n" : "") + Text.plain(notice));
        panel.setVisible(true);
    }
}
