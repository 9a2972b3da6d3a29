package hakoiri.kinds;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.draw.BlocksPainter;
import hakoiri.draw.LockPainter;
import hakoiri.formats.JudgeFormat;
import hakoiri.formats.TypedBoardFormat;
import hakoiri.level.Notation;
import hakoiri.level.blocks.BlocksNotation;
import hakoiri.level.wheels.LockNotation;
import hakoiri.puzzle.Puzzle;
import hakoiri.ui.kinds.BlocksUi;
import hakoiri.ui.kinds.LockUi;
import hakoiri.wheels.Lock;
import java.util.List;
import java.util.Optional;

/** The registry of the kinds of puzzle. To add a kind, add one entry to the list. */
public final class PuzzleKinds {
    /**
     * A file is offered to the kinds in this order. Blocks come last, because any text may be a typed board. The
     * painters and the UIs are made in lambdas, since a constructor reference would make the command line load AWT.
     */
    private static final List<PuzzleKind<?>> ALL = List.of(
            new PuzzleKind<>(
                    Lock.class,
                    new LockNotation(),
                    List.of(new JudgeFormat()),
                    lock -> new LockPainter(lock),
                    () -> new LockUi()),
            new PuzzleKind<>(
                    BlocksPuzzle.class,
                    new BlocksNotation(),
                    List.of(new TypedBoardFormat()),
                    blocks -> new BlocksPainter(blocks),
                    () -> new BlocksUi()));

    private PuzzleKinds() {}

    public static List<PuzzleKind<?>> all() {
        return ALL;
    }

    public static List<Notation<?>> notations() {
        return ALL.stream().<Notation<?>>map(PuzzleKind::notation).toList();
    }

    /** Pairs a puzzle with its kind. */
    public static TypedPuzzle<?> typed(Puzzle puzzle) {
        for (PuzzleKind<?> kind : ALL) {
            Optional<? extends TypedPuzzle<?>> typed = kind.match(puzzle);
            if (typed.isPresent()) {
                return typed.get();
            }
        }
        throw new IllegalArgumentException(puzzle.getClass() + " is not registered in PuzzleKinds");
    }
}
