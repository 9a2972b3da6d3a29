package hakoiri.ui.board;

import hakoiri.play.Aid;
import hakoiri.play.Game;
import hakoiri.play.Guide;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game as the window shows it: with the selected piece, a hint or a preview, and the latest message. */
public final class BoardModel {
    /** More pieces than this are counted in a message, and not named. */
    private static final int MOST_NAMED = 4;

    /** A board that is shown in the game's place for a while. */
    public record Preview(Position position, Phrase caption, Optional<Move> arrow) {
        public Preview(Position position, Phrase caption) {
            this(position, caption, Optional.empty());
        }
    }

    /** The position changed by these steps, or by a jump if there are none. */
    public final Signal<List<AnimatedStep>> moved = new Signal<>();

    /** A search has corrected the par. */
    public final Signal<OptionalInt> parLearned = new Signal<>();

    public final Signal<Step> refused = new Signal<>();
    /** Something to tell the player. */
    public final Signal<Phrase> said = new Signal<>();
    /** Something that a save holds has changed. */
    public final Signal<Game> advanced = new Signal<>();
    /** The board should get the keyboard focus. */
    public final Signal<BoardModel> focusWanted = new Signal<>();
    /** Something that this model holds has changed: the game, the selection, the message, the hint or the preview. */
    public final Signal<BoardModel> changed = new Signal<>();

    private final Game game;
    private int selected;
    private OptionalInt par;
    private Phrase message;
    private BooleanSupplier passesArrows = () -> true;
    /** Whether the player has chosen the selected piece since the last arrow or move. */
    private boolean isJustChosen;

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
        List.of(moved, parLearned, refused, said, advanced, focusWanted, changed)
                .forEach(Signal::clear);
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
        isJustChosen = true;
        preview = null;
        candidates = List.of();
        say(describeSelection());
    }

    Phrase describeSelection() {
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
     * they become the {@link #candidates} and nothing moves. A piece that was just chosen is never passed over.
     */
    public void steer(Direction direction) {
        if (game.isWon()
                || isJustChosen
                || !passesArrows.getAsBoolean()
                || puzzle().step(position(), new Step(selected, direction)).isPresent()) {
            push(direction);
            return;
        }
        List<Step> possible = possibleSteps(direction);
        if (possible.size() > 1) {
            preview = null;
            candidates = possible;
            say(describeCandidates(direction));
        } else {
            selected = possible.stream().map(Step::piece).findFirst().orElse(selected);
            push(direction);
        }
    }

    private Phrase describeCandidates(Direction direction) {
        if (candidates.size() > MOST_NAMED) {
            return Phrase.of("said.many", candidates.size(), direction.phrase());
        }
        List<String> labels = candidates.stream()
                .map(step -> puzzle().wording().labelOf(step.piece()))
                .toList();
        int last = labels.size() - 1;
        return Phrase.of(
                "said.several", String.join(", ", labels.subList(0, last)), labels.get(last), direction.phrase());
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
        isJustChosen = false;
        if (!game.isWon() && !move(List.of(step))) {
            refused.send(step);
            setMessage(puzzle().wording().describeRefusal(position(), step));
        }
        changed.send(this);
    }

    /** Takes the player's own steps, in which {@link Game#move going back} costs nothing. False if they are not legal. */
    public boolean move(List<Step> steps) {
        Position before = position();
        if (puzzle().play(before, steps).isEmpty()) {
            return false;
        }
        int unshortened = game.counts().steps() + steps.size();
        game.move(steps);
        Turn turn = Turn.of(steps);
        arrive(
                turn,
                hopsOf(turn, before),
                game.counts().steps() < unshortened ? Phrase.of("said.tookBack", describe(turn)) : describe(turn));
        return true;
    }

    /** Takes a turn as it is, and counts every step of it. */
    public void play(Turn turn) {
        Position before = position();
        if (game.play(turn)) {
            arrive(turn, hopsOf(turn, before), describe(turn));
        }
    }

    public void playWithSolver(Turn turn) {
        playWith(Guide.SOLVER, turn);
    }

    /** A turn that the program makes in the player's game. It counts as help, unless it only goes back to the start. */
    public void playWith(Guide guide, Turn turn) {
        if (!turn.isRestart()) {
            game.noteAid(aid -> aid.with(guide));
        }
        play(turn);
    }

    /** Takes the game to the end of these steps from the start, by undoing if they are how the game began. That is no help. */
    public void goBackTo(List<Step> steps) {
        boolean isOwnPast = Collections.indexOfSubList(game.path(), steps) == 0;
        while (isOwnPast
                && game.counts().steps() > steps.size()
                && game.lastTurn().filter(turn -> !turn.fromStart()).isPresent()) {
            game.undoTurn();
        }
        if (game.path().equals(steps)) {
            arrive(new Turn(true, steps), List.of(), Phrase.of("said.jump"));
        } else if (isOwnPast) {
            play(new Turn(true, steps));
        } else {
            playWith(Guide.REVIEW, new Turn(true, steps));
        }
    }

    public void restart() {
        if (game.canRestart()) {
            play(Turn.RESTART);
        }
    }

    /** Takes back a whole move. */
    public void undo() {
        Position after = position();
        game.undo().ifPresent(turn -> arriveBack(turn, after));
    }

    /** Takes back one turn, which may be part of a move. */
    public void undoTurn() {
        Position after = position();
        game.lastTurn().ifPresent(turn -> {
            game.undoTurn();
            arriveBack(turn, after);
        });
    }

    private void arriveBack(Turn turn, Position after) {
        arrive(turn, AnimatedStep.reversed(hopsOf(turn, position()), after), Phrase.of("said.undone", describe(turn)));
    }

    public void redo() {
        Position before = position();
        game.redo().ifPresent(turn -> arrive(turn, hopsOf(turn, before), describe(turn)));
    }

    private List<AnimatedStep> hopsOf(Turn turn, Position before) {
        return turn.fromStart() ? List.of() : AnimatedStep.along(puzzle(), before, turn.steps());
    }

    private Phrase describe(Turn turn) {
        if (turn.fromStart()) {
            return Phrase.of(turn.isRestart() ? "said.restart" : "said.jump");
        }
        // Of a row of tiles, the last to move is the one that the player took.
        List<Move> moves = Move.group(turn.steps(), Metric.MOVES);
        return puzzle().wording().describe(moves.get(moves.size() - 1));
    }

    private void arrive(Turn turn, List<AnimatedStep> hops, Phrase words) {
        hint = null;
        isJustChosen = false;
        preview = null;
        candidates = List.of();
        if (turn.isRestart()) {
            selected = puzzle().firstPiece();
        } else if (!hops.isEmpty()) {
            selected = hops.get(hops.size() - 1).step().piece();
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

    public OptionalInt par() {
        return par;
    }

    /** What a search has proved replaces what the level's file claims. */
    public void learn(Problem problem, OptionalInt optimum) {
        if (problem.equals(game.level().problem()) && !optimum.equals(par)) {
            par = optimum;
            parLearned.send(par);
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
        candidates = List.of();
        game.noteAid(Aid::withHint);
        advanced.send(game);
    }

    public Optional<Preview> preview() {
        return Optional.ofNullable(preview);
    }

    /** The preview's board, or else the game's. */
    public Position positionOnShow() {
        return preview == null ? position() : preview.position();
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
