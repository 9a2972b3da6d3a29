package hakoiri.lesson;

import hakoiri.formats.LevelArgument;
import hakoiri.text.InputError;
import hakoiri.text.Language;
import hakoiri.text.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The lessons in the jar. Each is written once for each language. */
public final class ShippedLessons {
    /** In the order in which they are taught. */
    public static final List<String> NAMES = List.of("blind", "informed");

    private ShippedLessons() {}

    /** One of the {@link #NAMES}. */
    public static Lesson read(String name, Language language) {
        try {
            return new LessonReader(name, Optional.empty())
                    .read(Resources.read("lesson/" + name + "." + language.tag() + ".txt"));
        } catch (InputError error) {
            throw new IllegalStateException(error);
        }
    }

    /** Resolves the argument of {@code hakoiri lesson}. As for levels, a file goes before a shipped name. */
    public static Lesson resolve(String argument, Language language) throws InputError {
        Optional<Path> file = LevelArgument.file(argument);
        if (NAMES.contains(argument) && file.filter(Files::isRegularFile).isEmpty()) {
            return read(argument, language);
        }
        return LessonReader.read(file.orElseThrow(
                () -> InputError.Place.wholeOf(argument).error("lesson.unknown", String.join(", ", NAMES))));
    }
}
