package hakoiri.formats;

import hakoiri.level.Level;
import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import hakoiri.wheels.Lock;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Locks in the judge's format (UVa 10067), perhaps under headers. Line breaks mean nothing in it, so it is not split. */
final class Locks {
    private Locks() {}

    /**
     * The locks of a text, or none if it holds something else.
     *
     * @throws InputError if it begins as locks do, but has an error
     */
    static List<Level> read(String name, String text) throws InputError {
        Predicate<SourceLine> isAbove = line -> line.isBlank() || line.isComment() || line.isHeader();
        SourceLine first =
                SourceLine.allOf(name, text).dropWhile(isAbove).findFirst().orElse(null);
        if (first == null || !couldBeLocks(first)) {
            return List.of();
        }
        List<Lock> locks;
        try {
            locks = locksFrom(first);
        } catch (InputError error) {
            if (startsWithCountAlone(first)) {
                throw error;
            }
            return List.of();
        }
        Headers headers = new Headers();
        for (SourceLine line : SourceLine.allOf(name, text)
                .takeWhile(isAbove)
                .filter(SourceLine::isHeader)
                .limit(BoardText.MAX_LINES)
                .toList()) {
            HeaderParser.addTo(headers, line, List.of(first));
        }
        List<Level> levels = new ArrayList<>();
        for (Lock lock : locks) {
            String title = Level.defaultTitle(name, levels.size(), locks.size());
            Level level = Level.of(headers, title, lock);
            levels.add(locks.size() == 1 ? level : level.with(lock).withTitle(title));
        }
        return levels;
    }

    /** Whether a lock's level file was joined to others here: a title, the count of one case, and then only numbers. */
    static boolean isJoined(List<SourceLine> lines) {
        List<SourceLine> rows = lines.stream()
                .filter(line -> !line.isBlank())
                .dropWhile(SourceLine::isHeader)
                .toList();
        return rows.size() > 1
                && lines.stream().anyMatch(line -> HeaderParser.hasKey(line, "title"))
                && rows.get(0).bare().equals("1")
                && rows.stream().allMatch(line -> line.holdsOnly("0123456789 \t"));
    }

    static Entry.Reading readJoined(List<SourceLine> lines) throws InputError {
        SourceLine first = lines.get(0);
        SourceLine last = lines.get(lines.size() - 1);
        Level level = read(
                        first.file(),
                        textFrom(first, last.offset() + last.text().length()))
                .stream()
                .findFirst()
                .orElseThrow(() -> first.start().error("input.noDoor"));
        return new Entry.Reading(level, List.of());
    }

    /** Empty lines stand for those above, so that errors give the right line. */
    private static String textFrom(SourceLine first, int end) {
        return "\n".repeat(first.number() - 1) + first.source().substring(first.offset(), end);
    }

    /** Locks start with a digit, and have none of the characters that mark a board's door, wall or goal. */
    private static boolean couldBeLocks(SourceLine first) {
        return first.bare().matches("(?s)[0-9].*")
                && first.source().chars().skip(first.offset()).noneMatch(c -> "Ss#*:".indexOf(c) >= 0);
    }

    /** Whether the first line is a lone count of cases. Otherwise the text may be a grid of numbers that lacks its door. */
    private static boolean startsWithCountAlone(SourceLine first) {
        return first.bare().matches("[0-9]+")
                && first.andBelow()
                        .skip(1)
                        .filter(line -> !line.isBlank())
                        .limit(1)
                        .noneMatch(
                                second -> second.bare().length() == first.bare().length());
    }

    private static List<Lock> locksFrom(SourceLine first) throws InputError {
        UvaLockReader reader = new UvaLockReader(
                first.file(), new StringReader(textFrom(first, first.source().length())), () -> {});
        List<Lock> locks = new ArrayList<>();
        while (reader.hasNext()) {
            if (locks.size() == LevelImporter.MAX_BOARDS) {
                throw first.start().error("input.tooMany");
            }
            locks.add(reader.next());
        }
        Optional<InputError> surplus = reader.surplus();
        if (surplus.isPresent() || locks.isEmpty()) {
            throw surplus.orElse(first.start().error("input.empty"));
        }
        return locks;
    }
}
