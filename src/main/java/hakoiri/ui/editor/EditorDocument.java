package hakoiri.ui.editor;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.formats.Comments;
import hakoiri.formats.Entry;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.blocks.CornerDoorError;
import hakoiri.puzzle.Position;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.ui.kit.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The level being edited, stored as its notation. Drawing rewrites the text, the picture is parsed from the text, and undo
 * goes back through earlier texts.
 */
final class EditorDocument {
    final Signal<EditorDocument> changed = new Signal<>();

    private final List<String> versions = new ArrayList<>();
    private final Level opened;
    private int current;
    private String saved;
    private String lastGesture = "";
    private Entry.Board board;
    private boolean isParsed = true;
    private @Nullable InputError error;

    EditorDocument(Entry.Board board, Comments comments) {
        this.board = board;
        opened = board.level();
        saved = comments.addTo(LevelWriter.write(opened.withPar(OptionalInt.empty())));
        versions.add(saved);
        parse();
    }

    /** Starts over from a text, with nothing to undo. */
    void load(String text, String lastSaved) {
        saved = lastSaved;
        versions.clear();
        versions.add(text);
        restore(0);
    }

    String text() {
        return versions.get(current);
    }

    /** The level from the latest text that parsed. It may still lack a door or a maiden. */
    Level level() {
        return board.level();
    }

    /** The par that was typed, or else the one that the level came with, as long as its board is the same. */
    OptionalInt par() {
        return level().par().isEmpty() && level().fingerprint().equals(opened.fingerprint())
                ? opened.par()
                : level().par();
    }

    /** A level's notation, with the comments of the current text. */
    String write(Level level) {
        return Comments.in(text()).addTo(LevelWriter.write(level));
    }

    BlocksPuzzle puzzle() {
        return board.puzzle();
    }

    Draft draft() {
        return Draft.of(board.puzzle());
    }

    /** Whether the current text parses. If it does not, {@link #level} may come from an earlier text. */
    boolean isParsed() {
        return isParsed;
    }

    /** Why the level cannot be played yet. */
    Optional<InputError> error() {
        return Optional.ofNullable(error);
    }

    boolean isSaved() {
        return text().equals(saved);
    }

    /** The user may have edited the text since this version of it went to be saved. */
    void markSaved(String version) {
        saved = version;
    }

    /** Changes that are part of one gesture, such as a stroke or a run of typing, are undone together. */
    void setText(String text, String gesture) {
        if (!text.equals(text())) {
            versions.subList(gesture.equals(lastGesture) ? current : current + 1, versions.size())
                    .clear();
            versions.add(text);
            current = versions.size() - 1;
            lastGesture = gesture;
            parse();
        }
    }

    /** Replaces the board, unless the text does not parse. */
    void draw(Draft draft, String gesture) {
        rewrite(board.level().with(draft.puzzle()), gesture);
    }

    /** Puts every piece in its place in a position, as one step to undo. */
    void movePieces(Position position) {
        endGesture();
        rewrite(board.level().with(puzzle().startingAt(position)), "position");
    }

    /** Replaces the title, unless the text does not parse. */
    void setTitle(String title) {
        rewrite(board.level().withTitle(title), "title");
    }

    /** A text that does not parse holds typing that the level lacks, so writing the level over it would lose work. */
    private void rewrite(Level edited, String gesture) {
        if (isParsed) {
            setText(write(edited), gesture);
        }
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
        parse();
    }

    private void parse() {
        isParsed = false;
        try {
            List<Entry> entries = LevelImporter.read("", text());
            Optional<Entry.Board> parsed = entries.get(0).readForEditing();
            if (entries.size() > 1 || parsed.isEmpty()) {
                throw new InputError(InputError.Place.wholeOf(""), Phrase.of("editor.oneBoard"));
            }
            board = parsed.get();
            isParsed = true;
            entries.get(0).read();
            error = null;
        } catch (InputError caught) {
            error = caught;
            // The parsed level leaves out a door in a corner, so writing it over the text would lose that door.
            isParsed &= !(caught instanceof CornerDoorError);
        }
        changed.send(this);
    }
}
