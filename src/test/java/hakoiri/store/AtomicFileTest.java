package hakoiri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.testing.Pipes;
import hakoiri.testing.StartsProcess;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.InterruptedByTimeoutException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    private static final Duration LONG_TIMEOUT = Duration.ofMinutes(1);
    private static final String MORE_THAN_A_PIPE_HOLDS = "text\n".repeat(500_000);
    private static final AtomicFile.Content LONG_TEXT = out -> out.write(MORE_THAN_A_PIPE_HOLDS);

    @TempDir
    Path folder;

    private Path link(String name, String target) throws IOException {
        return Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("level.txt"), "old");
        AtomicFile.Bytes failing = out -> {
            out.write(new byte[30_000]);
            throw new IOException("No space left on device");
        };
        assertThatThrownBy(() -> AtomicFile.write(file, failing, LONG_TIMEOUT)).hasMessageContaining("No space");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("level.txt");
    }

    @Test
    void linksAreFollowedWhetherOrNotTheirFileExists() throws IOException {
        Files.createDirectory(folder.resolve("inner"));
        Path second = link("inner/second", "../real.txt");
        Path first = link("first", "inner/second");
        AtomicFile.write(first, "made");
        assertThat(folder.resolve("real.txt")).hasContent("made");
        AtomicFile.write(first, "replaced");
        assertThat(folder.resolve("real.txt")).hasContent("replaced");
        assertThat(first).isSymbolicLink();
        assertThat(second).isSymbolicLink();
    }

    @Test
    void aLinkThatLeadsNowhereIsRefusedAndKept() throws IOException {
        Path astray = link("astray", "missing/real.txt");
        Path loop = link("loop", "loop");
        assertThatThrownBy(() -> AtomicFile.write(astray, "text")).isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> AtomicFile.write(loop, "text")).isInstanceOf(FileSystemException.class);
        assertThat(astray).isSymbolicLink();
        assertThat(loop).isSymbolicLink();
    }

    @Test
    @StartsProcess
    void aPipeWithoutAReaderIsGivenUpOnAndALaterReaderGetsOnlyTheNextText() throws Exception {
        Path pipe = Pipes.create(folder.resolve("pipe"));
        assertThatThrownBy(() -> AtomicFile.write(pipe, "lost")).isInstanceOf(InterruptedByTimeoutException.class);
        Future<String> received = Pipes.read(pipe);
        AtomicFile.write(link("link", "pipe"), LONG_TEXT.encoded(), LONG_TIMEOUT);
        assertThat(Pipes.isPipe(pipe)).isTrue();
        assertThat(received.get()).isEqualTo(MORE_THAN_A_PIPE_HOLDS);
    }

    @Test
    @StartsProcess
    void aReaderThatNeverReadsIsGivenUpOn() throws Exception {
        Path pipe = Pipes.create(folder.resolve("pipe"));
        try (FileChannel idle = FileChannel.open(pipe, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            assertThatThrownBy(() -> AtomicFile.write(pipe, MORE_THAN_A_PIPE_HOLDS))
                    .isInstanceOf(InterruptedByTimeoutException.class);
            assertThat(idle.isOpen()).isTrue();
        }
    }

    /** This is where /dev/stdout leads, in a program whose output is appended to a log. */
    @Test
    @StartsProcess
    void anOpenStreamIsWrittenIntoAndTheFileBehindItStays() throws IOException {
        Path log = Files.writeString(folder.resolve("log"), "earlier\n");
        Process program = new ProcessBuilder("cat")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        try {
            AtomicFile.write(link("stdout", "/proc/" + program.pid() + "/fd/1"), "later\n");
        } finally {
            program.destroy();
        }
        assertThat(log).hasContent("earlier\nlater\n");
    }
}
