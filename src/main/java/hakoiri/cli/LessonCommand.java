package hakoiri.cli;

import hakoiri.lesson.Lesson;
import hakoiri.lesson.ShippedLessons;
import hakoiri.text.InputError;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists the lessons. {@code Main} opens the window on one, so a name comes here only with other arguments, such as {@code --}. */
@Command(name = "lesson", description = "Present a lesson in the window, or list the lessons.")
final class LessonCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "LESSON",
            description = "A shipped lesson's name, or a file. Without one, list the shipped lessons.")
    @Nullable
    String name;

    LessonCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    int run() throws InputError {
        if (name != null) {
            throw misuse("lesson.usage");
        }
        for (String shipped : ShippedLessons.NAMES) {
            Lesson lesson = ShippedLessons.read(shipped, terminal.text().language());
            String summary = terminal.text()
                    .get("lesson.summary", lesson.title(), lesson.slides().size());
            terminal.print(String.format(Locale.ROOT, "%-9s %s", shipped, summary) + "\n");
        }
        return ExitStatus.DONE;
    }
}
