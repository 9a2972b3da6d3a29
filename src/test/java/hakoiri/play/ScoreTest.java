package hakoiri.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    private static Score score(int length, int hints, boolean isGuided) {
        return new Score(length, new Aid(hints, isGuided ? Optional.of(Guide.MAP) : Optional.empty()));
    }

    @ParameterizedTest
    @CsvSource({
        "21, 0, false, 3",
        "22, 0, false, 2",
        "500, 0, false, 2",
        "21, 1, false, 1",
        "28, 1, false, 1",
        "21, 0, true, 1"
    })
    void starsGoByParAndHelp(int length, int hints, boolean isGuided, int stars) {
        assertThat(score(length, hints, isGuided).stars(OptionalInt.of(21))).isEqualTo(stars);
    }

    @Test
    void aBetterScoreNeverHasFewerStars() {
        List<Score> all = IntStream.rangeClosed(4, 12)
                .boxed()
                .flatMap(length -> Stream.of(
                        score(length, 0, false),
                        score(length, 1, false),
                        score(length, 3, false),
                        score(length, 0, true)))
                .toList();
        for (OptionalInt par : List.of(OptionalInt.of(4), OptionalInt.empty())) {
            for (Score old : all) {
                assertThat(all)
                        .filteredOn(fresh -> fresh.beats(old))
                        .allMatch(fresh -> fresh.stars(par) >= old.stars(par));
            }
        }
    }
}
