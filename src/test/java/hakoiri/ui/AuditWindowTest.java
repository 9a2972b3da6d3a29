package hakoiri.ui;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class AuditWindowTest extends WindowTest {
    private static final String LOG =
            ".ABC/.ABC/DDEF/DDEF/IIII//A.BC/A.BC/DDEF/DDEF/IIII//AB.C/AB.C/DDEF/DDEF/IIII//A.BC/A.BC/DDEF/DDEF/IIII//AB.C/ABEC/DDEF/DD.F/IIII//ABEC/ABEC/.DDF/.DDF/IIII";

    @Test
    void aLogIsPlayedUpToItsFaultAndCanBeSteppedBack() throws IOException {
        open("nivel_4");

        menu("openLog");
        chooseFile(Files.writeString(home.resolve("ana.log"), LOG.replace('/', '\n')));
        expectTextWith("audit", "The board at line 31 is not one move from any earlier board.");
        expectTextWith("log.lines", "26  ABEC");
        press("F7 shift+F7");
        expectText("audit", "");
        expectTextWith("log.lines", "19  A.BC");
    }
}
