package hakoiri.ui.editor;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.Keys;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import hakoiri.wheels.Lock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;

/** The dialog for a new lock: its start, its target and its forbidden numbers. */
final class LockForm {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{4}|[0-9]( [0-9]){3}(?![0-9])");

    private final Text text;
    private final ModalDialog modal;
    private final JTextField start = new JTextField(6);
    private final JTextField target = new JTextField(6);
    private final JTextArea forbidden = new JTextArea(5, 30);
    private final Paragraph error = ThemeColor.BAD.foreground(new Paragraph("", 380));
    private Optional<Level> made = Optional.empty();

    /** The fields start with the numbers of this lock. */
    LockForm(Text text, Dialogs dialogs, Lock initial) {
        this.text = text;
        modal = dialogs.modal("lockForm");
        start.setText(initial.ids().idOf(initial.start()));
        target.setText(Lock.digitsOf(initial.target()));
        forbidden.setText(initial.forbidden().stream().map(Lock::digitsOf).collect(Collectors.joining(" ")));
        start.setName("start");
        target.setName("target");
        forbidden.setName("forbidden");
        error.setName("fault");
        forbidden.setLineWrap(true);
        forbidden.setWrapStyleWord(true);
        Keys.letTabLeave(forbidden);
        modal.defaultButton("create", this::accept);
        modal.closeButton("cancel");
    }

    Optional<Level> ask() {
        JPanel form = Widgets.panel("insets 14, wrap 2, fill", "[][grow]", "[][][grow][][]");
        form.add(Widgets.labelFor(start, text.get("lockForm.start")));
        form.add(start);
        form.add(Widgets.labelFor(target, text.get("lockForm.target")));
        form.add(target);
        form.add(Widgets.labelFor(forbidden, text.get("lockForm.forbidden")), "top");
        form.add(Widgets.scrolling(forbidden), "grow");
        form.add(
                ThemeColor.QUIET.foreground(Widgets.styled("medium", Widgets.label(text.get("lockForm.about")))),
                "skip");
        form.add(error, "span, growx, hmin 36");
        modal.show(form);
        return made;
    }

    private void accept() {
        Optional<List<Integer>> from = numbersIn(start, true);
        Optional<List<Integer>> to = from.flatMap(given -> numbersIn(target, true));
        to.flatMap(given -> numbersIn(forbidden, false)).ifPresent(numbers -> {
            BitSet forbiddenSet = new BitSet();
            numbers.forEach(forbiddenSet::set);
            Lock lock = new Lock(from.orElseThrow().get(0), to.orElseThrow().get(0), forbiddenSet);
            String title = text.get("lockForm.name", lock.ids().idOf(lock.start()), Lock.digitsOf(lock.target()));
            made = Optional.of(new Level(title, "", Metric.STEPS, OptionalInt.empty(), lock));
            modal.close();
        });
    }

    /** Parses the numbers in a field. On bad input it selects that text, shows an error and returns nothing. */
    private Optional<List<Integer>> numbersIn(JTextComponent field, boolean isSingle) {
        List<Integer> numbers = new ArrayList<>();
        for (Matcher word =
                        Pattern.compile("[0-9]( [0-9]){3}(?![0-9])|[^\\s,;]+").matcher(field.getText());
                word.find(); ) {
            if (!NUMBER.matcher(word.group()).matches() || (isSingle && !numbers.isEmpty())) {
                return showError(field, word.start(), word.end());
            }
            numbers.add(Integer.parseInt(word.group().replace(" ", "")));
        }
        return isSingle && numbers.isEmpty() ? showError(field, 0, 0) : Optional.of(numbers);
    }

    private Optional<List<Integer>> showError(JTextComponent field, int from, int to) {
        field.requestFocusInWindow();
        field.select(from, to);
        error.say(text.get(
                "lockForm.fault",
                field.getAccessibleContext().getAccessibleName(),
                field.getText().substring(from, Math.min(to, from + 20))));
        return Optional.empty();
    }
}
