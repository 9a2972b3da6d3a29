package hakoiri.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    @ParameterizedTest
    @CsvSource({
        "20, 0, false, 3",
        "25, 0, false, 2",
        "26, 0, false, 1",
        "20, 1, false, 2",
        "26, 1, false, 1",
        "20, 0, true, 1"
    })
    void starsGoByParAndHelp(int length, int hints, boolean solver, int stars) {
        assertThat(new Score(length, new Aid(hints, solver)).stars(OptionalInt.of(20)))
                .isEqualTo(stars);
    }
}
