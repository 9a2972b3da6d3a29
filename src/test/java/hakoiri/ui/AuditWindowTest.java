package hakoiri.ui;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class AuditWindowTest extends WindowTest {
    private static final String LOG =
            ".ABC/.ABC/DDEF/DDEF/IIII//A.BC/A.BC/DDEF/DDEF/IIII//AB.C/AB.C/DDEF/DDEF/IIII//A.BC/A.BC/DDEF/DDEF/IIII//.ABC/.ABC/DDEF/DDEF/IIII";

    @Test
    void aLogIsPlayedUpToItsFaultAndCanBeSteppedBack() throws IOException {
        open("nivel_4");

        menu("openLog");
        chooseFile(Files.writeString(home.resolve("ana.log"), LOG.replace('/', '\n')));
        expectTextWith("audit", "The board at line 19 was already taken at line 7.");
        expectTextWith("banner.detail", "#1 · depth 1");
        expectText("key", "key A.AA/A.AA/DDAA/DDAA/IIII");
        expectText("expanded", "3");
        press("F7 shift+F7");
        expectText("expanded", "2");
        expectText("audit", "no audit is showing");
    }
}
