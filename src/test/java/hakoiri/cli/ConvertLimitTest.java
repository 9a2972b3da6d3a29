package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.formats.LevelImporter;
import hakoiri.testing.Imports;
import hakoiri.text.InputError;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;

class ConvertLimitTest {
    private static final String FULL_SET = "title: A\n\n1 2\n0 3\n\n".repeat(LevelImporter.MAX_BOARDS);

    @Test
    void theLargestSetIsConvertedWhole() throws InputError {
        Run run = Run.run(FULL_SET, "convert -");
        assertThat(run.status()).isEqualTo(ExitStatus.DONE);
        assertThat(boardsIn(run)).isEqualTo(LevelImporter.MAX_BOARDS);
    }

    @Test
    void oneBoardMoreIsLeftOutAndNamed() throws InputError {
        Run run = Run.run(FULL_SET, "convert labirinto - nivel_1");
        assertThat(run.status()).isEqualTo(ExitStatus.LIMIT);
        assertThat(boardsIn(run)).isEqualTo(LevelImporter.MAX_BOARDS);
        assertThat(run.err()).contains("after 10,000 boards", "from -:10000 on").doesNotContain("nivel_1");
    }

    @Test
    void aFileThatGrowsPastTheLimitStopsAtTheLastBoardThatFits() throws InputError {
        String words = "箱".repeat(150);
        String board = "title: " + words + "\ncredit: " + words + "\n\n1 2\n0 3\n\n";
        Run run = Run.run(board.repeat(LevelImporter.MAX_BYTES / board.getBytes(UTF_8).length), "convert -");
        assertThat(run.status()).isEqualTo(ExitStatus.LIMIT);
        assertThat(run.out().getBytes(UTF_8).length).isGreaterThan(LevelImporter.MAX_BYTES - 2000);
        assertThat(run.err()).contains("4 MB", "from -:" + (boardsIn(run) + 1) + " on");
    }

    private static int boardsIn(Run run) throws InputError {
        return Imports.ofStandardInput(new ByteArrayInputStream(run.out().getBytes(UTF_8)))
                .size();
    }
}
