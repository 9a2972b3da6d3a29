package hakoiri.ui.kinds;

import hakoiri.kinds.PuzzleKind;
import hakoiri.kinds.PuzzleKinds;
import hakoiri.kinds.TypedPuzzle;
import hakoiri.level.Level;
import hakoiri.puzzle.Puzzle;
import hakoiri.ui.board.PuzzleUi;
import hakoiri.ui.kit.UserAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens a level in the editor of its own kind, whichever that is. */
public final class LevelEditing {
    private LevelEditing() {}

    /** Returns when the editor is closed, with the new level if the user made one. */
    public static Optional<Level> edit(Level level, PuzzleUi.Context context) {
        return edit(level, PuzzleKinds.typed(level.puzzle()), context);
    }

    private static <P extends Puzzle> Optional<Level> edit(
            Level level, TypedPuzzle<P> typed, PuzzleUi.Context context) {
        return typed.kind().ui().get().edit(level, typed.puzzle(), context);
    }

    /** One menu action for each kind that asks for one. It edits the open level if that is of its kind, or a blank one. */
    public static List<UserAction> newLevelActions(
            BiFunction<String, Runnable, UserAction> newAction, Supplier<Level> openLevel, Consumer<Level> edit) {
        List<UserAction> actions = new ArrayList<>();
        for (PuzzleKind<?> kind : PuzzleKinds.all()) {
            kind.ui()
                    .get()
                    .newLevelItem()
                    .ifPresent(item -> actions.add(newAction.apply(item.actionId(), () -> {
                        Level open = openLevel.get();
                        edit.accept(kind.match(open.puzzle()).isPresent() ? open : item.blank());
                    })));
        }
        return actions;
    }
}
