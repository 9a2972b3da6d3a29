package hakoiri.ui.levels;

import hakoiri.formats.Entry;
import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.session.LevelOrder;
import hakoiri.ui.session.WindowModel;
import java.util.ArrayList;
import java.util.List;

/** The dialogs that stand between the user and opening a level: the chooser, a question, or an error. */
public final class LevelNavigator {
    private final Text text;
    private final Dialogs dialogs;
    private final WindowModel model;

    public LevelNavigator(Text text, Dialogs dialogs, WindowModel model) {
        this.text = text;
        this.dialogs = dialogs;
        this.model = model;
    }

    /** A level has one game in progress, so a saved game asks before it takes the place of another. */
    public void open(Game saved) {
        if (saved.history().continues(model.store().peek(saved.level()).history())
                || dialogs.ask("inProgress", text.get("inProgress.heading", LevelTitle.of(saved.level())), "replace")
                        .isPresent()) {
            model.store().adopt(saved);
            model.open(saved);
        }
    }

    /** Opens a file's one level, or lets the player choose among its many. A fault leaves the game as it is. */
    public void offer(String name, List<Entry> entries) {
        if (entries.size() > 1) {
            chooseFrom(new LevelOrder.File(Text.plain(name.substring(name.lastIndexOf('/') + 1)), entries), false);
            return;
        }
        try {
            model.open(entries.get(0));
        } catch (InputError error) {
            dialogs.refuse(error);
        }
    }

    /** Offers every level, after the boards of the file that was last opened. */
    public void choose() {
        model.order().file().ifPresentOrElse(file -> chooseFrom(file, true), () -> ask(List.of(), true));
    }

    /** Reading the titles of a big file takes a moment. */
    private void chooseFrom(LevelOrder.File file, boolean withOthers) {
        int openIndex = withOthers ? model.order().indexInFile().orElse(-1) : -1;
        new ReadingDialog(text, dialogs, model, file.name())
                .counting(file.entries().size())
                .start(
                        control -> new LevelChoices(text, dialogs, model).ofFile(file, openIndex, control),
                        outcome -> outcome.result()
                                .ifPresentOrElse(
                                        choices -> ask(choices, withOthers),
                                        () -> model.warn(Phrase.of("limit.memory"))));
    }

    private void ask(List<LevelChoice> ofFile, boolean withOthers) {
        List<LevelChoice> choices = new ArrayList<>(ofFile);
        if (withOthers) {
            LevelChoices sources = new LevelChoices(text, dialogs, model);
            choices.addAll(sources.mine());
            choices.addAll(sources.recent());
            choices.addAll(sources.shipped());
        }
        new LevelChooser(text, dialogs, choices, model.store()).ask().ifPresent(Runnable::run);
    }
}
