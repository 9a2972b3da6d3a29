package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Boards;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.Test;

class LevelsTest extends WindowTest {
    @Test
    void aFirstLevelTeachesAControlAndThePathThenCrossesTheGroups() {
        open("labirinto");
        expectText("banner.tip", "F5 solves the level, and Ctrl+2 shows the search");
        press("PAGE_DOWN");
        expectTitle("Sixteen boards");
        press("PAGE_DOWN");
        expectTitle("The first cart");
        press("PAGE_DOWN");
        expectTitle("Five tiles");
        press("PAGE_UP");
        expectTitle("The first cart");
    }

    @Test
    void theChooserFindsByTypingAndShowsTheBestScore() {
        open("labirinto");
        winByKeyboard();
        press("ctrl+L");
        awaitFocus("find");
        JComponent find = find("find", JComponent.class);
        expect(
                () -> find.getAccessibleContext().getAccessibleDescription(),
                "Labyrinth, Par 11 steps, Best 11, unaided, 3 of 3 stars. First steps");
        robot.enterText("nivel");
        press("DOWN LEFT ENTER");
        expectTitle("Level 5");
    }

    @Test
    void aBoardIsCopiedAndPastedAndItsTitleStaysPlain() throws Exception {
        open("labirinto");
        press("RIGHT ctrl+C");
        expectText("status", "The board was copied as text");
        assertThat((String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .startsWith("title: Labyrinth (mid-game)\n")
                .contains("#.D#.#.S");
        paste("<html><b>Hi\n\ndd ppi\ndd pim\nrriimms\nttoicns\ntooicn");
        expectText("banner", "<html><b>Hi");
        JComponent banner = find("banner", JComponent.class);
        assertThat(read(() -> banner.getClientProperty("html"))).isNull();
    }

    @Test
    void aFaultShowsItsLineAndKeepsTheGame() {
        open("labirinto");
        press("RIGHT");
        paste("####\n#D?S\n####");
        dialog("error");
        expectText("line", "#D?S\n  ^");
        press("ENTER");
        expectSteps(1);
    }

    @Test
    void aJudgeFileLetsThePlayerChooseACase() {
        open("nivel_1");
        press("ctrl+O");
        chooseFile(Boards.resource("wheels/edges.in").toAbsolutePath());
        awaitFocus("find");
        press("DOWN ENTER");
        expectTitle("edges 6");
        awaitFocus("board");
        press("PAGE_UP");
        expectTitle("edges 5");
    }

    @Test
    void aDroppedFileOpens() {
        open("nivel_1");
        Transferable drop = new StringSelection("") {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(Boards.resource("boards/typed/numbers.csv").toFile());
            }
        };
        JComponent content = read(() -> (JComponent) app.frame().getContentPane());
        read(() -> content.getTransferHandler().importData(new TransferHandler.TransferSupport(content, drop)));
        expectTitle("numbers");
    }

    @Test
    void aGameIsSavedToAFileAndOpenedAgain() {
        open("labirinto");
        winByKeyboard();
        press("ctrl+S");
        chooseFile(home.resolve("maze.hakoiri"));
        expectTextWith("status", "Saved as");
        awaitFocus("board");
        press("PAGE_UP ctrl+O");
        chooseFile(home.resolve("maze.hakoiri"));
        expectTitle("✓ Labyrinth");
        awaitFocus("board");
        press("ctrl+Z");
        expectSteps(10);
    }

    @Test
    void aRandomLevelHasTheChosenDifficulty() {
        open("nivel_1");
        press("ctrl+shift+N");
        dialog("randomLevel");
        click("create");
        expectText("par", "Par 12 moves");
    }

    @Test
    void pastedProseIsCalledNoBoard() {
        open("nivel_1");
        paste("Dear Ana,\n\nThe class is on Monday, in room 12.\nBring your work.\n\nThanks,\nBob");
        dialog("error");
        expectTextWith("message", "This is not a board");
    }
}
