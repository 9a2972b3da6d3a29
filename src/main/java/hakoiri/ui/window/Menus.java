package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import hakoiri.text.Text;
import hakoiri.ui.kit.UserAction;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;

/** Builds the menu bar, and keeps every command up to date, in a menu or not. */
final class Menus {
    /** Commands of which one is selected. */
    record RadioGroup(String id, List<UserAction> actions) {}

    private final Text text;
    private final Queue<Runnable> unfilled = new ArrayDeque<>();
    private final JMenuBar bar = new JMenuBar();
    private final Map<String, UserAction> actions = new LinkedHashMap<>();

    Menus(Text text) {
        this.text = text;
        bar.getAccessibleContext().setAccessibleName(text.get("menu.bar"));
    }

    JMenuBar bar() {
        return bar;
    }

    /** A menu of groups with lines between them, and then a submenu for each set of choices. */
    void add(String id, List<List<UserAction>> groups, List<RadioGroup> choices) {
        groups.forEach(this::addWithoutItems);
        choices.forEach(choice -> addWithoutItems(choice.actions()));
        JMenu menu = menu(id);
        unfilled.add(() -> fill(menu, groups, choices));
        bar.add(menu);
    }

    /** Gives the menus their items, which the window's first picture does not need. */
    void fill() {
        while (!unfilled.isEmpty()) {
            unfilled.remove().run();
        }
    }

    /** Commands that have only a key or a button. */
    void addWithoutItems(List<UserAction> more) {
        more.forEach(action -> actions.put(action.id(), action));
    }

    private void fill(JMenu menu, List<List<UserAction>> groups, List<RadioGroup> choices) {
        for (List<UserAction> group : groups) {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
            group.forEach(action ->
                    add(menu, action, action.isSwitch() ? new JCheckBoxMenuItem() : new WordedMenuItem(text)));
        }
        for (RadioGroup choice : choices) {
            JMenu submenu = menu(choice.id());
            choice.actions().forEach(action -> add(submenu, action, new JRadioButtonMenuItem()));
            menu.add(submenu);
        }
    }

    private JMenu menu(String id) {
        JMenu menu = new JMenu(new UserAction(text, id, () -> {}));
        menu.setName("menu." + id);
        return menu;
    }

    private static void add(JMenu menu, UserAction action, JMenuItem item) {
        item.setAction(action);
        item.setName("menu." + action.id());
        menu.add(item);
    }

    UserAction get(String id) {
        return requireNonNull(actions.get(id), id);
    }

    List<UserAction> all() {
        return List.copyOf(actions.values());
    }

    void refresh() {
        actions.values().forEach(UserAction::refresh);
    }
}
