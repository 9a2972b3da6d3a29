package hakoiri.ui.editor;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.store.Drafts;
import hakoiri.wheels.Lock;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;

/** Gives each kind of puzzle its editor. */
public final class LevelEditing {
    private LevelEditing() {}

    /** Returns when the editor is closed, with the new level if the user made one. */
    public static Optional<Level> edit(Level level, EditorContext context) {
        if (level.puzzle() instanceof BlocksPuzzle blocks) {
            return new Editor(new Entry.Board(level, blocks), context).edit();
        }
        if (level.puzzle() instanceof Lock lock) {
            return new LockForm(context.text(), context.dialogs(), lock).ask();
        }
        throw new IllegalArgumentException("no editor for " + level.puzzle().getClass());
    }

    /** The level from which a new lock is set up: the open one if that is a lock, and else an example. */
    public static Level lockToEdit(Level open) {
        return open.puzzle() instanceof Lock
                ? open
                : new Level("", "", Metric.STEPS, OptionalInt.empty(), new Lock(0, 1234, new BitSet()));
    }

    /** Asks what to do with a draft of an earlier run, and returns the level if the user finishes it. Cancel keeps the draft. */
    public static Optional<Level> offer(Drafts.Slot draft, EditorContext context) {
        Optional<String> answer =
                context.dialogs().ask("draft", context.text().get("draft.heading"), "resumeDraft", "discard");
        if (answer.equals(Optional.of("discard"))) {
            draft.clear();
        }
        return answer.filter("resumeDraft"::equals)
                .flatMap(chosen -> Editor.ofDraft(draft, context).edit());
    }
}
