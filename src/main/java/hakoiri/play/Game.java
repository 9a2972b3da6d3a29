package hakoiri.play;

import hakoiri.level.Level;
import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A level being played. Keys, drags, solutions and saves all change it through {@link #play}. */
public final class Game {
    /**
     * The game after a turn.
     *
     * @param beforeLastMove where things stood before the latest unit of the level's metric began
     */
    private record State(Position position, Position beforeLastMove, Counts counts, int attempt) {}

    private final Level level;
    private final List<Turn> turns = new ArrayList<>();
    private final List<State> states = new ArrayList<>();
    private final List<Aid> aids = new ArrayList<>(List.of(Aid.NONE));
    private int done;

    public Game(Level level) {
        this.level = level;
        states.add(start(0));
    }

    /** Replays a history through the rules. Nothing, if they do not allow it. */
    public static Optional<Game> replay(History history) {
        Game game = new Game(history.level());
        for (Turn turn : history.turns()) {
            if (!game.play(turn)) {
                return Optional.empty();
            }
        }
        if (history.done() > game.done || history.aids().size() != game.aids.size()) {
            return Optional.empty();
        }
        game.done = history.done();
        Collections.copy(game.aids, history.aids());
        return Optional.of(game);
    }

    public History history() {
        return new History(level, turns, done, aids);
    }

    public Level level() {
        return level;
    }

    public Puzzle puzzle() {
        return level.puzzle();
    }

    public Position position() {
        return now().position();
    }

    public Position beforeLastMove() {
        return now().beforeLastMove();
    }

    public Counts counts() {
        return now().counts();
    }

    public boolean isWon() {
        return puzzle().isWon(position());
    }

    public Aid aid() {
        return aids.get(now().attempt());
    }

    public Score score() {
        return new Score(counts().in(level.metric()), aid());
    }

    /** Help belongs to the attempt, so undoing does not hide it, and only a restart leaves it behind. */
    public void noteAid(UnaryOperator<Aid> change) {
        aids.set(now().attempt(), change.apply(aid()));
    }

    /** Takes a whole turn and returns true or, if the rules refuse any step of it, changes nothing. */
    public boolean play(Turn turn) {
        State state = turn.fromStart() ? start(now().attempt() + (turn.isRestart() ? 1 : 0)) : now();
        for (Step step : turn.steps()) {
            Optional<Position> next = puzzle().step(state.position(), step);
            if (next.isEmpty()) {
                return false;
            }
            Counts counts = state.counts().plus(List.of(step));
            boolean isNewMove = counts.in(level.metric()) > state.counts().in(level.metric());
            state = new State(
                    next.get(), isNewMove ? state.position() : state.beforeLastMove(), counts, state.attempt());
        }
        turns.subList(done, turns.size()).clear();
        states.subList(done + 1, states.size()).clear();
        aids.subList(now().attempt() + 1, aids.size()).clear();
        if (turn.isRestart()) {
            aids.add(Aid.NONE);
        }
        turns.add(turn);
        states.add(state);
        done++;
        return true;
    }

    public boolean canRestart() {
        return counts().steps() > 0 || !aid().isNone();
    }

    /** The turn that {@link #undo} would take back. */
    public Optional<Turn> lastTurn() {
        return done == 0 ? Optional.empty() : Optional.of(turns.get(done - 1));
    }

    /** The turn that {@link #redo} would take again. */
    public Optional<Turn> nextTurn() {
        return done == turns.size() ? Optional.empty() : Optional.of(turns.get(done));
    }

    public void undo() {
        done = Math.max(0, done - 1);
    }

    public void redo() {
        done = Math.min(turns.size(), done + 1);
    }

    /** The steps that lead from the level's start to here. */
    public List<Step> path() {
        List<Step> path = new ArrayList<>();
        for (Turn turn : turns.subList(0, done)) {
            if (turn.fromStart()) {
                path.clear();
            }
            path.addAll(turn.steps());
        }
        return path;
    }

    private State now() {
        return states.get(done);
    }

    private State start(int attempt) {
        return new State(puzzle().start(), puzzle().start(), Counts.NONE, attempt);
    }
}
