package hakoiri.ui.kinds;

import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.ui.board.Animator;
import hakoiri.ui.board.LockView;
import hakoiri.ui.board.PuzzleUi;
import hakoiri.ui.board.PuzzleView;
import hakoiri.ui.model.BoardModel;
import hakoiri.wheels.Lock;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;

/** The view and the set-up form of a lock. */
public final class LockUi implements PuzzleUi<Lock> {
    @Override
    public PuzzleView view(Lock lock, BoardModel model, Animator animator) {
        return new LockView(lock, model, animator);
    }

    @Override
    public Optional<Level> edit(Level level, Lock lock, Context context) {
        return new LockForm(context.text(), context.dialogs(), lock).ask();
    }

    @Override
    public Optional<NewLevelItem> newLevelItem() {
        Lock example = new Lock(0, 1234, new BitSet());
        return Optional.of(new NewLevelItem("newLock", new Level("", "", Metric.STEPS, OptionalInt.empty(), example)));
    }
}
