package hakoiri.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimatorTest {
    private @Nullable Animator animator;
    private final CompletableFuture<Boolean> celebrated = new CompletableFuture<>();
    private boolean sawPetals;

    @ParameterizedTest
    @CsvSource({"true, true, true", "true, false, false", "false, true, false"})
    void onlyAnAnimatedWinAtParIsCelebratedAndTheTimerThenStops(boolean isOn, boolean isAtPar, boolean expected) {
        SwingUtilities.invokeLater(() -> {
            animator = new Animator(() -> isOn, () -> isAtPar, this::watchFrame);
            animator.animate(List.of(), true);
        });
        assertThat(celebrated).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(expected);
        assertThat(Objects.requireNonNull(animator).departureProgress()).isEqualTo(1);
        assertThat(animator.celebrationProgress()).isEmpty();
    }

    private void watchFrame() {
        Animator watched = Objects.requireNonNull(animator);
        sawPetals |= watched.celebrationProgress().isPresent();
        if (!watched.isRunning()) {
            celebrated.complete(sawPetals);
        }
    }
}
