package hakoiri.ui.model;

import hakoiri.play.Turn;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.search.SearchControl;
import hakoiri.ui.kit.Signal;
import java.util.Optional;
import javax.swing.Timer;

/** Plays the solver's solution through the game, a move at a time. Any move of the player's own takes over. */
public final class Playback {
    public static final int SLOWEST = 1;
    public static final int FASTEST = 9;

    private static final int SLOWEST_MILLIS = 1600;
    private static final double QUICKENING = 0.66;

    public final Signal<Playback> changed = new Signal<>();

    private final BoardModel session;
    private final SearchModel solver;
    private final Timer timer = new Timer(SLOWEST_MILLIS, event -> advance());
    private int speed;
    private boolean awaitsSolution;
    private boolean isOwnMove;

    public Playback(BoardModel session, SearchModel solver) {
        this.session = session;
        this.solver = solver;
        timer.setInitialDelay(0);
        setSpeed(4);
        session.opened.then(this::pause);
        session.moved.then(() -> {
            if (!isOwnMove) {
                pause();
            }
        });
        solver.changed.then(this::followSolver);
    }

    public int speed() {
        return speed;
    }

    public void setSpeed(int next) {
        speed = Math.max(SLOWEST, Math.min(FASTEST, next));
        timer.setDelay((int) (SLOWEST_MILLIS * Math.pow(QUICKENING, speed - SLOWEST)));
        changed.send(this);
    }

    public boolean isPlaying() {
        return timer.isRunning() || awaitsSolution;
    }

    /** How many of the solution's moves the game has behind it, or -1 if the game is not on that line. */
    public int progress() {
        return solver.solution().map(line -> line.indexOf(session.position())).orElse(-1);
    }

    public boolean canGoForward() {
        return progress() >= 0 && progress() < solver.solution().orElseThrow().length();
    }

    /** Where there is no solution from this board yet, it asks for one first. */
    public void toggle() {
        if (isPlaying()) {
            pause();
        } else if (canGoForward()) {
            timer.start();
        } else if (!session.game().isWon()) {
            if (!solver.isRunning()) {
                solver.solve(solver.algorithm());
            } else if (solver.isPaused()) {
                solver.pace(SearchControl::resume);
            }
            awaitsSolution = true;
        }
        changed.send(this);
    }

    public void pause() {
        timer.stop();
        awaitsSolution = false;
        changed.send(this);
    }

    /** Takes the game to the board after so many of the solution's moves. */
    public void goTo(int moves) {
        pause();
        int from = progress();
        MoveSequence line = solver.solution().orElseThrow();
        if (from == moves) {
            return;
        }
        if (from >= 0 && moves == from + 1) {
            playMove(line.move(from));
        } else if (moves == from - 1
                && session.game()
                        .lastTurn()
                        .equals(Optional.of(Turn.of(line.move(moves).steps())))) {
            session.undo();
        } else {
            MoveSequence part = new MoveSequence(line.from(), line.successors().subList(0, moves));
            session.playWithSolver(solver.search().orElseThrow().jump(part.steps()));
        }
    }

    private void followSolver() {
        if (awaitsSolution && !solver.isRunning()) {
            awaitsSolution = false;
            timer.start();
        }
    }

    private void advance() {
        if (canGoForward()) {
            playMove(solver.solution().orElseThrow().move(progress()));
        }
        if (!canGoForward()) {
            pause();
        }
    }

    private void playMove(Move move) {
        isOwnMove = true;
        session.playWithSolver(Turn.of(move.steps()));
        isOwnMove = false;
    }
}
