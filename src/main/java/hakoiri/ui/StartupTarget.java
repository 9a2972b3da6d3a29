package hakoiri.ui;

import hakoiri.formats.Comments;
import hakoiri.formats.Entry;
import hakoiri.lesson.Lesson;
import hakoiri.play.Game;
import hakoiri.text.InputError;
import java.util.List;

/** What the window opens with. */
public sealed interface StartupTarget {
    /** The level that was open last. */
    record Last() implements StartupTarget {}

    /** One level as it was read, with its game in progress if it has one. */
    record One(Entry.Reading reading, Comments comments) implements StartupTarget {
        public One(Entry entry) throws InputError {
            this(entry.read(), entry.comments());
        }
    }

    /** A file of several levels, of which the player chooses one. */
    record Several(String name, List<Entry> entries) implements StartupTarget {}

    /** A game that was saved to a file. */
    record Saved(Game game) implements StartupTarget {}

    /** A lesson, by the name or the file that was given. The level that was open last lies behind it. */
    record OfLesson(String name, Lesson lesson) implements StartupTarget {}
}
