package hakoiri.ui.editor;

import hakoiri.level.Level;
import hakoiri.play.Game;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.DistanceService;
import hakoiri.ui.board.Hints;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.util.Optional;
import javax.swing.Timer;

/** A game on the level that is being edited, with hints and the solution. Nothing of it is saved or scored. */
final class TestGame {
    private static final int MOVE_MILLIS = 650;

    /** The game, its hints or the playing of its solution has changed. */
    final Signal<TestGame> changed = new Signal<>();

    private final BoardModel board;
    private final JobScope jobs;
    private final Hints hints;
    private final Timer playback;
    private boolean isOwnMove;

    TestGame(Level level) {
        board = new BoardModel(new Game(level));
        jobs = new JobScope(board::say);
        hints = new Hints(board, new DistanceService(level.problem(), Integer.MAX_VALUE, jobs), jobs, Optional::empty);
        playback = jobs.timer(MOVE_MILLIS, this::advance);
        board.changed.then(() -> changed.send(this));
        playback.setInitialDelay(0);
        board.moved.then(() -> {
            if (!isOwnMove) {
                playback.stop();
            }
            hints.boardMoved();
        });
    }

    BoardModel board() {
        return board;
    }

    void hint() {
        playback.stop();
        hints.ask();
    }

    boolean isPlayingSolution() {
        return playback.isRunning();
    }

    /** Plays the solution from this board, or from the start if the game is won, or pauses it. */
    void toggleSolution() {
        if (playback.isRunning()) {
            playback.stop();
        } else {
            if (board.game().isWon()) {
                board.restart();
            }
            playback.start();
        }
        changed.send(this);
    }

    /** The solution is one hint after another: this plays the hint on show, and asks for the next. */
    private void advance() {
        if (hints.isBusy()) {
            return;
        }
        if (board.hint().isPresent()) {
            isOwnMove = true;
            hints.ask();
            isOwnMove = false;
        }
        hints.ask();
        if (board.hint().isEmpty() && !hints.isBusy()) {
            playback.stop();
            changed.send(this);
        }
    }

    /** The count of moves, and under it what was last said. */
    String describe(Text text) {
        Game game = board.game();
        Phrase length = game.puzzle()
                .wording()
                .amount(game.score().length(), game.level().metric());
        return game.isWon()
                ? text.get("editor.testWon", length)
                : text.get("editor.testing", length) + "\n" + text.get(board.message());
    }

    /** Stops the work in the background. */
    void close() {
        board.clearListeners();
        jobs.close();
    }
}
