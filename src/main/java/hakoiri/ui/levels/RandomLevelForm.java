package hakoiri.ui.levels;

import hakoiri.generate.Generator;
import hakoiri.level.Level;
import hakoiri.search.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JProgressBar;

/** The dialog that generates a level of a chosen difficulty. */
public final class RandomLevelForm {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(1);

    private enum Difficulty {
        EASY(12),
        MEDIUM(30),
        HARD(55),
        FIENDISH(85);

        private final int moves;

        Difficulty(int moves) {
            this.moves = moves;
        }
    }

    private final Text text;
    private final ModalDialog modal;
    private final JComboBox<Difficulty> difficulty;
    private final JProgressBar busy = new JProgressBar();
    private final Paragraph status;
    private final BackgroundJob job = new BackgroundJob();
    private Optional<Level> made = Optional.empty();

    public RandomLevelForm(Text text, Dialogs dialogs) {
        this.text = text;
        modal = dialogs.modal("randomLevel");
        status = ThemeColor.QUIET.foreground(new Paragraph(text.get("randomLevel.about"), 340));
        difficulty = Widgets.choice(
                List.of(Difficulty.values()),
                value -> text.get("difficulty." + value.name().toLowerCase(Locale.ROOT), value.moves));
        difficulty.setName("difficulty");
        modal.defaultButton("create", this::make);
        modal.closeButton("cancel");
    }

    public Optional<Level> ask() {
        JPanel form = Widgets.panel("insets 14, wrap, fillx", "[340::, fill]", "");
        form.add(Widgets.labelFor(difficulty, text.get("randomLevel.difficulty")), "split 2, growx 0");
        form.add(difficulty, "growx");
        form.add(status);
        form.add(Widgets.named("busy", text.get("randomLevel.working"), busy));
        busy.setVisible(false);
        modal.show(form);
        job.cancel();
        return made;
    }

    private void make() {
        int seed = ThreadLocalRandom.current().nextInt(1_000_000);
        int moves = Widgets.chosen(difficulty).moves;
        Generator.Request request = new Generator.Request(5, moves > Difficulty.MEDIUM.moves ? 5 : 4, moves, seed);
        SearchControl control = new SearchControl(TIME_LIMIT);
        String title = text.get("random.title", Integer.toString(seed));
        showBusy(true, Phrase.of("randomLevel.working"));
        job.start(
                control,
                () -> Generator.generate(request, title, control),
                outcome -> {
                    made = outcome.found();
                    showBusy(false, Phrase.of("randomLevel.failed"));
                    made.ifPresent(level -> modal.close());
                },
                fault -> showBusy(false, BackgroundJob.describe(fault)));
    }

    private void showBusy(boolean isBusy, Phrase message) {
        busy.setIndeterminate(isBusy);
        busy.setVisible(isBusy);
        status.say(text.get(message));
    }
}
