package hakoiri.ui.editor;

import hakoiri.formats.Comments;
import hakoiri.level.Level;
import java.util.HashMap;
import java.util.Map;

/** Remembers the comments of the levels that were opened or saved in this window, so that the editor can show them. */
public final class LevelComments {
    private final Map<String, Comments> byLevel = new HashMap<>();

    public Comments of(Level level) {
        return byLevel.getOrDefault(keyOf(level), Comments.NONE);
    }

    public void remember(Level level, Comments comments) {
        if (!comments.isEmpty()) {
            byLevel.put(keyOf(level), comments);
        } else if (!byLevel.isEmpty()) {
            byLevel.remove(keyOf(level));
        }
    }

    /** A level that comes back from a stored file is another object, with the same board and title. */
    private static String keyOf(Level level) {
        return level.fingerprint() + level.title();
    }
}
