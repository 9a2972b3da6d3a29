package hakoiri.level;

import hakoiri.wheels.Lock;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A file of locks: the judge's format, perhaps under headers. */
final class LockFile {
    private record LockEntry(Lock lock, Headers headers, String fallbackTitle, boolean isAlone) implements Entry {
        @Override
        public Reading read() throws InputError {
            Level level = headers.level(fallbackTitle, lock);
            return new Reading(isAlone ? level : level.with(lock).withTitle(fallbackTitle), List.of());
        }
    }

    private LockFile() {}

    /** The locks in the text, or none if it is not in this format. */
    static List<Entry> read(Source source) throws InputError {
        List<SourceLine> headerLines = new ArrayList<>();
        SourceLine first = source.firstLine();
        for (;
                first != null && (first.isBlank() || first.isComment() || Headers.isHeader(first));
                first = first.next()) {
            if (Headers.isHeader(first) && headerLines.size() < LevelReader.MAX_BOARDS) {
                headerLines.add(first);
            }
        }
        if (first == null || !couldBeLocks(source.text(), first)) {
            return List.of();
        }
        List<Lock> locks;
        try {
            locks = locksFrom(source, first);
        } catch (InputError error) {
            if (startsWithCountAlone(first)) {
                throw error;
            }
            return List.of();
        }
        Headers headers = new Headers();
        for (SourceLine line : headerLines) {
            headers.add(line);
        }
        List<Entry> entries = new ArrayList<>();
        for (Lock lock : locks) {
            entries.add(new LockEntry(lock, headers, source.titleOf(entries.size(), locks.size()), locks.size() == 1));
        }
        return entries;
    }

    /** A board has a door, a wall or a goal. */
    private static boolean couldBeLocks(String text, SourceLine first) {
        return Character.isDigit(first.bare().isEmpty() ? ' ' : first.bare().charAt(0))
                && text.substring(first.offset()).chars().noneMatch(c -> "Ss#*:".indexOf(c) >= 0);
    }

    /** Then a mistake is one in a file of locks, and not in a grid of numbers that has lost its door. */
    private static boolean startsWithCountAlone(SourceLine first) {
        SourceLine second = first.next();
        return first.bare().matches("[0-9]+")
                && (second == null || second.bare().length() != first.bare().length());
    }

    private static List<Lock> locksFrom(Source source, SourceLine first) throws InputError {
        String body = "\n".repeat(first.number() - 1) + source.text().substring(first.offset());
        JudgeReader reader = new JudgeReader(source.name(), new StringReader(body), () -> {});
        List<Lock> locks = new ArrayList<>();
        while (reader.hasNext()) {
            if (locks.size() == LevelReader.MAX_BOARDS) {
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
