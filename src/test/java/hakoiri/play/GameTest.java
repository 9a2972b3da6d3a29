package hakoiri.play;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Step;
import hakoiri.testing.Boards;
import java.util.List;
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
        assertThat(game.score()).isEqualTo(new Score(1, new Aid(1, false)));
    }

    @Test
    void aWinOfOnesOwnBeatsAShorterOneWithHelp() {
        assertThat(new Score(50, Aid.NONE).beats(new Score(5, Aid.NONE.withHint())))
                .isTrue();
        assertThat(new Score(50, Aid.NONE.withHint()).beats(new Score(5, Aid.NONE.withSolver())))
                .isTrue();
        assertThat(new Score(6, Aid.NONE).beats(new Score(5, Aid.NONE))).isFalse();
    }
}
