package hakoiri.ui.levels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import com.formdev.flatlaf.util.UIScale;
import hakoiri.play.Score;
import hakoiri.puzzle.Direction;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;

/** The dialog that shows levels as cards in groups. Typing filters them, the arrows select one, and Enter opens it. */
final class LevelChooser {
    private static final int COLUMNS = 5;

    private final Text text;
    private final List<LevelChoice> all;
    private final ModalDialog modal;
    private final LevelCard card;
    private final JTextField find = new JTextField();
    private final JPanel groupsPanel = Widgets.panel("insets 6, wrap, gapy 2", "[left]", "");
    private final List<JList<LevelChoice>> groups = new ArrayList<>();
    private final JButton open;
    private List<LevelChoice> shown = List.of();
    private int selected;
    private Optional<LevelChoice> chosen = Optional.empty();

    LevelChooser(Text text, Dialogs dialogs, List<LevelChoice> all, Map<String, Score> scores) {
        this.text = text;
        this.all = all;
        modal = dialogs.modal("chooser");
        card = new LevelCard(text, scores);
        open = modal.defaultButton("openLevel", this::accept);
        modal.closeButton("cancel");
        groupsPanel.putClientProperty(FlatClientProperties.STYLE, "background: $List.background");
        find.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text.get("chooser.find"));
        find.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
        Widgets.onEdit(find, this::filter);
        Keys.bindArrows(find, "", this::move);
        Keys.bind(find, "PAGE_UP", () -> IntStream.range(0, 3).forEach(row -> move(Direction.UP)));
        Keys.bind(find, "PAGE_DOWN", () -> IntStream.range(0, 3).forEach(row -> move(Direction.DOWN)));
    }

    /** Shows the dialog with the level at this index selected, and returns the choice. */
    Optional<LevelChoice> ask(int first) {
        filter();
        SwingUtilities.invokeLater(() -> select(first));
        JScrollPane scroller = Widgets.scrolling(groupsPanel);
        scroller.getVerticalScrollBar().setUnitIncrement(UIScale.scale(24));
        JPanel content = Widgets.panel("insets 12, wrap, fill", "[fill]", "[][grow, fill]");
        content.add(Widgets.named("find", text.get("chooser.find"), find));
        content.add(scroller, "w " + (COLUMNS * LevelCard.CARD_WIDTH + 30) + ", h 0:520:");
        modal.dialog().setResizable(false);
        modal.show(content);
        return chosen;
    }

    private void filter() {
        shown = all.stream().filter(choice -> choice.matches(find.getText())).toList();
        groupsPanel.removeAll();
        groups.clear();
        shown.stream()
                .collect(Collectors.groupingBy(LevelChoice::group, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::addGroup);
        if (shown.isEmpty()) {
            groupsPanel.add(ThemeColor.QUIET.foreground(Widgets.label(text.get("chooser.none"))), "gap 8 0 8");
        }
        groupsPanel.revalidate();
        groupsPanel.repaint();
        open.setEnabled(!shown.isEmpty());
        select(0);
    }

    private void addGroup(String heading, List<LevelChoice> choices) {
        int first =
                groups.stream().mapToInt(group -> group.getModel().getSize()).sum();
        JList<LevelChoice> list = Widgets.named("group", heading, new JList<>(choices.toArray(new LevelChoice[0])));
        list.setFixedCellWidth(UIScale.scale(LevelCard.CARD_WIDTH));
        list.setFixedCellHeight(UIScale.scale(LevelCard.CARD_HEIGHT));
        list.setCellRenderer(card);
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFocusable(false);
        Dimension size = new Dimension(
                COLUMNS * list.getFixedCellWidth(),
                (choices.size() + COLUMNS - 1) / COLUMNS * list.getFixedCellHeight());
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
        groupsPanel.add(
                Widgets.styled("h3", Widgets.label(heading)),
                "gap 8 0 6, wmax " + (COLUMNS * LevelCard.CARD_WIDTH - 8));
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
            for (int index = 0; index < group.getModel().getSize(); index += COLUMNS) {
                rowStarts.add(first + index);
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

    private void select(int index) {
        selected = Math.max(0, Math.min(shown.size() - 1, index));
        int within = selected;
        for (JList<LevelChoice> group : groups) {
            group.clearSelection();
            if (within >= 0 && within < group.getModel().getSize()) {
                group.setSelectedIndex(within);
                Rectangle bounds = group.getCellBounds(within, within);
                bounds.grow(0, UIScale.scale(36));
                group.scrollRectToVisible(bounds);
                find.getAccessibleContext().setAccessibleDescription(card.describe(shown.get(selected)));
            }
            within -= group.getModel().getSize();
        }
    }

    private void accept() {
        chosen = Optional.of(shown.get(selected));
        modal.close();
    }
}
