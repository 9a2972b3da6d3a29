package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.play.Game;
import hakoiri.testing.Boards;
import hakoiri.testing.UncaughtExceptions;
import java.util.List;
import java.util.Random;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class StaleStateTest extends WindowTest {
    @Test
    void theCountOfMovesLeftFollowsTheLevel() {
        open("nivel_1");
        press("ctrl+M");
        expectText("left", "4 to go");
        press("PAGE_DOWN");
        expectTitle("Level 2");
        expectText("left", "5 to go");
    }

    @Test
    void anotherLanguageKeepsTheSearchThePaneAndTheOpenFile() {
        open("nivel_1");
        paste("title: One\n#####\n#D..S\n#####\n\ntitle: Two\n#####\n#.D.S\n#####\n");
        awaitFocus("find");
        press("ENTER");
        expectTitle("One");
        awaitFocus("board");
        press("F5");
        expectText("headline", "Shortest solution: 1 move");
        menu("language.pt-BR");
        expectTextWith("headline", "1 jogada");
        awaitFocus("board");
        press("PAGE_DOWN");
        expectTitle("Two");
    }

    @Test
    void aFaultIsShownAndQuittingStillSavesWhileAViewThrows() {
        open("labirinto");
        press("RIGHT");
        expectSteps(1);
        GuiActionRunner.execute(() -> app.model().level().changed.then(() -> {
            throw new IllegalStateException("a broken view");
        }));
        press("DOWN");
        app.report(UncaughtExceptions.expect());
        expectTextWith("notice", "a broken view");
        assertThat(UncaughtExceptions.expect()).hasMessage("a broken view");
        press("ctrl+Q");
        expect(app.frame()::isDisplayable, false);
        open(new StartupTarget.Last(), "en_US");
        expectSteps(2);
    }

    @Test
    void randomKeysLeaveAWindowThatStillPlays() {
        List<String> keys = List.of(
                ("UP DOWN LEFT RIGHT TAB ctrl+Z ctrl+Y ctrl+R ctrl+H ctrl+M F5 shift+F5 F7 F8 SPACE ESCAPE F9 F6"
                                + " ctrl+1 ctrl+2 ctrl+3 ctrl+G ctrl+B ctrl+ENTER ctrl+RIGHT PAGE_UP PAGE_DOWN")
                        .split(" "));
        open("nivel_3");
        Random random = new Random(3);
        for (int i = 0; i < 150; i++) {
            press(keys.get(random.nextInt(keys.size())));
        }
        GuiActionRunner.execute(() -> app.model().open(new Game(Boards.shipped("nivel_1"))));
        awaitFocus("board");
        winByKeyboard();
        expectTitle("✓ Level 1");
    }
}
