package hakoiri.ui.levels;

import hakoiri.play.Score;
import hakoiri.text.Text;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** How far the player has come in a group of levels. Faulty levels do not count, since they cannot be won. */
record GroupProgress(LevelChoice.Group group, int won, int levels, int stars) {
    static GroupProgress of(LevelChoice.Group group, List<LevelChoice> all, Map<String, Score> scores) {
        List<Integer> stars = all.stream()
                .filter(choice -> choice.group().equals(group) && choice.level().isPresent())
                .map(choice -> choice.stars(scores))
                .toList();
        int won = (int) stars.stream().filter(earned -> earned > 0).count();
        return new GroupProgress(
                group,
                won,
                stars.size(),
                stars.stream().mapToInt(Integer::intValue).sum());
    }

    /** Such as "9 of 24". */
    String count(Text text) {
        return text.get("chooser.progress", won, levels);
    }

    /** The group's name with its count and stars, and its idea underneath. The width is in unscaled pixels. */
    JComponent heading(Text text, int width) {
        JPanel panel = Widgets.panel("insets 10 6 2 6, gapy 1", "[]12[]push[]", "");
        panel.setOpaque(false);
        panel.add(Widgets.styled("h3", Widgets.label(group.heading())), "wmin 0");
        JLabel count = Widgets.label(count(text));
        count.setName("progress." + group.heading());
        panel.add((won > 0 && won == levels ? ThemeColor.GOOD : ThemeColor.QUIET).foreground(count));
        String earned = text.get("chooser.stars", stars, levels * Score.MOST_STARS);
        panel.add(ThemeColor.QUIET.foreground(Widgets.label(earned)), "wrap");
        int ideaWidth = width - 12;
        panel.add(ThemeColor.QUIET.foreground(new Paragraph(group.idea(), ideaWidth)), "span, w " + ideaWidth + "!");
        return panel;
    }
}
