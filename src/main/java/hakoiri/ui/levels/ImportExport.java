package hakoiri.ui.levels;

import hakoiri.answers.Checker;
import hakoiri.answers.input.HandIn;
import hakoiri.answers.judge.AnswerVerdict;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelTitle;
import hakoiri.level.LevelWriter;
import hakoiri.play.Game;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.search.limits.SearchControl;
import hakoiri.store.AtomicFile;
import hakoiri.store.GameFile;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.session.WindowModel;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;

/** Levels, games and answers coming in and going out: by file, by the clipboard, and by a drop on the window. */
public final class ImportExport {

    @FunctionalInterface
    private interface TextSupplier {
        HandIn read() throws IOException, InputError;
    }

    /** Finds out what a file holds, and returns what the window should do with it. */
    @FunctionalInterface
    private interface FileInterpreter {
        Runnable of(HandIn file, SearchControl control) throws IOException, InputError;
    }

    private final Text text;
    private final Dialogs dialogs;
    private final WindowModel model;
    private final BoardModel board;
    private final LevelNavigator navigator;

    public ImportExport(Text text, Dialogs dialogs, WindowModel model, LevelNavigator navigator) {
        this.text = text;
        this.dialogs = dialogs;
        this.model = model;
        board = model.level().board();
        this.navigator = navigator;
    }

    public void askToOpen() {
        dialogs.askToOpen().ifPresent(this::open);
    }

    public void askForLog() {
        LogImport logs = new LogImport(model, dialogs);
        dialogs.askToOpen()
                .ifPresent(file -> read(file.toString(), () -> HandIn.of(file.toString(), file), logs::audit));
    }

    private void open(Path file) {
        open(file.toString(), () -> HandIn.of(file.toString(), file));
    }

    private void open(String name, TextSupplier source) {
        Entry.Reading level = model.level()
                .asRead()
                .orElseGet(() -> new Entry.Reading(board.game().level(), List.of()));
        Metric metric = model.level().search().chosenMetric();
        LogImport logs = new LogImport(model, dialogs);
        boolean isInSolver = model.pane().isInSolver();
        read(name, source, (file, control) -> {
            Checker checker = new Checker(level, metric, control);
            return checker.isSearchLog(file, isInSolver) ? logs.audit(file, control) : understand(file, checker);
        });
    }

    /** A file may be slow to read or to split into boards, and an answer to judge, so all that is done in the background. */
    private void read(String name, TextSupplier source, FileInterpreter reading) {
        new ReadingDialog(text, dialogs, model, shortName(name))
                .<Runnable>start(
                        control -> {
                            try {
                                return reading.of(source.read(), control);
                            } catch (InputError error) {
                                return () -> dialogs.refuse(error);
                            } catch (IOException trouble) {
                                return () -> dialogs.refuse(LevelImporter.unreadable(name, trouble));
                            }
                        },
                        Runnable::run);
    }

    private Runnable understand(HandIn file, Checker checker) throws IOException, InputError {
        String name = file.name();
        String content = file.text();
        if (GameFile.holdsGame(content)) {
            Game saved = GameFile.read(name, content);
            return () -> navigator.open(saved);
        }
        Optional<AnswerVerdict> verdict = checker.checkIfAnswer(file, () -> opensAsLevel(name, content));
        if (verdict.isPresent()) {
            return () -> review(name, verdict.get());
        }
        List<Entry> entries = LevelImporter.read(name, content);
        return () -> navigator.offer(name, entries);
    }

    private static String shortName(String name) {
        return Text.plain(name.substring(name.lastIndexOf('/') + 1));
    }

    private static boolean opensAsLevel(String name, String content) {
        try {
            LevelImporter.first(name, content);
            return true;
        } catch (InputError refused) {
            return false;
        }
    }

    private void review(String name, AnswerVerdict verdict) {
        if (verdict.status() == AnswerVerdict.Status.UNREADABLE) {
            dialogs.refuse(new InputError(
                    new InputError.Place(name, verdict.line(), 1, ""),
                    verdict.reason().orElseThrow()));
        } else {
            model.replayAnswer(shortName(name), verdict);
        }
    }

    public void saveGame() {
        dialogs.askToSave(text.get(LevelTitle.of(board.game().level())), ".hakoiri")
                .ifPresent(file -> {
                    String game = GameFile.write(board.game().history());
                    AtomicFile.Content content = out -> out.write(game);
                    board.say(Phrase.of("said.saving", file.toString()));
                    model.exports().write(file, content.encoded(), trouble -> reportSave(file, trouble));
                });
    }

    /** Another level may be open by the time that the file is written. */
    private void reportSave(Path file, Optional<Phrase> trouble) {
        model.level()
                .board()
                .say(trouble.map(reason -> Phrase.of("export.failed", file.toString(), reason))
                        .orElse(Phrase.of("said.saved", file.toString())));
        trouble.ifPresent(reason -> dialogs.cannotWrite(file, reason));
    }

    /** Copies the board that is on show, which may be one from the tree. */
    public void copy() {
        Position shown = board.positionOnShow();
        clipboard().setContents(new StringSelection(LevelWriter.write(titledFor(shown), shown)), null);
        board.say(Phrase.of("said.copied"));
    }

    /** Another position is another puzzle, and must not pass for the level itself. */
    private Level titledFor(Position shown) {
        Level level = board.game().level();
        boolean isMarked = level.title().endsWith(text.get("copied.title", ""));
        return isMarked || shown.equals(level.puzzle().start())
                ? level
                : level.withTitle(text.get("copied.title", LevelTitle.of(level)));
    }

    public void paste() {
        Transferable contents = clipboard().getContents(null);
        if (contents == null || !take(contents)) {
            board.say(Phrase.of("said.nothingToPaste"));
        }
    }

    public TransferHandler dropHandler() {
        return new TransferHandler() {
            private static final long serialVersionUID = 1;

            @Override
            public boolean canImport(TransferSupport drop) {
                boolean isReadable = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
                if (isReadable && drop.isDrop()) {
                    // A move would let the file manager delete the file.
                    drop.setDropAction((drop.getSourceDropActions() & COPY) != 0 ? COPY : drop.getDropAction());
                    return drop.getDropAction() != MOVE;
                }
                return isReadable;
            }

            @Override
            public boolean importData(TransferSupport drop) {
                return take(drop.getTransferable());
            }
        };
    }

    /** Opens it a moment later, so that a dialog does not hold up the program that it came from. */
    private boolean take(Transferable contents) {
        try {
            if (contents.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && contents.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()) {
                SwingUtilities.invokeLater(() -> open(((File) files.get(0)).toPath()));
            } else {
                String pasted = (String) contents.getTransferData(DataFlavor.stringFlavor);
                SwingUtilities.invokeLater(() -> open(text.get("pasted"), () -> HandIn.of(text.get("pasted"), pasted)));
            }
            return true;
        } catch (UnsupportedFlavorException | IOException notText) {
            return false;
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
