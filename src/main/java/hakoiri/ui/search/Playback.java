package hakoiri.ui.search;

import hakoiri.play.Turn;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.kit.JobScope;
import hakoiri.ui.kit.Signal;
import java.util.Optional;
import javax.swing.Timer;

/** Plays the solver's solution through the game, a move at a time. Any move of the player's own takes over. */
public final class Playback {

    /** It has begun or stopped playing. */
    public final Signal<Playback> changed = new Signal<>();

    private final BoardModel board;
    private final SearchModel search;
    private final Timer timer;
    private boolean awaitsSolution;
    private boolean isOwnMove;

    public Playback(BoardModel board, SearchModel search, SearchStepper stepper, JobScope jobs) {
        this.board = board;
        this.search = search;
        timer = jobs.timer(stepper.millisPerMove(), this::advance);
        jobs.onStop(this::pause);
        timer.setInitialDelay(0);
        stepper.changed.then(() -> timer.setDelay(stepper.millisPerMove()));
    }

    public void boardMoved() {
        if (!isOwnMove) {
            pause();
        }
    }

    public boolean isPlaying() {
        return timer.isRunning() || awaitsSolution;
    }

    /** How many of the solution's moves the game has behind it, or -1 if the game has left the solution. */
    public int progress() {
        return search.solution().map(line -> line.indexOf(board.position())).orElse(-1);
    }

    boolean canGoForward() {
        return progress() >= 0 && progress() < search.solution().orElseThrow().length();
    }

    /** Where there is no solution from this board yet, it asks for one first. */
    void toggle() {
        if (isPlaying()) {
            pause();
        } else if (canGoForward()) {
            timer.start();
        } else if (board.game().isWon() && search.solution().isPresent()) {
            begin();
        } else {
            if (!search.isRunning()) {
                search.solve(search.strategy().algorithm());
            } else if (search.canBePaced()) {
                search.watched().pace(PaceCommand.RUN);
            }
            awaitsSolution = true;
        }
        changed.send(this);
    }

    public void pause() {
        if (isPlaying()) {
            timer.stop();
            awaitsSolution = false;
            changed.send(this);
        }
    }

    /** Takes the game to the board after so many of the solution's moves. */
    public void goTo(int moves) {
        pause();
        int from = progress();
        MoveSequence line = search.solution().orElseThrow();
        if (from == moves) {
            return;
        }
        if (from >= 0 && moves == from + 1) {
            playMove(line.move(from));
        } else if (moves == from - 1
                && board.game()
                        .lastTurn()
                        .equals(Optional.of(Turn.of(line.move(moves).steps())))) {
            board.undoTurn();
        } else {
            board.playWithSolver(search.run().orElseThrow().request().jump(line.stepsUpTo(moves)));
        }
    }

    /** Starts to play once the search that it was waiting for has ended. */
    public void followSearch() {
        if (awaitsSolution && !search.isRunning()) {
            awaitsSolution = false;
            begin();
        }
    }

    /** On a won board the solution is one from further back, so the game goes there first. */
    private void begin() {
        if (board.game().isWon() && search.solution().isPresent()) {
            goTo(0);
        }
        timer.start();
    }

    private void advance() {
        if (canGoForward()) {
            playMove(search.solution().orElseThrow().move(progress()));
        }
        if (!canGoForward()) {
            pause();
        }
    }

    private void playMove(Move move) {
        isOwnMove = true;
        board.playWithSolver(Turn.of(move.steps()));
        isOwnMove = false;
    }
}
