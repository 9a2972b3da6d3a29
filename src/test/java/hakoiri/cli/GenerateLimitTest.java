package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.formats.LevelImporter;
import hakoiri.testing.Imports;
import hakoiri.text.InputError;
import java.io.ByteArrayInputStream;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class GenerateLimitTest {
    @Test
    void aSetStopsWhereItsFileWouldBecomeTooLargeToRead() throws InputError {
        String words = "箱".repeat(150);
        String model = "title: " + words + "\ncredit: " + words + "\n\n1 2 3\n4 5 6\n7 0 8\n";
        Run run = Run.run(model, "generate --like - --count 5000 --moves 22 --seed 1");
        int levels = Imports.ofStandardInput(new ByteArrayInputStream(run.out().getBytes(UTF_8)))
                .size();
        assertThat(run.out().getBytes(UTF_8).length).isGreaterThan(LevelImporter.MAX_BYTES - 2000);
        assertThat(run.err()).contains(String.format(Locale.ENGLISH, "after %,d of the 5,000 levels", levels), "4 MB");
        assertThat(run.status()).isEqualTo(ExitStatus.LIMIT);
    }
}
