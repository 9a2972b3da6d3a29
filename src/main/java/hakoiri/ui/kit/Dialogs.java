package hakoiri.ui.kit;

import hakoiri.text.FileTrouble;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The standard dialogs: error messages, questions and file choosers. */
public final class Dialogs {
    private static final int WIDTH = 440;

    private final Component parent;
    private final Text text;
    private @Nullable File folder;

    public Dialogs(Component parent, Text text) {
        this.parent = parent;
        this.text = text;
    }

    public ModalDialog modal(String id) {
        return new ModalDialog(parent, text, id, text.get(id + ".title"));
    }

    /** Shows where the input is wrong and why, and quotes the line with a caret under the error. */
    public void refuse(InputError error) {
        InputError.Place place = error.place();
        String file = Text.plain(place.file().substring(place.file().lastIndexOf('/') + 1));
        JPanel content = message(
                "error",
                place.line() == 0 ? file : text.get("error.place", file, place.line(), place.column()),
                sentence(text.get(error.reason())));
        if (!error.pointer().isEmpty()) {
            JTextArea line = Widgets.named("line", text.get("error.line"), new JTextArea(error.pointer()));
            line.setEditable(false);
            line.setFocusable(false);
            content.add(new JScrollPane(Widgets.styled("monospaced", line)), "cell 1 2");
        }
        showMessage("error", content);
    }

    /** Turns a clause into a sentence, with a capital letter and a full stop. */
    public static String sentence(String clause) {
        return Text.plain(Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".");
    }

    private void showMessage(String id, JPanel content) {
        ModalDialog modal = modal(id);
        modal.defaultButton("ok", modal::close);
        modal.show(content);
    }

    /** Returns the id of the button that was pressed, or nothing for Cancel. The first answer is the default. */
    public Optional<String> ask(String id, String heading, String... answers) {
        ModalDialog modal = modal(id);
        List<String> given = new ArrayList<>();
        for (String answer : answers) {
            JButton button = modal.button(new UserAction(text, answer, () -> {
                given.add(answer);
                modal.close();
            }));
            if (answer.equals(answers[0])) {
                modal.dialog().getRootPane().setDefaultButton(button);
            }
        }
        modal.closeButton("cancel");
        modal.show(message("question", heading, text.get(id + ".detail")));
        return given.stream().findFirst();
    }

    /** Asks for one line, under the phrase {@code ID.prompt}. Returns nothing for Cancel. */
    public Optional<String> askForText(String id) {
        ModalDialog modal = modal(id);
        JTextField field = new JTextField(20);
        field.setName(id + ".text");
        JPanel content = Widgets.panel("insets 16, wrap", "[grow, fill]", "");
        content.add(Widgets.labelFor(field, text.get(id + ".prompt")));
        content.add(field);
        List<String> given = new ArrayList<>();
        modal.defaultButton("ok", () -> {
            given.add(field.getText().strip());
            modal.close();
        });
        modal.closeButton("cancel");
        modal.show(content);
        return given.stream().findFirst();
    }

    private static JPanel message(String kind, String heading, String detail) {
        JPanel content = Widgets.panel("insets 16, wrap 2", "[]14[" + WIDTH + "!, fill]", "");
        content.add(new JLabel(UIManager.getIcon("OptionPane." + kind + "Icon")), "spany 2, top");
        content.add(Widgets.styled("h4", new Paragraph(heading, WIDTH)));
        content.add(Widgets.named("message", detail, new Paragraph(detail, WIDTH)));
        return content;
    }

    public Optional<Path> askToOpen() {
        JFileChooser chooser = chooser();
        return chosen(chooser, chooser.showOpenDialog(parent));
    }

    /** Asks for a file name, and for confirmation if that file exists. */
    public Optional<Path> askToSave(String title, String extension) {
        JFileChooser chooser = chooser();
        String stem = Text.folded(title).replaceAll("[^a-z0-9]+", "_");
        chooser.setSelectedFile(new File((stem.matches("_?") ? "level" : stem) + extension));
        while (true) {
            Optional<Path> file = chosen(chooser, chooser.showSaveDialog(parent));
            if (file.isEmpty()
                    || !Files.exists(file.get())
                    || ask(
                                    "overwrite",
                                    text.get(
                                            "overwrite.heading",
                                            String.valueOf(file.get().getFileName())),
                                    "replace")
                            .isPresent()) {
                return file;
            }
        }
    }

    public void cannotWrite(Path file, IOException cause) {
        cannotWrite(file, FileTrouble.describe(cause));
    }

    public void cannotWrite(Path file, Phrase reason) {
        showMessage("unwritten", message("error", Text.plain(file.toString()), text.get("unwritten.detail", reason)));
    }

    private JFileChooser chooser() {
        // Swing looks this one label up in the system's language, and not in the window's.
        UIManager.put("FileChooser.acceptAllFileFilterText", text.get("file.all"));
        JFileChooser chooser = new JFileChooser(folder == null ? new File("").getAbsoluteFile() : folder);
        // The chooser copies this to its rows, over what the theme has set there.
        chooser.putClientProperty(PlainTextUi.NO_HTML, true);
        return chooser;
    }

    private Optional<Path> chosen(JFileChooser chooser, int answer) {
        folder = chooser.getCurrentDirectory();
        return answer == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }
}
