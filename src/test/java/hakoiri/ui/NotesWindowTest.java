package hakoiri.ui;

import hakoiri.formats.LevelImporter;
import hakoiri.text.InputError;
import java.util.List;
import org.junit.jupiter.api.Test;

class NotesWindowTest extends WindowTest {
    private static final String BOARD = "D..\n...S\n...\n \n";
    private static final String NOTE = "the blanks below the grid are not a row";

    @Test
    void theNotesOfALevelFromTheCommandLineStayUntilTheyAreDismissed() throws InputError {
        open(new StartupTarget.One(LevelImporter.read("b.txt", BOARD).get(0)), "en_US");
        press("RIGHT");
        expectText("steps", "Steps 1");
        expectTextWith("notice", NOTE);
        click("dismiss");
        expect(() -> app.model().notices(), List.of());
    }

    @Test
    void theNotesGoWithTheirLevel() {
        open("labirinto");
        paste(BOARD);
        expectTextWith("notice", NOTE);
        paste("title: Clean\n####\n#D.S\n####\n");
        expectTitle("Clean");
        expect(() -> app.model().notices(), List.of());
    }
}
