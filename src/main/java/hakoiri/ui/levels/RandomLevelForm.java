package hakoiri.ui.levels;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.generate.Recipe;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.BackgroundJob;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.kit.ModalDialog;
import hakoiri.ui.kit.Paragraph;
import hakoiri.ui.kit.ThemeColor;
import hakoiri.ui.kit.Widgets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextField;

/** The dialog that generates a level of a chosen kind, difficulty, size and seed. */
public final class RandomLevelForm {
    private final Text text;
    private final ModalDialog modal;
    private final JComboBox<Recipe.Kind> kind;
    private final JComboBox<Recipe.Difficulty> difficulty;
    private final JComboBox<Recipe.Size> size = Widgets.choice(List.of(Recipe.Size.TRADITIONAL), Recipe.Size::label);
    private final JTextField seed = new JTextField();
    private final JProgressBar busy = new JProgressBar();
    private final Paragraph status;
    private final BackgroundJob job = new BackgroundJob();
    private Optional<Map.Entry<Level, Recipe>> made = Optional.empty();

    public RandomLevelForm(Text text, Dialogs dialogs) {
        this.text = text;
        modal = dialogs.modal("randomLevel");
        status = ThemeColor.QUIET.foreground(new Paragraph(text.get("randomLevel.about"), 340));
        status.setName("about");
        kind = Widgets.choice(List.of(Recipe.Kind.values()), value -> text.get(value.phrase()));
        kind.setName("kind");
        kind.addActionListener(event -> offerSizes());
        difficulty = Widgets.choice(List.of(Recipe.Difficulty.values()), this::describe);
        difficulty.setName("difficulty");
        difficulty.addActionListener(event -> offerSizes());
        size.setName("size");
        offerSizes();
        seed.setName("seed");
        seed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text.get("randomLevel.anySeed"));
        modal.defaultButton("create", this::make);
        modal.closeButton("cancel");
    }

    /** Shows the dialog, and passes on the level if one was made. */
    public void ask(BiConsumer<Level, Recipe> open) {
        JPanel form = Widgets.panel("insets 14, wrap 2, fillx", "[][260::, grow, fill]", "");
        form.add(Widgets.labelFor(kind, text.get("randomLevel.kind")));
        form.add(kind);
        form.add(Widgets.labelFor(difficulty, text.get("randomLevel.difficulty")));
        form.add(difficulty);
        form.add(Widgets.labelFor(size, text.get("randomLevel.size")));
        form.add(size);
        form.add(Widgets.labelFor(seed, text.get("randomLevel.seed")));
        form.add(seed);
        form.add(status, "span, growx, w 0:340:");
        form.add(Widgets.named("busy", text.get("randomLevel.working"), busy), "span, growx");
        busy.setVisible(false);
        modal.show(form);
        job.cancel();
        made.ifPresent(result -> open.accept(result.getKey(), result.getValue()));
    }

    private String describe(Recipe.Difficulty value) {
        Recipe.Kind pieces = Widgets.chosen(kind);
        return text.get(
                "randomLevel.length",
                value.phrase(),
                Phrase.of(
                        "unit." + pieces.metric().id() + ".amount",
                        pieces.at(value).length()));
    }

    /** The chosen size stays if it is still on offer. */
    private void offerSizes() {
        Recipe.Size before = Widgets.chosen(size);
        size.removeAllItems();
        Widgets.chosen(kind).at(Widgets.chosen(difficulty)).sizes().forEach(size::addItem);
        size.setSelectedItem(before);
        // Its label depends on the kind.
        difficulty.repaint();
    }

    private void make() {
        String typed = seed.getText().strip();
        if (!typed.matches("[0-9]{0,6}")) {
            job.cancel();
            showBusy(false, Phrase.of("randomLevel.badSeed"));
            seed.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
            seed.requestFocusInWindow();
            return;
        }
        seed.putClientProperty(FlatClientProperties.OUTLINE, null);
        Recipe recipe = new Recipe(
                Widgets.chosen(kind),
                Widgets.chosen(difficulty),
                Widgets.chosen(size),
                typed.isEmpty() ? ThreadLocalRandom.current().nextInt(Recipe.SEEDS) : Integer.parseInt(typed));
        SearchControl control = new SearchControl();

        showBusy(true, Phrase.of("randomLevel.working"));
        job.start(
                control,
                () -> recipe.make(text, control),
                outcome -> {
                    made = outcome.result().map(level -> Map.entry(level, recipe));
                    modal.close();
                },
                fault -> showBusy(false, BackgroundJob.describe(fault)));
    }

    private void showBusy(boolean isBusy, Phrase message) {
        busy.setIndeterminate(isBusy);
        busy.setVisible(isBusy);
        status.say(text.get(message));
    }
}
