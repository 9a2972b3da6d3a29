package hakoiri.ui;

import hakoiri.formats.LevelImporter;
import hakoiri.testing.Boards;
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
        expectSteps(1);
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

    @Test
    void theNoteAboutASuppliedGoalOffersTheOthersInOneClick() {
        open("labirinto");
        paste("1 0 2\n3 4 5\n6 7 8\n");
        expectTextWith("notice", "the goal is gap-last");
        click("gap-first");
        expectTextWith("notice", "the goal is gap-first");
        expect(
                () -> app.model().level().board().game().level().fingerprint(),
                Boards.level("metric: steps/102/345/678/goal:/012/345/678").fingerprint());
        click("spiral");
        expectTextWith("notice", "the goal is spiral");
    }
}
