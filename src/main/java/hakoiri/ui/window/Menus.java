package hakoiri.ui.window;

import static java.util.Objects.requireNonNull;

import hakoiri.text.Text;
import hakoiri.ui.kit.UserAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;

/** Builds the menu bar, and keeps every action in it up to date. */
final class Menus {
    private final Text text;
    private final JMenuBar bar = new JMenuBar();
    private final Map<String, UserAction> actions = new LinkedHashMap<>();

    Menus(Text text) {
        this.text = text;
        bar.getAccessibleContext().setAccessibleName(text.get("menu.bar"));
    }

    JMenuBar bar() {
        return bar;
    }

    /** A menu of groups with lines between them. */
    JMenu add(String id, List<List<UserAction>> groups) {
        JMenu menu = menu(id);
        for (List<UserAction> group : groups) {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
            group.forEach(action ->
                    add(menu, action, action.isSwitch() ? new JCheckBoxMenuItem() : new WordedMenuItem(text)));
        }
        bar.add(menu);
        return menu;
    }

    void addChoice(JMenu parent, String id, List<UserAction> choices) {
        JMenu menu = menu(id);
        choices.forEach(action -> add(menu, action, new JRadioButtonMenuItem()));
        parent.add(menu);
    }

    private JMenu menu(String id) {
        JMenu menu = new JMenu(new UserAction(text, id, () -> {}));
        menu.setName(id);
        return menu;
    }

    private void add(JMenu menu, UserAction action, JMenuItem item) {
        item.setAction(action);
        item.setName("menu." + action.id());
        menu.add(item);
        actions.put(action.id(), action);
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
