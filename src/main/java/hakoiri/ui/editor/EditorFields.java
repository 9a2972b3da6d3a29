package hakoiri.ui.editor;

import hakoiri.blocks.Box;
import hakoiri.level.LevelWriter;
import hakoiri.text.Text;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.Widgets;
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

/** The parts of the level that are typed: its title, its size and its notation. Each follows the others. */
final class EditorFields {
    private final EditorDocument document;
    private final JTextField title = new JTextField();
    private final SpinnerNumberModel columns = new SpinnerNumberModel(1, 1, Box.MAX_SIDE, 1);
    private final SpinnerNumberModel rows = new SpinnerNumberModel(1, 1, Box.MAX_SIDE, 1);
    private final JTextArea notation = Widgets.styled("monospaced", new JTextArea());
    private final JPanel bar = Widgets.panel("insets 0", "[][grow, fill]14[][70!]14[][70!]", "");
    private final JPanel side = Widgets.panel("insets 0, wrap, fill", "[fill]", "[][grow, fill]");
    private boolean isRefreshing;
    private @Nullable JTextComponent typedIn;

    EditorFields(Text text, EditorDocument document) {
        this.document = document;
        add(text, "title", title);
        add(text, "columns", new JSpinner(columns));
        add(text, "rows", new JSpinner(rows));
        notation.setName("notation");
        Keys.letTabLeave(notation);
        side.add(Widgets.labelFor(notation, text.get("editor.notation")));
        side.add(new JScrollPane(notation), "w 200:230:, hmin 0");
        Widgets.onEdit(title, () -> edit(this::retitle));
        Widgets.onEdit(notation, () -> edit(this::type));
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

    private void retitle() {
        typedIn = title;
        document.write(
                LevelWriter.write(
                        document.sketch().withTitle(Text.plain(title.getText()).strip())),
                "title");
        typedIn = null;
    }

    /** Each new line begins a new step of undo. */
    private void type() {
        typedIn = notation;
        document.write(notation.getText(), "typing " + notation.getLineCount());
        typedIn = null;
    }

    private void refresh() {
        isRefreshing = true;
        if (!notation.equals(typedIn) && !notation.getText().equals(document.text())) {
            notation.setText(document.text());
            notation.setCaretPosition(0);
        }
        if (!title.equals(typedIn)
                && !title.getText().strip().equals(document.sketch().title())) {
            title.setText(document.sketch().title());
        }
        columns.setValue(document.draft().box().columns());
        rows.setValue(document.draft().box().rows());
        isRefreshing = false;
    }
}
