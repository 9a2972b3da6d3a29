package hakoiri.play;

import static java.util.Objects.requireNonNull;

import hakoiri.level.Level;
import hakoiri.puzzle.Counts;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** A level being played. Keys, drags, solutions and saves all change it through {@link #play}. */
public final class Game {
    /**
     * The game after a turn.
     *
     * @param beforeLastMove where things stood before the latest unit of the level's metric began
     */
    private record GameState(Position position, Position beforeLastMove, Counts counts, int attempt) {}

    private final Level level;
    private final List<Turn> turns = new ArrayList<>();
    private final List<GameState> states = new ArrayList<>();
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

    /** The most stars that playing on from here could earn, judged by the count alone so that it gives nothing away. */
    public int starsInReach(OptionalInt par) {
        // In the other metrics the last move may still go on.
        int least = score().length() + (level.metric() == Metric.STEPS && !isWon() ? 1 : 0);
        return new Score(least, aid()).stars(par);
    }

    /** Help belongs to the attempt, so undoing does not hide it, and only a restart leaves it behind. */
    public void noteAid(UnaryOperator<Aid> change) {
        aids.set(now().attempt(), change.apply(aid()));
    }

    /** Takes a whole turn and returns true or, if the rules refuse any step of it, changes nothing. */
    public boolean play(Turn turn) {
        GameState state = turn.fromStart() ? start(now().attempt() + (turn.isRestart() ? 1 : 0)) : now();
        for (Step step : turn.steps()) {
            Optional<Position> next = puzzle().step(state.position(), step);
            if (next.isEmpty()) {
                return false;
            }
            Counts counts = state.counts().plus(List.of(step));
            boolean isNewMove = counts.in(level.metric()) > state.counts().in(level.metric());
            state = new GameState(
                    next.get(), isNewMove ? state.position() : state.beforeLastMove(), counts, state.attempt());
        }
        forgetUndone();
        if (turn.isRestart()) {
            aids.add(Aid.NONE);
        }
        turns.add(turn);
        states.add(state);
        done++;
        return true;
    }

    /**
     * Takes a player's steps, which must be legal. A piece that comes back to a place of its present move takes back the
     * steps since then, so trying a key costs no more than trying a drag.
     */
    public void move(List<Step> steps) {
        List<Step> path = path();
        List<Position> before = new ArrayList<>(List.of(puzzle().start()));
        path.forEach(step ->
                before.add(puzzle().step(before.get(before.size() - 1), step).orElseThrow()));
        int kept = path.size();
        for (Step step : steps) {
            Position next = puzzle().step(before.get(path.size()), step).orElseThrow();
            path.add(step);
            before.add(next);
            for (int i = path.size() - 1; i >= 0 && path.get(i).piece() == step.piece(); i--) {
                if (before.get(i).equals(next)) {
                    path.subList(i, path.size()).clear();
                    before.subList(i + 1, before.size()).clear();
                    kept = Math.min(kept, i);
                }
            }
        }
        cutTo(kept);
        if (kept < path.size()) {
            play(Turn.of(path.subList(kept, path.size())));
        }
    }

    /** Keeps so many steps of the path, and shortens a turn that has more. */
    private void cutTo(int steps) {
        Aid aid = aid();
        while (counts().steps() > steps) {
            Turn last = turns.get(done - 1);
            int kept = last.steps().size() - (counts().steps() - steps);
            undoTurn();
            if (kept > 0 || last.fromStart()) {
                play(new Turn(last.fromStart(), last.steps().subList(0, kept)));
            }
        }
        forgetUndone();
        // A jump that is cut to nothing becomes a restart, which must not clear the help.
        noteAid(cleared -> aid);
    }

    private void forgetUndone() {
        turns.subList(done, turns.size()).clear();
        states.subList(done + 1, states.size()).clear();
        aids.subList(now().attempt() + 1, aids.size()).clear();
    }

    public boolean canRestart() {
        return counts().steps() > 0 || !aid().isNone();
    }

    /** The latest turn that stands. */
    public Optional<Turn> lastTurn() {
        return done == 0 ? Optional.empty() : Optional.of(turns.get(done - 1));
    }

    /** The first turn that was undone. */
    public Optional<Turn> nextTurn() {
        return done == turns.size() ? Optional.empty() : Optional.of(turns.get(done));
    }

    /** Takes back a whole move in the level's metric, however many turns it took. Returns them as one. */
    public Optional<Turn> undo() {
        int end = done;
        do {
            undoTurn();
        } while (continuesMove(done));
        return joined(done, end);
    }

    public void undoTurn() {
        done = Math.max(0, done - 1);
    }

    /** Makes a whole move again, and returns its turns as one. */
    public Optional<Turn> redo() {
        int start = done;
        do {
            done = Math.min(turns.size(), done + 1);
        } while (continuesMove(done));
        return joined(start, done);
    }

    /** Whether this turn goes on with the move of the turn before it. A jump or a restart stands alone. */
    private boolean continuesMove(int turn) {
        if (turn == 0
                || turn == turns.size()
                || turns.get(turn - 1).fromStart()
                || turns.get(turn).fromStart()) {
            return false;
        }
        Step last = requireNonNull(states.get(turn).counts().last());
        return level.metric().joins(last, turns.get(turn).steps().get(0));
    }

    private Optional<Turn> joined(int from, int to) {
        List<Step> steps = turns.subList(from, to).stream()
                .flatMap(turn -> turn.steps().stream())
                .toList();
        return from == to
                ? Optional.empty()
                : Optional.of(new Turn(turns.get(from).fromStart(), steps));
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

    private GameState now() {
        return states.get(done);
    }

    private GameState start(int attempt) {
        return new GameState(puzzle().start(), puzzle().start(), Counts.NONE, attempt);
    }
}
