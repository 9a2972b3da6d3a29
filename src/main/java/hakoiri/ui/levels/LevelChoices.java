package hakoiri.ui.levels;

import hakoiri.formats.Entry;
import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.level.LevelTitle;
import hakoiri.search.limits.Outcome;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.Library;
import hakoiri.text.InputError;
import hakoiri.text.Text;
import hakoiri.ui.editor.Editor;
import hakoiri.ui.editor.EditorContext;
import hakoiri.ui.editor.LevelEditing;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.session.LevelOrder;
import hakoiri.ui.session.WindowModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists the levels from each source for the chooser, with what can be done to them. */
final class LevelChoices {
    @FunctionalInterface
    private interface Opening {
        void run() throws InputError;
    }

    private final Text text;
    private final Dialogs dialogs;
    private final WindowModel model;

    LevelChoices(Text text, Dialogs dialogs, WindowModel model) {
        this.text = text;
        this.dialogs = dialogs;
        this.model = model;
    }

    /** Reads every board for its title, so a big file takes a moment. It may run on any thread. */
    Outcome<List<LevelChoice>> ofFile(LevelOrder.File file, int openIndex, SearchControl control) {
        LevelChoice.Group group = new LevelChoice.Group(file.name(), text.get("chooser.fileIdea"));
        return control.run(() -> {
            List<LevelChoice> choices = new ArrayList<>();
            for (Entry entry : file.entries()) {
                int index = choices.size();
                control.count(index, index);
                control.checkLimits();
                choices.add(LevelChoice.of(
                        text,
                        group,
                        entry.fallbackTitle(),
                        levelOf(entry),
                        index == openIndex,
                        LevelChoice.Commands.playOnly(refusingFaults(() -> model.open(file, index)))));
            }
            return choices;
        });
    }

    List<LevelChoice> mine() {
        LevelChoice.Group group = new LevelChoice.Group(text.get("chooser.mine"), text.get("chooser.mineIdea"));
        Optional<Path> open = model.order().inLibrary(openLevel()).map(Library.LibraryFile::file);
        return model.store().library().items().stream()
                .map(item -> LevelChoice.of(
                        text,
                        group,
                        item.title(),
                        levelOf(item),
                        open.equals(Optional.of(item.file())),
                        new LevelChoice.Commands(
                                refusingFaults(() -> model.open(item)),
                                Optional.of(() -> edit(item)),
                                Optional.of(over -> askToRemove(item, over)))))
                .toList();
    }

    List<LevelChoice> recent() {
        LevelChoice.Group group = new LevelChoice.Group(text.get("chooser.recent"), text.get("chooser.recentIdea"));
        String open = openLevel().fingerprint();
        return model.recentLevels().stream()
                .map(level -> LevelChoice.of(
                        text,
                        group,
                        level.title(),
                        Optional.of(level),
                        level.fingerprint().equals(open),
                        new LevelChoice.Commands(() -> model.open(level), Optional.empty(), Optional.of(over -> {
                            model.store().recent().remove(level);
                            return true;
                        }))))
                .toList();
    }

    List<LevelChoice> shipped() {
        List<Catalogue.ShippedLevel> catalogue = model.order().catalogue();
        int open = model.order().indexInCatalogue(openLevel());
        List<LevelChoice> choices = new ArrayList<>();
        for (Catalogue.ShippedLevel item : catalogue) {
            String key = "group." + item.group();
            choices.add(LevelChoice.of(
                    text,
                    new LevelChoice.Group(text.get(key), text.get(key + ".idea")),
                    item.name(),
                    Optional.of(item.level()),
                    choices.size() == open,
                    LevelChoice.Commands.playOnly(() -> model.open(item.level()))));
        }
        return choices;
    }

    /** A faulty file opens as text, so that an unfinished level can be finished. */
    private void edit(Library.LibraryFile item) {
        model.level().stop();
        EditorContext context = model.editorContext(text, dialogs, Optional.of(item));
        levelOf(item)
                .map(level -> LevelEditing.edit(level, context))
                .orElseGet(() -> Editor.ofFaulty(item.text(), context).edit())
                .ifPresent(model::open);
    }

    private boolean askToRemove(Library.LibraryFile item, Dialogs over) {
        if (over.ask("removeLevel", text.get("removeLevel.heading", LevelTitle.of(item.title())), "remove")
                .isEmpty()) {
            return false;
        }
        try {
            model.store().library().remove(item);
            return true;
        } catch (IOException trouble) {
            over.cannotWrite(item.file(), trouble);
            return false;
        } catch (InputError changed) {
            over.refuse(changed);
            return false;
        }
    }

    private Runnable refusingFaults(Opening opening) {
        return () -> {
            try {
                opening.run();
            } catch (InputError error) {
                dialogs.refuse(error);
            }
        };
    }

    private Level openLevel() {
        return model.level().board().game().level();
    }

    private static Optional<Level> levelOf(Entry entry) {
        try {
            return Optional.of(entry.read().level());
        } catch (InputError fault) {
            return Optional.empty();
        }
    }

    private static Optional<Level> levelOf(Library.LibraryFile item) {
        try {
            return Optional.of(item.read());
        } catch (InputError fault) {
            return Optional.empty();
        }
    }
}
