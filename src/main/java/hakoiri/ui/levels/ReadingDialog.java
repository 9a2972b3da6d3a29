package hakoiri.ui.levels;

import hakoiri.search.limits.SearchControl;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.session.WindowModel;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Reads a file in the background. If that takes more than a moment, a dialog shows how far it is, and can stop it. */
final class ReadingDialog {
    private static final int TICK_MILLIS = 250;

    private final Text text;
    private final Dialogs dialogs;
    private final WindowModel model;
    private final String name;
    private final BackgroundJob job;
    private final SearchControl control = new SearchControl();
    private final JProgressBar bar = new JProgressBar();
    private final Timer ticks = new Timer(TICK_MILLIS, event -> tick());
    private @Nullable ModalDialog modal;
    private Runnable afterClosing = () -> {};

    ReadingDialog(Text text, Dialogs dialogs, WindowModel model, String name) {
        this.text = text;
        this.dialogs = dialogs;
        this.model = model;
        this.name = name;
        job = model.level().reading();
        bar.setIndeterminate(true);
    }

    /** Makes the bar count boards, which the work reports as its control's {@code stored}. */
    ReadingDialog counting(int boards) {
        bar.setIndeterminate(false);
        bar.setMaximum(boards);
        bar.setStringPainted(true);
        return this;
    }

    /** The result is passed on when the dialog has gone, and not at all if the reading was stopped. */
    <T> void start(Function<SearchControl, T> work, Consumer<T> done) {
        job.start(
                control,
                () -> work.apply(control),
                result -> finish(() -> done.accept(result)),
                fault -> finish(() -> model.warn(BackgroundJob.describe(fault))));
        ticks.start();
    }

    private void tick() {
        if (!job.isRunning(control)) {
            finish(() -> {});
            return;
        }
        bar.setValue((int) control.progress().stored());
        bar.setString(text.get("chooser.progress", bar.getValue(), bar.getMaximum()));
        if (modal == null) {
            // A timer waits for its listener, and showing the dialog returns only when it is closed.
            SwingUtilities.invokeLater(this::show);
        }
    }

    private void show() {
        if (modal != null || !job.isRunning(control)) {
            return;
        }
        modal = dialogs.modal("reading");
        modal.closeButton("cancel");
        String heading = text.get("reading.heading", name);
        JPanel content = Widgets.panel("insets 16, wrap", "[360!, fill]", "");
        content.add(new Paragraph(heading, 360));
        content.add(Widgets.named("progress", heading, bar));
        modal.show(content);
        ticks.stop();
        if (job.isRunning(control)) {
            job.cancel();
        }
        afterClosing.run();
    }

    private void finish(Runnable next) {
        ticks.stop();
        if (modal == null) {
            next.run();
        } else {
            afterClosing = next;
            modal.close();
        }
    }
}
