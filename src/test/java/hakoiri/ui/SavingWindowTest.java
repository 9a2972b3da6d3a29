package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.store.GameFile;
import hakoiri.testing.Pipes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SavingWindowTest extends WindowTest {
    @Test
    void playGoesOnWhileAGameIsSavedAndTheFileHasTheGameAsItWas() throws Exception {
        Path pipe = Pipes.create(home.resolve("game.hakoiri"));
        open("labirinto");
        press("RIGHT");
        expectSteps(1);
        String game =
                read(() -> GameFile.write(app.model().level().board().game().history()));
        menu("saveGame");
        chooseFile(pipe);
        dialog("overwrite").button("replace").click();
        expectTextWith("status", "Saving");
        awaitFocus("board");
        press("DOWN");
        expectSteps(2);
        assertThat(Pipes.read(pipe).get(1, TimeUnit.MINUTES)).isEqualTo(game);
        expectTextWith("status", "Saved as");
    }

    @Test
    void savingAGameIntoAPipeThatNobodyReadsEndsInAMessage() throws IOException, InterruptedException {
        Path pipe = Pipes.create(home.resolve("game.hakoiri"));
        open("nivel_1");
        menu("saveGame");
        chooseFile(pipe);
        dialog("overwrite").button("replace").click();
        dialog("unwritten");
        expectTextWith("message", "no program is reading from it");
        click("ok");
        assertThat(Pipes.isPipe(pipe)).isTrue();
    }
}
