package hakoiri.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.text.Phrase;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasureTest {
    @ParameterizedTest
    @CsvSource({"14, 3, 200", "52, 5, 191", "7, 1, 700", "9, 9, 100", "90000, 80000, 100"})
    void theEffectiveBranchingFactorIsThatOfAFullTreeOfTheSameSize(long generated, int depth, int hundredths) {
        assertThat(100 * TrialResult.branchingFactor(generated, depth)).isCloseTo(hundredths, Offset.offset(0.9));
    }

    @Test
    void aTimeTooSmallToMeanAnythingIsNotShown() {
        assertThat(Measure.TIME.phrase(0)).isEqualTo(Phrase.of("compare.under", 0.1));
        assertThat(Measure.TIME.phrase(20)).isEqualTo(Phrase.of("time.seconds", 2.0));
    }
}
