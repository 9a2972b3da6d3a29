package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.formats.LevelImporter;
import hakoiri.generate.Recipe;
import hakoiri.level.Level;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import hakoiri.text.InputError;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class LibraryWindowTest extends WindowTest {
    private Path file(String name) {
        return home.resolve(".local/share/hakoiri/levels").resolve(name);
    }

    private void keep(String name, String text) throws IOException {
        Files.createDirectories(file(""));
        Files.writeString(file(name), text);
    }

    private void search(String words) {
        awaitFocus("board");
        press("ctrl+L");
        awaitFocus("find");
        robot.enterText(words);
    }

    private void saveAndCloseEditor() {
        press("ctrl+S");
        JDialog editor = find("editor", JDialog.class);
        expect(() -> editor.getTitle().startsWith("*"), false);
        press("ESCAPE");
        awaitFocus("board");
    }

    private List<String> libraryFiles() {
        return read(() -> app.model().store().library().items().stream()
                .map(item -> item.file().getFileName().toString())
                .toList());
    }

    @Test
    void theEditorSavesToMyLevelsAndReplacesOnlyTheLevelThatItEdits() {
        open("nivel_1");
        for (int i = 0; i < 2; i++) {
            press("ctrl+N");
            awaitFocus("canvas");
            press(i == 0 ? "SPACE" : "DOWN SPACE");
            saveAndCloseEditor();
        }
        press("ctrl+E");
        awaitFocus("canvas");
        press("SPACE");
        saveAndCloseEditor();
        assertThat(libraryFiles()).containsExactly("my_level.txt", "my_level_2.txt");
        assertThat(file("my_level.txt")).content().contains("#IDD.#\n#.DD.#");
        assertThat(file("my_level_2.txt")).content().contains("#IDD.#\n#IDD.#");
        assertThat(read(app.model()::recentLevels)).isEmpty();
    }

    @Test
    void theCommentsOfAnOpenedFileAreSavedAndEditedAgain() throws InputError {
        String text = "; For Ana\ntitle: Mine\n\n#####\n; The only row\n#.D.S\n#####\n";
        open(new StartupTarget.One(LevelImporter.read("mine.txt", text).get(0)), "en_US");
        press("ctrl+E");
        awaitFocus("canvas");
        expectText("notation", text);
        press("SPACE");
        expectText("notation", text.replace("#.D", "#ID"));
        saveAndCloseEditor();
        assertThat(file("mine.txt")).content().startsWith("; For Ana\n").contains("; The only row\n#ID.S\n");
        GuiActionRunner.execute(app::close);

        open(new StartupTarget.Last(), "en_US");
        press("ctrl+E");
        awaitFocus("canvas");
        expectText("notation", text.replace("#.D", "#ID"));
    }

    @Test
    void nextStaysInMyLevelsAndPassesOverAFaultyFile() throws IOException {
        keep("a.txt", "title: Alpha\n\n#####\n#D..S\n#..##\n#####\n");
        keep("b.txt", "#####\n#D?.S\n#####\n");
        keep("c.txt", "title: Gamma\n\n#####\n#D.#S\n#...S\n#####\n");
        open("nivel_1");
        search("alpha");
        expectText("progress.My levels", "0 of 2");
        press("ENTER");
        expectTitle("Alpha");
        awaitFocus("board");
        press("PAGE_DOWN");
        expectTitle("Gamma");
        press("PAGE_DOWN");
        expectTextWith("status", "last level");
        search("b.txt");
        press("ENTER");
        dialog("error");
        expectText("line", "#D?.S\n  ^");
    }

    @Test
    void anUnfinishedLevelIsFinishedFromTheChooser() throws IOException {
        keep("draft.txt", "title: Draft\n\n#####\n#D..#\n#..##\n#####\n");
        open("nivel_1");
        search("draft");
        press("ctrl+E");
        awaitFocus("canvas");
        expectTextWith("notation", "#D..#");
        dialog("editor").textBox("notation").setText("title: Done\n\n#####\n#D.#S\n#...S\n#####\n");
        saveAndCloseEditor();
        expectTitle("Done");
        assertThat(libraryFiles()).containsExactly("draft.txt");
    }

    @Test
    void removingFromMyLevelsAsksFirst() throws IOException {
        keep("a.txt", "title: Alpha\n\n#####\n#D..S\n#####\n");
        open("nivel_1");
        search("alpha");
        press("alt+R");
        dialog("removeLevel");
        press("ESCAPE");
        awaitFocus("find");
        assertThat(file("a.txt")).exists();
        press("alt+R");
        dialog("removeLevel");
        press("ENTER");
        expect(() -> Files.exists(file("a.txt")), false);
    }

    @Test
    void aPastedGameSurvivesPageDownAndARestartUntilItIsRemoved() {
        open("nivel_1");
        paste("title: Borrowed\n\n######\n#D...#\n#....#\n####S#");
        expectTitle("Borrowed");
        press("RIGHT PAGE_DOWN");
        expectSteps(0);
        GuiActionRunner.execute(app::close);
        open("nivel_2");
        search("recent");
        press("ENTER");
        expectTitle("Borrowed");
        expectSteps(1);
        search("recent");
        press("alt+R");
        expect(() -> app.model().recentLevels().size(), 0);
    }

    @Test
    void aRandomLevelTakesASizeAndASeedAndNextMakesAnother() {
        open("nivel_1");
        press("ctrl+shift+N");
        DialogFixture form = dialog("randomLevel");
        form.comboBox("size").selectItem(0);
        form.textBox("seed").enterText("4x");
        click("create");
        expectTextWith("about", "whole number");
        form.textBox("seed").setText("41");
        click("create");
        expectTitle("Random 41 (Blocks, Easy, 4×4)");
        awaitFocus("board");
        winByKeyboard();
        press("ENTER");
        expectTitle("Random 42 (Blocks, Easy, 4×4)");
        Level expected = new Recipe(Recipe.Kind.BLOCKS, Recipe.Difficulty.EASY, Recipe.Size.TINY, 42)
                .make(Boards.ENGLISH, new SearchControl())
                .result()
                .orElseThrow();
        expect(() -> app.model().level().board().game().level().fingerprint(), expected.fingerprint());
        press("PAGE_UP");
        expectTitle("Random 41 (Blocks, Easy, 4×4)");
        search("random");
        expectText("progress.Recent", "1 of 2");
    }

    @Test
    void escapeStopsTheRandomLevelThatNextIsMaking() {
        open("nivel_1");
        Recipe recipe = new Recipe(Recipe.Kind.BLOCKS, Recipe.Difficulty.EASY, Recipe.Size.TINY, 41);
        Level first = recipe.make(Boards.ENGLISH, new SearchControl()).result().orElseThrow();
        GuiActionRunner.execute(() -> app.model().open(first, recipe));
        awaitFocus("board");
        // Both keys are handled in one event, so the level cannot arrive between them.
        GuiActionRunner.execute(() -> {
            for (int key : List.of(KeyEvent.VK_PAGE_DOWN, KeyEvent.VK_ESCAPE)) {
                assertThat(SwingUtilities.processKeyBindings(new KeyEvent(
                                app.frame().getRootPane(), KeyEvent.KEY_PRESSED, 1, 0, key, KeyEvent.CHAR_UNDEFINED)))
                        .as(KeyEvent.getKeyText(key))
                        .isTrue();
            }
            assertThat(app.model().level().canStop()).isFalse();
            assertThat(app.model().level().board().message().key()).isEqualTo("randomLevel.stopped");
        });
        expectTitle("Random 41 (Blocks, Easy, 4×4)");
        press("PAGE_DOWN");
        expectTitle("Random 42 (Blocks, Easy, 4×4)");
    }

    @Test
    void anExactTitleComesBeforeOneOfMyLevelsThatHasItsWords() throws IOException {
        keep("a.txt", "title: Take 1\n\n#####\n#D..S\n#####\n");
        keep("b.txt", "title: Level 12\n\n######\n#D...S\n######\n");
        open("nivel_2");
        search("level 1");
        press("ENTER");
        expectTitle("Level 1");
        search("level 1");
        press("RIGHT ENTER");
        expectTitle("Level 12");
    }

    @Test
    void theChooserMarksAGameInProgress() {
        open("labirinto");
        press("RIGHT PAGE_UP");
        expectTitle("Level 6");
        search("labyrinth");
        JComponent find = find("find", JComponent.class);
        expect(
                () -> find.getAccessibleContext().getAccessibleDescription(),
                "Labyrinth, Par 11 steps, In progress: 1. First steps");
    }

    @Test
    void aRandomLevelMayBeOfTiles() {
        open("nivel_1");
        press("ctrl+shift+N");
        DialogFixture form = dialog("randomLevel");
        form.comboBox("kind").selectItem("Tiles");
        form.comboBox("difficulty").requireSelection("Easy: about 10 steps");
        form.comboBox("size").selectItem("3×3");
        form.textBox("seed").setText("5");
        click("create");
        expectTitle("Random 5 (Tiles, Easy, 3×3)");
        awaitFocus("board");
        press("PAGE_DOWN");
        expectTitle("Random 6 (Tiles, Easy, 3×3)");
    }
}
