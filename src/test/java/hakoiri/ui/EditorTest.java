package hakoiri.ui;

import hakoiri.testing.Boards;
import hakoiri.ui.editor.Editor;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JTextComponentFixture;
import org.junit.jupiter.api.Test;

class EditorTest extends WindowTest {
    private void openEditor() {
        open("nivel_1");
        press("ctrl+N");
        awaitFocus("canvas");
    }

    @Test
    void aLevelIsDrawnSavedReopenedAndWon() {
        openEditor();
        drag(find("canvas", JComponent.class), Editor.blank(Boards.ENGLISH).puzzle(), 2, 1, 2, 2, 3, 2);
        press("LEFT LEFT 4 SPACE DOWN 1 SPACE RIGHT shift+RIGHT");
        expectTextWith("notation", "#.DD.#\n#.AA.#\n##.A.#\n#IBB.#\n");
        press("ctrl+Z");
        expectTextWith("notation", "#I...#");
        press("4 SPACE");
        expectTextWith("solvability", "No solution");
        press("DELETE");
        expectTextWith("solvability", "Solvable in");
        dialog("editor").textBox("title").deleteText().enterText("Mine too");
        press("ctrl+shift+S");
        chooseFile(home.resolve("mine.txt"));
        dialog("editor");
        press("ESCAPE");
        awaitFocus("board");
        press("PAGE_DOWN ctrl+O");
        chooseFile(home.resolve("mine.txt"));
        expectTitle("Mine too");
        awaitFocus("board");
        winByKeyboard();
        expectText("resultDetail", "Right on par, unaided");
    }

    @Test
    void theNotationDrivesThePictureAndTheLevelCanBeTried() {
        openEditor();
        JTextComponentFixture notation = dialog("editor").textBox("notation");
        notation.setText("#####\n#D?.S\n#####");
        expectTextWith("solvability", "Line 2, column 3: ");
        notation.setText("#####\n#D..S\n#####");
        expectText("solvability", "Solvable in 1 move");
        press("F5");
        awaitFocus("board");
        press("RIGHT RIGHT");
        expectTextWith("advice", "Solved in 1 move");
        press("F5");
        awaitFocus("canvas");
        expectText("notation", "#####\n#D..S\n#####");
        press("F5");
        awaitFocus("board");
        expectTextWith("advice", "Testing: 0 moves");
    }

    @Test
    void notationThatDoesNotParseLocksTheOtherControlsAndSaysWhy() {
        openEditor();
        DialogFixture editor = dialog("editor");
        editor.textBox("notation").setText("#####\n#D?.S\n#####");
        expectTextWith("advice", "locked");
        editor.textBox("title").requireDisabled();
        editor.spinner("rows").requireDisabled();
        editor.spinner("columns").requireDisabled();
        click("canvas");
        awaitFocus("canvas");
        press("SPACE DELETE");
        expectText("notation", "#####\n#D?.S\n#####");
        editor.textBox("notation").setText("#####\n#D..S\n#####");
        editor.textBox("title").requireEnabled().setText("Mine");
        expectText("notation", "title: Mine\n\n#####\n#D..S\n#####\n");
    }

    @Test
    void theShortestSolutionsAreCountedAfterEachEdit() {
        openEditor();
        JTextComponentFixture notation = dialog("editor").textBox("notation");
        notation.setText("#####\n#.#.#\nSIDIS\n#####");
        expectText(
                "solutions", "Number of shortest solutions: 2  ·  Never need to move: I₁  ·  Could stay instead: I₂");
        notation.setText("####\n#DAS\n####");
        expectText("solvability", "No solution");
        expectText("solutions", " ");
    }

    @Test
    void makeHardestMovesThePiecesAndCanBeUndone() {
        open("hakoiri_musume");
        press("ctrl+E");
        awaitFocus("canvas");
        expectTextWith("solutions", "solutions: 256");
        click("makeHardest");
        expectText("solvability", "Solvable in 93 moves");
        expectTextWith("advice", "as far from a win as they can get: 93 moves");
        press("F6");
        expectTextWith("advice", "already the hardest");
        press("ctrl+Z");
        expectText("solvability", "Solvable in 81 moves");
        dialog("editor").button("undo").requireDisabled();
    }

    @Test
    void makeHardestSaysWhenThereIsNoSolution() {
        openEditor();
        dialog("editor").textBox("notation").setText("#####\n#D.AS\n#####");
        click("makeHardest");
        expectTextWith("advice", "Nothing was moved");
        expectText("notation", "#####\n#D.AS\n#####");
    }

    @Test
    void escEndsATestAndCloseClosesAtOnce() {
        open("nivel_1");
        press("ctrl+E");
        awaitFocus("canvas");
        expectText("title", "Level 1");
        JDialog editor = find("editor", JDialog.class);
        press("F5");
        awaitFocus("board");
        press("ESCAPE");
        awaitFocus("canvas");
        press("F5");
        awaitFocus("board");
        dialog("editor").button("close").click();
        expect(editor::isShowing, false);
    }

    @Test
    void closingAsksBeforeLosingWork() {
        openEditor();
        press("SPACE ESCAPE");
        dialog("unsaved");
        press("ESCAPE");
        awaitFocus("canvas");
        expectTextWith("notation", "#IDD.#");
        press("ESCAPE");
        dialog("unsaved");
        click("discard");
        awaitFocus("board");
        expectTitle("Level 1");
    }

    @Test
    void savingSaysWhereTheLevelWentUntilTheNextEdit() {
        openEditor();
        press("SPACE ctrl+S");
        expectText("advice", "Saved in My levels, as " + home.resolve(".local/share/hakoiri/levels/my_level.txt"));
        press("DOWN SPACE");
        expectTextWith("advice", "By keyboard");
        press("ctrl+shift+S");
        chooseFile(home.resolve("mine.txt"));
        expectText("advice", "Saved as " + home.resolve("mine.txt"));
    }

    @Test
    void testPlayHasHintsAndPlaysTheSolutionOrSaysThatThereIsNone() {
        openEditor();
        JTextComponentFixture notation = dialog("editor").textBox("notation");
        notation.setText("#####\n#DA.S\n##.##\n#####");
        press("F5");
        awaitFocus("board");
        press("ctrl+H");
        expectTextWith("advice", "Hint: Piece A down");
        press("ctrl+H");
        expectTextWith("advice", "Testing: 1 move");
        press("SPACE");
        expectTextWith("advice", "Solved in 2 moves");
        notation.setText("#####\n#DA.S\n#####");
        press("F5");
        awaitFocus("board");
        click("testSolution");
        expectTextWith("advice", "No solution");
        expect(find("testSolution", JButton.class)::getText, "Solution");
    }
}
