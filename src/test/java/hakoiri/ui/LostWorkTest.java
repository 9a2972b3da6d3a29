package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.LockHolder;
import hakoiri.testing.Pipes;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class LostWorkTest extends WindowTest {
    private List<String> drafts() {
        File[] files = home.resolve(".local/state/hakoiri/drafts").toFile().listFiles();
        return Stream.of(Objects.requireNonNullElse(files, new File[0]))
                .map(File::getName)
                .filter(name -> !name.startsWith("."))
                .toList();
    }

    private void drawInEditor() {
        open("nivel_1");
        press("ctrl+N");
        awaitFocus("canvas");
        press("SPACE");
        expectTextWith("notation", "#IDD.#");
    }

    /** Ends the run without a question, as a logout does, and starts another. */
    private void restart() {
        GuiActionRunner.execute(app::close);
        app = read(
                () -> new App(new StartupTarget.Last(), Map.of("HOME", home.toString()), Optional.empty(), () -> {}));
        dialog("draft");
    }

    @Test
    void anUnsavedLevelIsOfferedAtEachStartUntilItIsSaved() {
        drawInEditor();
        restart();
        press("ESCAPE");
        awaitFocus("board");
        restart();
        press("ENTER");
        awaitFocus("canvas");
        expectTextWith("notation", "#IDD.#");
        press("ESCAPE");
        dialog("unsaved").button("save").click();
        expectTitle("My level");
        expect(this::drafts, List.of());
    }

    @Test
    void aRecoveredDraftReplacesTheLevelThatItWasADraftOf() {
        drawInEditor();
        press("ctrl+S");
        expectTextWith("advice", "my_level.txt");
        typeInEditor("later");
        restart();
        press("ENTER");
        awaitFocus("canvas");
        press("ESCAPE");
        dialog("unsaved").button("save").click();
        expectTitle("My level");
        assertThat(app.model().store().library().items())
                .singleElement()
                .matches(item -> item.text().contains("later"));
    }

    @Test
    void aDiscardedDraftIsGone() {
        drawInEditor();
        expect(() -> drafts().size(), 1);
        press("ESCAPE");
        dialog("unsaved").button("discard").click();
        expect(this::drafts, List.of());
        GuiActionRunner.execute(app::close);
        drawInEditor();
        restart();
        click("discard");
        expect(this::drafts, List.of());
    }

    @Test
    void quittingAsksWhileMovesCannotBeWritten() throws IOException {
        Path obstacle = Files.createDirectories(home.resolve(".local/state/hakoiri/games/.lock"));
        open("labirinto");
        press("RIGHT ctrl+Q");
        dialog("unwrittenWork");
        press("ESCAPE");
        awaitFocus("board");
        press("ctrl+Q");
        dialog("unwrittenWork");
        Files.delete(obstacle);
        press("ENTER");
        expect(app.frame()::isDisplayable, false);
        open("labirinto");
        expectSteps(1);
        Files.delete(obstacle);
        Files.createDirectory(obstacle);
        press("DOWN ctrl+Q");
        dialog("unwrittenWork").button("quitAnyway").click();
        expect(app.frame()::isDisplayable, false);
    }

    /** Opening a pipe for writing blocks until it has a reader, so a pipe as the lock file stands for a slow disk. */
    private Path stallLibrary() throws IOException, InterruptedException {
        return Pipes.create(Files.createDirectories(home.resolve(".local/share/hakoiri/levels"))
                .resolve(".lock"));
    }

    private void typeInEditor(String comment) {
        JTextComponent notation = find("notation", JTextComponent.class);
        GuiActionRunner.execute(() -> notation.setText("; " + comment + "\n" + notation.getText()));
    }

    @Test
    void anEditMadeDuringASaveIsStillUnsaved() throws Exception {
        Path lock = stallLibrary();
        drawInEditor();
        press("ctrl+S");
        robot.waitForIdle();
        typeInEditor("later");
        press("ESCAPE");
        Pipes.read(lock);
        dialog("unsaved");
        assertThat(app.model().store().library().items())
                .singleElement()
                .matches(item -> !item.text().contains("later"));
        expect(() -> drafts().size(), 1);
    }

    @Test
    void savesInARowMakeOneLevelAndClosingWaitsForTheLast() throws Exception {
        Path lock = stallLibrary();
        drawInEditor();
        JDialog editor = find("editor", JDialog.class);
        press("ctrl+S");
        robot.waitForIdle();
        typeInEditor("later");
        press("ctrl+S ESCAPE");
        robot.waitForIdle();
        assertThat(read(editor::isShowing)).isTrue();
        RandomAccessFile reader = new RandomAccessFile(lock.toFile(), "rw");
        try (reader) {
            expect(editor::isShowing, false);
        }
        assertThat(app.model().store().library().items())
                .singleElement()
                .matches(item -> item.text().contains("later"));
        expect(this::drafts, List.of());
    }

    @Test
    void aSaveThatFailsOnClosingKeepsTheEditorAndItsDraft() throws IOException {
        Files.createDirectories(home.resolve(".local/share/hakoiri/levels/.lock"));
        drawInEditor();
        press("ESCAPE");
        dialog("unsaved").button("save").click();
        dialog("unwritten").button("ok").click();
        awaitFocus("canvas");
        expect(() -> drafts().size(), 1);
    }

    @Test
    void theEditorDoesNotWaitForALockThatAnotherProcessHolds() throws IOException {
        drawInEditor();
        LockHolder other = new LockHolder(home.resolve(".local/share/hakoiri/levels"));
        try (other) {
            press("ctrl+S");
            dialog("unwritten");
            expectTextWith("message", "another program has locked");
        }
        click("ok");
        awaitFocus("canvas");
        press("ctrl+S");
        expect(() -> app.model().store().library().items().size(), 1);
    }
}
