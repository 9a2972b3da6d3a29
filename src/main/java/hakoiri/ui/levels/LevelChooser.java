package hakoiri.ui.levels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.play.Score;
import hakoiri.puzzle.Direction;
import hakoiri.store.Store;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.UserAction;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;

/** The dialog that shows levels as cards in groups. Typing filters them, the arrows select one, and Enter opens it. */
final class LevelChooser {
    private static final int USUAL_COLUMNS = 5;

    /** The width that the margins and the scroll bar take from the cards. */
    private static final int MARGINS = 30;

    /** In a narrower dialog, the list of groups gives its room to the cards. */
    private static final int WIDTH_FOR_INDEX = 700;

    private final Text text;
    private final List<LevelChoice> all;
    private final ModalDialog modal;
    private final LevelCard card;
    private final JTextField find = new JTextField();
    private final JPanel groupsPanel = Widgets.panel("insets 6, wrap, gapy 2", "[left]", "");
    private final List<JList<LevelChoice>> groups = new ArrayList<>();
    private final Map<String, Score> scores;
    private final JScrollPane scroller = Widgets.scrolling(groupsPanel);
    private final JList<GroupProgress> index = new QuietList<>();
    private final List<UserAction> actions = new ArrayList<>();
    private int columns = USUAL_COLUMNS;
    private List<LevelChoice> shown = List.of();
    private int selected;
    private Optional<Runnable> chosen = Optional.empty();

    LevelChooser(Text text, Dialogs dialogs, List<LevelChoice> all, Store store) {
        this.text = text;
        this.all = new ArrayList<>(all);
        scores = store.scores();
        modal = dialogs.modal("chooser");
        card = new LevelCard(text, scores, store::peek);
        addButtons();
        modal.closeButton("cancel");
        groupsPanel.putClientProperty(FlatClientProperties.STYLE, "background: $List.background");
        find.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text.get("chooser.find"));
        find.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
        Widgets.onEdit(find, this::filter);
        Keys.bindArrows(find, "", this::move);
        Keys.bind(find, "PAGE_UP", () -> IntStream.range(0, 3).forEach(row -> move(Direction.UP)));
        Keys.bind(find, "PAGE_DOWN", () -> IntStream.range(0, 3).forEach(row -> move(Direction.DOWN)));
        Keys.bind(find, "ctrl PAGE_UP", () -> showGroup(index.getSelectedIndex() - 1));
        Keys.bind(find, "ctrl PAGE_DOWN", () -> showGroup(index.getSelectedIndex() + 1));
    }

    private void addButtons() {
        actions.add(new UserAction(
                        text,
                        "editMine",
                        () -> commands().flatMap(LevelChoice.Commands::edit).ifPresent(this::finish))
                .key("ctrl E")
                .when(() -> commands().flatMap(LevelChoice.Commands::edit).isPresent()));
        actions.add(new UserAction(text, "remove", this::remove)
                .when(() -> commands().flatMap(LevelChoice.Commands::remove).isPresent()));
        actions.get(0).bind(modal.dialog().getRootPane());
        actions.forEach(modal::button);
        UserAction play = new UserAction(text, "openLevel", this::accept).when(() -> !shown.isEmpty());
        modal.dialog().getRootPane().setDefaultButton(modal.button(play));
        actions.add(play);
    }

    /** Shows the dialog with the open level selected, and returns what the player chose to do. */
    Optional<Runnable> ask() {
        filter();
        int first = IntStream.range(0, all.size())
                .filter(i -> all.get(i).isOpen())
                .findFirst()
                .orElse(0);
        SwingUtilities.invokeLater(() -> {
            fitColumns();
            select(first);
            showGroup(index.getSelectedIndex());
            select(first);
        });
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(24));
        JComponent indexPane = indexPane();
        JPanel content = Widgets.panel("insets 12, fill, hidemode 3", "[grow, fill]", "[][grow, fill]");
        content.add(Widgets.named("find", text.get("chooser.find"), find), "wrap");
        content.add(indexPane, "split 2, growx 0, growy, h 0:100:, w " + (GroupRow.ROW_WIDTH + 14) + "!");
        content.add(scroller, "grow, w 0:" + (USUAL_COLUMNS * LevelCard.CARD_WIDTH + MARGINS) + ":, h 0:560:");
        scroller.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                indexPane.setVisible(UIScale.unscale(content.getWidth()) >= WIDTH_FOR_INDEX);
                fitColumns();
            }
        });
        modal.show(content);
        return chosen;
    }

    private JComponent indexPane() {
        Widgets.named("groups", text.get("chooser.groups"), index);
        index.setCellRenderer(new GroupRow(text));
        index.setFixedCellWidth(UIScale.scale(GroupRow.ROW_WIDTH));
        index.setFixedCellHeight(UIScale.scale(GroupRow.ROW_HEIGHT));
        index.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        index.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                showGroup(index.locationToIndex(event.getPoint()));
            }
        });
        return Widgets.scrolling(index);
    }

    private void fitColumns() {
        int fitting = Math.max(1, (UIScale.unscale(scroller.getWidth() + 1) - MARGINS) / LevelCard.CARD_WIDTH);
        if (fitting != columns) {
            columns = fitting;
            rebuild();
        }
    }

    /** Selects the first level of a group, and scrolls its heading to the top. */
    private void showGroup(int group) {
        if (group >= 0 && group < groups.size()) {
            select(shown.indexOf(groups.get(group).getModel().getElementAt(0)));
            // Each group has two components, of which the heading is the first.
            scroller.getVerticalScrollBar()
                    .setValue(groupsPanel.getComponent(2 * group).getY());
        }
    }

    private void filter() {
        selected = 0;
        rebuild();
    }

    private void rebuild() {
        String query = find.getText();
        Map<LevelChoice.Group, List<LevelChoice>> found = all.stream()
                .filter(choice -> choice.matches(query))
                .sorted(Comparator.comparingInt(choice -> query.isBlank() ? 0 : choice.rank(query)))
                .collect(Collectors.groupingBy(LevelChoice::group, LinkedHashMap::new, Collectors.toList()));
        shown = found.values().stream().flatMap(List::stream).toList();
        groupsPanel.removeAll();
        groups.clear();
        DefaultListModel<GroupProgress> progress = new DefaultListModel<>();
        found.forEach((group, choices) -> {
            progress.addElement(GroupProgress.of(group, all, scores));
            addGroup(progress.lastElement(), choices);
        });
        index.setModel(progress);
        if (shown.isEmpty()) {
            groupsPanel.add(ThemeColor.QUIET.foreground(Widgets.label(text.get("chooser.none"))), "gap 8 0 8");
            find.getAccessibleContext().setAccessibleDescription(text.get("chooser.none"));
        }
        groupsPanel.revalidate();
        groupsPanel.repaint();
        scroller.validate();
        select(selected);
    }

    private void addGroup(GroupProgress progress, List<LevelChoice> choices) {
        String heading = progress.group().heading();
        int first =
                groups.stream().mapToInt(group -> group.getModel().getSize()).sum();
        JList<LevelChoice> list = Widgets.named("group", heading, new QuietList<>());
        list.setListData(choices.toArray(new LevelChoice[0]));
        list.setFixedCellWidth(UIScale.scale(LevelCard.CARD_WIDTH));
        list.setFixedCellHeight(UIScale.scale(LevelCard.CARD_HEIGHT));
        list.setCellRenderer(card);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Dimension size = new Dimension(
                columns * list.getFixedCellWidth(),
                (choices.size() + columns - 1) / columns * list.getFixedCellHeight());
        list.setSize(size);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                select(first + list.locationToIndex(event.getPoint()));
                if (event.getClickCount() == 2) {
                    accept();
                }
            }
        });
        groups.add(list);
        int width = columns * LevelCard.CARD_WIDTH;
        groupsPanel.add(progress.heading(text, width), "w " + width + "!");
        JPanel holder = new JPanel(null);
        holder.setPreferredSize(size);
        holder.setMinimumSize(size);
        holder.add(list);
        groupsPanel.add(holder);
    }

    /** Up and Down stay in the same column, even when they cross into another group. */
    private void move(Direction direction) {
        List<Integer> rowStarts = new ArrayList<>();
        int first = 0;
        for (JList<LevelChoice> group : groups) {
            for (int i = 0; i < group.getModel().getSize(); i += columns) {
                rowStarts.add(first + i);
            }
            first += group.getModel().getSize();
        }
        rowStarts.add(first);
        int row = (int) rowStarts.stream().filter(start -> start <= selected).count() - 1;
        int next = row + direction.rows();
        if (direction.rows() == 0) {
            select(selected + direction.columns());
        } else if (next >= 0 && next < rowStarts.size() - 1) {
            select(Math.min(rowStarts.get(next) + selected - rowStarts.get(row), rowStarts.get(next + 1) - 1));
        }
    }

    private void select(int wanted) {
        selected = Math.max(0, Math.min(shown.size() - 1, wanted));
        int within = selected;
        for (JList<LevelChoice> group : groups) {
            group.clearSelection();
            if (within >= 0 && within < group.getModel().getSize()) {
                group.setSelectedIndex(within);
                Rectangle bounds = group.getCellBounds(within, within);
                bounds.grow(0, UIScale.scale(56));
                index.setSelectedIndex(groups.indexOf(group));
                index.ensureIndexIsVisible(index.getSelectedIndex());
                group.scrollRectToVisible(bounds);
                describe(shown.get(selected));
            }
            within -= group.getModel().getSize();
        }
        actions.forEach(UserAction::refresh);
    }

    /** The field has the focus, so a screen reader speaks its description when that changes. */
    private void describe(LevelChoice choice) {
        find.getAccessibleContext()
                .setAccessibleDescription(
                        card.describe(choice) + ". " + choice.group().heading());
    }

    private Optional<LevelChoice.Commands> commands() {
        return shown.isEmpty()
                ? Optional.empty()
                : Optional.of(shown.get(selected).commands());
    }

    private void remove() {
        // The button's mnemonic took the focus, but typing and the arrows belong to the field.
        find.requestFocusInWindow();
        LevelChoice choice = shown.get(selected);
        if (choice.commands().remove().orElseThrow().test(new Dialogs(modal.dialog(), text))) {
            all.remove(choice);
            rebuild();
        }
    }

    private void accept() {
        commands().map(LevelChoice.Commands::play).ifPresent(this::finish);
    }

    private void finish(Runnable command) {
        chosen = Optional.of(command);
        modal.close();
    }
}
