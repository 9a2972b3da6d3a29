package hakoiri.ui.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.AppIcon;
import hakoiri.puzzle.Wording;
import hakoiri.text.Resources;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.FillingPanel;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import java.awt.image.BaseMultiResolutionImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** The keys with the rules, the board in words, and About. */
final class HelpDialogs {
    private static final int WIDTH = 600;
    private static final String PAGE = "insets 12, wrap 2, gapy 4";

    /** A heading with its rows, each of which is a command's id or the key of a phrase. */
    private record Section(String id, String rows) {}

    private static final List<Section> SECTIONS = List.of(
            new Section("play", "keys.arrows keys.name keys.cycle undo redo restart hint keys.enter levels solveUsual"),
            new Section("morePlay", "keys.shift next previous random movesLeft describe show.review lastMistake"),
            new Section("files", "open saveGame export copy paste new editLevel quit"),
            new Section("solver", "solverTab keys.views iddfs quick stop play back forward focus"),
            new Section("watching", "stepBoard stepBack stepDepth runSearch startOver explore"),
            new Section("tree", "keys.walk keys.pan keys.zoom keys.follow keys.tree reveal findMine findId playHere"),
            new Section("window", "enlarge shrink normalSize fullScreen"));

    private HelpDialogs() {}

    static void showRules(Text text, Dialogs dialogs, Menus menus) {
        JPanel rules = Widgets.panel(PAGE, "[]18[]", "");
        for (String topic :
                List.of("legend", "blocks", "goals", "carts", "tiles", "counting", "stars", "wheels", "solver")) {
            addHeading(rules, text.get("rules." + topic + ".heading"));
            rules.add(new Paragraph(text.get("rules." + topic), WIDTH), "span, w " + WIDTH + "!");
        }
        // This page is as wide as the dialog, so that a long line wraps beside its keys.
        JPanel keys = new FillingPanel(new MigLayout(PAGE, "[]18[grow, fill]", "[top]"));
        for (Section section : SECTIONS) {
            addHeading(keys, text.get("keys.section." + section.id()));
            for (String row : section.rows().split(" ", -1)) {
                if (row.startsWith("keys.")) {
                    addKey(keys, text.get(row), text.get(row + ".does"));
                } else {
                    UserAction action = menus.get(row);
                    addKey(keys, Keys.describe(action.keys(), text), action.name());
                }
            }
        }
        JTabbedPane tabs = Widgets.named("pages", text.get("rules.title"), new JTabbedPane());
        tabs.addTab(text.get("keys.tab"), scrolling(keys, text.get("keys.tab")));
        tabs.addTab(text.get("rules.tab"), scrolling(rules, text.get("rules.tab")));
        JPanel content = Widgets.panel("insets 6 12 10 12, fill", "[fill]", "[fill]");
        content.add(tabs, "w " + (WIDTH + 46) + ", h 0:520:");
        show(dialogs.modal("rules"), content);
    }

    private static void addHeading(JPanel page, String heading) {
        page.add(
                Widgets.styled("h3", Widgets.label(heading)),
                "span, gaptop " + (page.getComponentCount() == 0 ? 0 : 12));
    }

    private static void addKey(JPanel page, String keys, String effect) {
        page.add(Widgets.styled("h4", Widgets.label(keys)));
        page.add(new Paragraph(effect, WIDTH / 2), "w 0:0:");
    }

    private static JScrollPane scrolling(JPanel page, String name) {
        JScrollPane scroller = Widgets.scrolling(page);
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(20));
        scroller.setFocusable(true);
        scroller.getAccessibleContext().setAccessibleName(name);
        // A panel takes the focus, and so the scrolling keys, only if it has a key of its own.
        Keys.bind(page, "HOME", () -> scroller.getVerticalScrollBar().setValue(0));
        page.getAccessibleContext().setAccessibleName(name);
        // The page's labels take no focus, so a screen reader gets their words from the page.
        page.getAccessibleContext()
                .setAccessibleDescription(Stream.of(page.getComponents())
                        .map(part -> part.getAccessibleContext().getAccessibleName())
                        .collect(Collectors.joining(". ")));
        return scroller;
    }

    /** A screen reader reads all the lines when the dialog opens, and the arrows have it read one again. */
    static void showBoardInWords(Text text, Dialogs dialogs, BoardModel board) {
        Wording wording = board.puzzle().wording();
        String[] lines = Stream.concat(
                        wording.describeBoard(board.positionOnShow()).stream(), Stream.of(wording.describeAim()))
                .map(text::get)
                .toArray(String[]::new);
        JList<String> list = Widgets.named("lines", text.get("board.name"), new JList<>(lines));
        list.getAccessibleContext().setAccessibleDescription(String.join(". ", lines));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.putClientProperty(FlatClientProperties.STYLE, "cellMargins: 3,8,3,8");
        list.setVisibleRowCount(Math.min(lines.length + 1, 20));
        JPanel content = Widgets.panel("insets 12, fill", "[fill]", "[fill]");
        content.add(new JScrollPane(list), "w 360:pref:");
        show(dialogs.modal("describe"), content);
    }

    static void showAbout(Text text, Dialogs dialogs) {
        int side = UIScale.scale(96);
        JPanel content = Widgets.panel("insets 20, wrap 2", "[]18[380!, fill]", "");
        content.add(
                new JLabel(new ImageIcon(new BaseMultiResolutionImage(AppIcon.image(side), AppIcon.image(2 * side)))),
                "spany 4, top");
        content.add(Widgets.styled("h1", Widgets.label(MainView.PRODUCT)));
        content.add(ThemeColor.QUIET.foreground(Widgets.label(text.get("about.version", Resources.version()))));
        content.add(new Paragraph(text.get("about.what"), 380));
        content.add(
                ThemeColor.QUIET.foreground(Widgets.styled("medium", new Paragraph(text.get("about.credits"), 380))));
        show(dialogs.modal("about"), content);
    }

    private static void show(ModalDialog modal, JPanel content) {
        modal.defaultButton("close", modal::close);
        modal.show(content);
    }
}
