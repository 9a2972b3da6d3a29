package hakoiri.ui.editor;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.level.Entry;
import hakoiri.level.InputError;
import hakoiri.level.Level;
import hakoiri.level.LevelReader;
import hakoiri.level.LevelWriter;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The level in the editor. Its notation is the one truth: drawing rewrites the text, the picture is read from the text,
 * and undo goes back through earlier texts.
 */
final class EditorDocument {
    final Signal<EditorDocument> changed = new Signal<>();

    private final List<String> versions = new ArrayList<>();
    private int current;
    private String saved;
    private String lastGesture = "";
    private Level sketch;
    private boolean isPictured = true;
    private @Nullable InputError fault;

    EditorDocument(Level level) {
        sketch = level;
        saved = LevelWriter.write(level.withPar(OptionalInt.empty()));
        versions.add(saved);
        reread();
    }

    String text() {
        return versions.get(current);
    }

    /** The last level that the text could be made out as. */
    Level sketch() {
        return sketch;
    }

    Draft draft() {
        return Draft.of((BlocksPuzzle) sketch.puzzle());
    }

    /** Whether the sketch is what the text now says. */
    boolean isPictured() {
        return isPictured;
    }

    /** Why the level cannot be played yet. */
    Optional<InputError> fault() {
        return Optional.ofNullable(fault);
    }

    boolean isSaved() {
        return text().equals(saved);
    }

    void markSaved() {
        saved = text();
    }

    /** Changes that are part of one gesture, such as a stroke or a run of typing, are undone together. */
    void write(String text, String gesture) {
        if (!text.equals(text())) {
            versions.subList(gesture.equals(lastGesture) ? current : current + 1, versions.size())
                    .clear();
            versions.add(text);
            current = versions.size() - 1;
            lastGesture = gesture;
            reread();
        }
    }

    void draw(Draft draft, String gesture) {
        write(LevelWriter.write(sketch.with(draft.puzzle())), gesture);
    }

    void endGesture() {
        lastGesture = "";
    }

    boolean canUndo() {
        return current > 0;
    }

    boolean canRedo() {
        return current < versions.size() - 1;
    }

    void undo() {
        restore(current - 1);
    }

    void redo() {
        restore(current + 1);
    }

    private void restore(int version) {
        current = version;
        endGesture();
        reread();
    }

    private void reread() {
        isPictured = false;
        try {
            List<Entry> entries = LevelReader.read("", text());
            Level level = entries.get(0).sketch();
            if (entries.size() > 1 || !(level.puzzle() instanceof BlocksPuzzle)) {
                throw new InputError(InputError.Place.wholeOf(""), Phrase.of("editor.oneBoard"));
            }
            sketch = level;
            isPictured = true;
            entries.get(0).read();
            fault = null;
        } catch (InputError error) {
            fault = error;
        }
        changed.send(this);
    }
}
