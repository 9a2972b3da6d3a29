package hakoiri.lesson;

import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.puzzle.Metric;
import hakoiri.text.InputError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a lesson's file, and the levels that it names. */
public final class LessonReader {
    private static final int MOST_SLIDES = 40;
    private static final int LONGEST_TITLE = 70;

    private final String name;

    /** Where the level files of a teacher's lesson are looked for. A shipped lesson uses only shipped levels. */
    private final Optional<Path> folder;

    LessonReader(String name, Optional<Path> folder) {
        this.name = name;
        this.folder = folder;
    }

    public static Lesson read(Path file) throws InputError {
        return new LessonReader(
                        file.toString(),
                        Optional.ofNullable(file.toAbsolutePath().getParent()))
                .read(LevelImporter.textOf(file));
    }

    Lesson read(String text) throws InputError {
        String title = Level.defaultTitle(name, 0, 1);
        List<Slide> slides = new ArrayList<>();
        SlideBuilder slide = null;
        for (LessonField field : LessonField.allOf(name, text)) {
            if (field.key().equals("slide")) {
                if (slide != null) {
                    slides.add(slide.build());
                }
                if (slides.size() == MOST_SLIDES) {
                    throw field.keyError("lesson.slides", MOST_SLIDES);
                }
                field.requireAtMost(LONGEST_TITLE);
                slide = new SlideBuilder(
                        field, slides.stream().map(Slide::level).reduce((earlier, later) -> later));
            } else if (field.key().equals("title") != (slide == null)) {
                throw field.keyError(slide == null ? "lesson.beforeSlide" : "lesson.lateTitle");
            } else if (slide == null) {
                title = field.requireAtMost(LONGEST_TITLE);
            } else if (field.key().equals("level")) {
                slide.setLevel(field, levelOf(field));
            } else {
                slide.add(field);
            }
        }
        if (slide == null) {
            throw InputError.Place.wholeOf(name).error("lesson.empty");
        }
        slides.add(slide.build());
        return new Lesson(title, List.copyOf(slides));
    }

    private Level levelOf(LessonField field) throws InputError {
        String file = field.value().replaceFirst(":[0-9]{1,9}$", "");
        Optional<Path> own = folder.filter(any -> !file.isEmpty())
                .flatMap(beside -> LevelArgument.file(file.startsWith("/") ? file : beside + "/" + file))
                .filter(Files::isRegularFile);
        List<Entry> entries = own.isPresent()
                ? LevelImporter.read(own.get().toString(), LevelImporter.textOf(own.get()))
                : Entry.allOf(
                        file,
                        Catalogue.find(file).orElseThrow(() -> field.place().error("lesson.noLevel")));
        boolean isNumbered = !file.equals(field.value());
        int number = isNumbered ? Integer.parseInt(field.value().substring(file.length() + 1)) : 1;
        if (number < 1 || number > entries.size() || (!isNumbered && entries.size() > 1)) {
            throw field.place().error("lesson.whichBoard", entries.size(), file);
        }
        Level level = entries.get(number - 1).read().level();
        if (level.puzzle().isWon(level.puzzle().start())) {
            throw field.place().error("lesson.won");
        }
        return level.countedIn(Metric.STEPS);
    }
}
