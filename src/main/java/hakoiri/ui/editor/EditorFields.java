package hakoiri.ui.editor;

import hakoiri.blocks.Box;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.event.ChangeListener;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** The fields for the level's title, size and notation. An edit in one of them updates the others. */
final class EditorFields {
    private final EditorDocument document;
    private final JTextField title = new JTextField();
    private final SpinnerNumberModel columns = new SpinnerNumberModel(1, 1, Box.MAX_SIDE, 1);
    private final SpinnerNumberModel rows = new SpinnerNumberModel(1, 1, Box.MAX_SIDE, 1);
    private final JTextArea notation = Widgets.styled("monospaced", new JTextArea());
    private final JCheckBox goalsByShape = new JCheckBox();
    private final JPanel bar = Widgets.panel("insets 0", "[][grow, fill]14[][70!]14[][70!]", "");
    private final JPanel side = Widgets.panel("insets 0, wrap, fill", "[fill]", "[][grow, fill][]");
    private final List<JComponent> barFields = new ArrayList<>();
    private boolean isRefreshing;
    /** The field whose edit is being applied. Swing does not allow its text to be set meanwhile. */
    private @Nullable JTextComponent editedField;

    EditorFields(Text text, EditorDocument document) {
        this.document = document;
        add(text, "title", title);
        add(text, "columns", new JSpinner(columns));
        add(text, "rows", new JSpinner(rows));
        notation.setName("notation");
        Keys.letTabLeave(notation);
        side.add(Widgets.labelFor(notation, text.get("editor.notation")));
        side.add(new JScrollPane(notation), "w 200:230:, hmin 0");
        goalsByShape.setName("goalsByShape");
        goalsByShape.setText(text.get("editor.goalsByShape"));
        goalsByShape.setToolTipText(text.get("editor.goalsByShape.tip"));
        goalsByShape.addActionListener(event -> {
            document.endGesture();
            document.draw(document.draft().withGoalsByShape(goalsByShape.isSelected()), "goalsByShape");
        });
        side.add(goalsByShape);
        Widgets.onEdit(title, () -> edit(this::applyTitle));
        Widgets.onEdit(notation, () -> edit(this::applyNotation));
        ChangeListener resize = event -> edit(() -> document.draw(
                document.draft()
                        .resized(
                                rows.getNumber().intValue(), columns.getNumber().intValue()),
                "size"));
        columns.addChangeListener(resize);
        rows.addChangeListener(resize);
        document.changed.then(this::refresh);
        refresh();
    }

    private void add(Text text, String id, JComponent field) {
        field.setName(id);
        bar.add(Widgets.labelFor(field, text.get("editor.field." + id)));
        bar.add(field);
        barFields.add(field);
    }

    JComponent bar() {
        return bar;
    }

    JComponent side() {
        return side;
    }

    private void edit(Runnable change) {
        if (!isRefreshing) {
            change.run();
        }
    }

    private void applyTitle() {
        editedField = title;
        document.setTitle(Text.plain(title.getText()).strip());
        editedField = null;
    }

    /** Typing is undone one line at a time. */
    private void applyNotation() {
        editedField = notation;
        document.setText(notation.getText(), "typing " + notation.getLineCount());
        editedField = null;
    }

    private void refresh() {
        isRefreshing = true;
        if (!notation.equals(editedField) && !notation.getText().equals(document.text())) {
            notation.setText(document.text());
            notation.setCaretPosition(0);
        }
        if (!title.equals(editedField)
                && !title.getText().strip().equals(document.level().title())) {
            title.setText(document.level().title());
        }
        columns.setValue(document.draft().box().columns());
        rows.setValue(document.draft().box().rows());
        goalsByShape.setSelected(document.puzzle().goalsByShape());
        goalsByShape.setEnabled(document.isParsed() && document.puzzle().hasGoal());
        barFields.forEach(field -> field.setEnabled(document.isParsed()));
        isRefreshing = false;
    }
}
