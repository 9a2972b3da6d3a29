package hakoiri.play;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Step;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GameTest {
    private final Game game = new Game(Boards.level("######/#D...#/#...A#/####S#"));

    private boolean play(int piece, String path) {
        return game.play(Turn.of(path.chars()
                .mapToObj(letter ->
                        new Step(piece, Direction.ofLetter((char) letter).orElseThrow()))
                .toList()));
    }

    @Test
    void goingOnWithAPieceAddsNoMoveAndGoingStraightNoSlide() {
        play(0, "R");
        play(0, "RD");
        play(1, "U");
        assertThat(List.of(
                        game.counts().moves(),
                        game.counts().slides(),
                        game.counts().steps()))
                .containsExactly(2, 3, 4);
    }

    @Test
    void aTurnWithABlockedStepChangesNothing() {
        assertThat(play(0, "RRRD")).isFalse();
        assertThat(game.position()).isEqualTo(game.puzzle().start());
        assertThat(game.lastTurn()).isEmpty();
    }

    @Test
    void undoDoesNotHideHelpButARestartLeavesItBehind() {
        play(0, "R");
        game.noteAid(Aid::withHint);
        game.undo();
        assertThat(game.aid().hints()).isEqualTo(1);
        game.redo();
        game.play(Turn.RESTART);
        assertThat(game.score()).isEqualTo(new Score(0, Aid.NONE));
        game.undo();
        assertThat(game.score()).isEqualTo(new Score(1, new Aid(1, Optional.empty())));
    }

    @Test
    void aWinOfOnesOwnBeatsAShorterOneWithHelp() {
        assertThat(new Score(50, Aid.NONE).beats(new Score(5, Aid.NONE.withHint())))
                .isTrue();
        assertThat(new Score(50, Aid.NONE.withHint()).beats(new Score(5, Aid.NONE.with(Guide.SOLVER))))
                .isTrue();
        assertThat(new Score(6, Aid.NONE).beats(new Score(5, Aid.NONE))).isFalse();
    }

    @Test
    void takingBackAllOfAJumpKeepsTheHelp() {
        game.play(new Turn(true, List.of(new Step(0, Direction.RIGHT))));
        game.noteAid(aid -> aid.with(Guide.MAP));
        game.move(List.of(new Step(0, Direction.LEFT)));
        assertThat(game.score()).isEqualTo(new Score(0, Aid.NONE.with(Guide.MAP)));
    }

    @Property(seed = "3", tries = 200)
    void aPlayersGameReplaysAndItsUndoTakesOneMove(@ForAll long seed, @ForAll Metric metric) {
        Random random = new Random(seed);
        Game played = new Game(Boards.level("metric: " + metric.id() + "\n" + RandomBoard.any(seed)));
        for (int i = 0; i < 60; i++) {
            Step step = Boards.anyStep(played.position(), random);
            played.puzzle().step(played.position(), step).ifPresent(next -> {
                played.move(List.of(step));
                assertThat(played.position()).isEqualTo(next);
            });
        }
        List<Step> path = played.path();
        assertThat(Game.replay(played.history()).map(Game::path)).contains(path);
        assertThat(Move.group(path, Metric.MOVES))
                .allSatisfy(move -> assertThat(move.letters()).doesNotContain("LR", "RL", "UD", "DU"));
        int length = played.score().length();
        for (int left = length - 1; left >= 0; left--) {
            played.undo();
            assertThat(played.score().length()).isEqualTo(left);
        }
        IntStream.range(0, length).forEach(move -> played.redo());
        assertThat(played.path()).isEqualTo(path);
    }
}
