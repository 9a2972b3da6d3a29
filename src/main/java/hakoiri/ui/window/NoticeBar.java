package hakoiri.ui.window;

import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Warnings that should not stop play. They stay until they are dismissed, and it is empty until the first. */
final class NoticeBar {
    private final Text text;
    private final JPanel panel =
            ThemeColor.BANNER.background(Widgets.panel("insets 6 12 6 10", "[0:0, grow, fill][]", ""));
    private final List<String> notices = new ArrayList<>();

    NoticeBar(Text text) {
        this.text = text;
        panel.setVisible(false);
    }

    JComponent panel() {
        return panel;
    }

    void show(String notice) {
        notices.add(Text.plain(notice));
        Paragraph all = ThemeColor.BOARD_TEXT.foreground(new Paragraph(String.join("\n", notices), 600));
        all.setName("notice");
        panel.removeAll();
        panel.add(all);
        panel.add(Widgets.button(new UserAction(text, "dismiss", this::dismiss)));
        panel.setVisible(true);
        panel.revalidate();
    }

    private void dismiss() {
        notices.clear();
        panel.setVisible(false);
    }
}
