package hakoiri.ui.board;

import hakoiri.play.Aid;
import hakoiri.play.Game;
import hakoiri.play.Turn;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.Signal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game as the window shows it: with the selected piece, a hint or a preview, and the latest message. */
public final class BoardModel {
    /** A board that is shown in the game's place for a while. */
    public record Preview(Position position, Phrase caption, Optional<Move> arrow) {
        public Preview(Position position, Phrase caption) {
            this(position, caption, Optional.empty());
        }
    }

    /** The position changed by these steps, or by a jump if there are none. */
    public final Signal<List<AnimatedStep>> moved = new Signal<>();

    public final Signal<Step> refused = new Signal<>();
    /** Something to tell the player. */
    public final Signal<Phrase> said = new Signal<>();
    /** Something that a save holds has changed. */
    public final Signal<Game> advanced = new Signal<>();
    /** The board should get the keyboard focus. */
    public final Signal<BoardModel> focusWanted = new Signal<>();
    /** Anything at all has changed, here or in the hints, the search or the playback of this game. */
    public final Signal<BoardModel> changed = new Signal<>();

    private final Game game;
    private int selected;
    private OptionalInt par;
    private Phrase message;
    private BooleanSupplier passesArrows = () -> true;
    private BooleanSupplier isHelpOnShow = () -> false;
    private @Nullable UnaryOperator<Aid> aidAfterWin;
    private List<Step> candidates = List.of();
    private @Nullable Move hint;
    private @Nullable Preview preview;

    public BoardModel(Game game) {
        this.game = game;
        par = game.level().par();
        selected = game.puzzle().firstPiece();
        message = describeSelection();
    }

    public void clearListeners() {
        List.of(moved, refused, said, advanced, focusWanted, changed).forEach(Signal::clear);
    }

    public void announceChange() {
        changed.send(this);
    }

    public Game game() {
        return game;
    }

    public Puzzle puzzle() {
        return game.puzzle();
    }

    public Position position() {
        return game.position();
    }

    public int selected() {
        return selected;
    }

    public void select(int piece) {
        selected = piece;
        preview = null;
        candidates = List.of();
        say(describeSelection());
    }

    private Phrase describeSelection() {
        return Phrase.of(
                "said.selected",
                puzzle().wording().describe(selected),
                puzzle().wording().describePlace(position(), selected));
    }

    /** The latest thing that was said. */
    public Phrase message() {
        return message;
    }

    public void say(Phrase phrase) {
        setMessage(phrase);
        changed.send(this);
    }

    public void setMessage(Phrase phrase) {
        message = phrase;
        said.send(phrase);
    }

    /** Makes {@link #steer} follow a setting. */
    public void passArrowsWhen(BooleanSupplier condition) {
        passesArrows = condition;
    }

    /**
     * Obeys an arrow key. If the selected piece cannot go that way and exactly one other can, that one goes. If several can,
     * they become the {@link #candidates} and nothing moves.
     */
    public void steer(Direction direction) {
        if (game.isWon()
                || !passesArrows.getAsBoolean()
                || puzzle().step(position(), new Step(selected, direction)).isPresent()) {
            push(direction);
            return;
        }
        List<Step> possible = possibleSteps(direction);
        if (possible.size() > 1) {
            preview = null;
            candidates = possible;
            say(Phrase.of("said.several", possible.size(), direction.phrase()));
        } else {
            selected = possible.stream().map(Step::piece).findFirst().orElse(selected);
            push(direction);
        }
    }

    /** The step of each piece that can go this way. */
    public List<Step> possibleSteps(Direction direction) {
        return IntStream.range(0, position().pieces())
                .mapToObj(piece -> new Step(piece, direction))
                .filter(step -> puzzle().step(position(), step).isPresent())
                .toList();
    }

    /** The steps that the last arrow could have meant, if there were several. */
    public List<Step> candidates() {
        return candidates;
    }

    /** Pushes the selected piece one place. */
    public void push(Direction direction) {
        Step step = new Step(selected, direction);
        preview = null;
        candidates = List.of();
        if (!game.isWon() && !play(Turn.of(List.of(step)))) {
            refused.send(step);
            setMessage(puzzle().wording().describeRefusal(position(), step));
        }
        changed.send(this);
    }

    public boolean play(Turn turn) {
        Position before = position();
        // It is noted before the move, because help that is noted after a win does not count.
        if (!turn.isRestart()) {
            noteHelpOnShow();
        }
        if (!game.play(turn)) {
            return false;
        }
        arrive(turn, hopsOf(turn, before), describe(turn));
        return true;
    }

    /** A turn that the solver chose. */
    public void playWithSolver(Turn turn) {
        noteAid(Aid::withSolver);
        play(turn);
        // A jump to the start is a restart, but not one that the player made alone.
        noteAid(Aid::withSolver);
    }

    /** Takes the game to the end of these steps from the start, by undoing if they are how the game began. */
    public void goBackTo(List<Step> steps) {
        boolean isOwnPast = Collections.indexOfSubList(game.path(), steps) == 0;
        while (isOwnPast
                && game.counts().steps() > steps.size()
                && game.lastTurn().filter(turn -> !turn.fromStart()).isPresent()) {
            game.undo();
        }
        if (game.path().equals(steps)) {
            arrive(new Turn(true, steps), List.of(), Phrase.of("said.jump"));
            noteAid(Aid::withSolver);
        } else {
            playWithSolver(new Turn(true, steps));
        }
    }

    public void restart() {
        if (game.canRestart()) {
            play(Turn.RESTART);
        }
    }

    public void undo() {
        game.lastTurn().ifPresent(turn -> {
            Position after = position();
            game.undo();
            arrive(
                    turn,
                    AnimatedStep.reversed(hopsOf(turn, position()), after),
                    Phrase.of("said.undone", describe(turn)));
        });
    }

    public void redo() {
        game.nextTurn().ifPresent(turn -> {
            Position before = position();
            if (!turn.isRestart()) {
                noteHelpOnShow();
            }
            game.redo();
            arrive(turn, hopsOf(turn, before), describe(turn));
        });
    }

    private List<AnimatedStep> hopsOf(Turn turn, Position before) {
        return turn.fromStart() ? List.of() : AnimatedStep.along(puzzle(), before, turn.steps());
    }

    private Phrase describe(Turn turn) {
        if (turn.fromStart()) {
            return Phrase.of(turn.isRestart() ? "said.restart" : "said.jump");
        }
        return puzzle().wording()
                .describe(Move.group(turn.steps(), Metric.MOVES).get(0));
    }

    private void arrive(Turn turn, List<AnimatedStep> hops, Phrase words) {
        hint = null;
        preview = null;
        candidates = List.of();
        if (turn.isRestart()) {
            selected = puzzle().firstPiece();
        } else if (!hops.isEmpty()) {
            selected = hops.get(hops.size() - 1).step().piece();
        }
        if (!game.isWon() && aidAfterWin != null) {
            UnaryOperator<Aid> seen = aidAfterWin;
            aidAfterWin = null;
            if (game.counts().steps() > 0) {
                game.noteAid(seen);
            }
        }
        // A win that is shorter than the par proves the par wrong.
        if (game.isWon() && game.score().length() < par.orElse(0)) {
            par = OptionalInt.empty();
        }
        // The game is saved first, so that a fault in a view cannot lose the move.
        advanced.send(game);
        setMessage(game.isWon() ? Phrase.of("said.won", words) : words);
        moved.send(hops);
        changed.send(this);
    }

    /** Help that comes after a win did not help with it, but it counts if the player undoes the win and plays on. */
    public void noteAid(UnaryOperator<Aid> change) {
        if (game.isWon()) {
            aidAfterWin = change;
        } else if (!change.apply(game.aid()).equals(game.aid())) {
            game.noteAid(change);
            advanced.send(game);
        }
    }

    /** Says how to tell whether the window shows something that gives the way away. */
    public void watchForHelp(BooleanSupplier condition) {
        isHelpOnShow = condition;
    }

    public void noteHelpOnShow() {
        if (isHelpOnShow.getAsBoolean()) {
            noteAid(Aid::withSolver);
        }
    }

    public OptionalInt par() {
        return par;
    }

    /** What a search has proved replaces what the level's file claims. */
    public void learn(Problem problem, OptionalInt optimum) {
        if (problem.equals(game.level().problem())) {
            par = optimum;
            changed.send(this);
        }
    }

    public Optional<Move> hint() {
        return Optional.ofNullable(hint);
    }

    void showHint(Move move) {
        hint = move;
        selected = move.piece();
        preview = null;
        noteAid(Aid::withHint);
    }

    public Optional<Preview> preview() {
        return Optional.ofNullable(preview);
    }

    public void showPreview(Preview board) {
        preview = board;
        changed.send(this);
    }

    public void endPreview() {
        if (preview != null) {
            preview = null;
            changed.send(this);
        }
    }
}
