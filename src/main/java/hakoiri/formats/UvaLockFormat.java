package hakoiri.formats;

import hakoiri.level.Level;
import hakoiri.level.notation.Headers;
import hakoiri.text.InputError;
import hakoiri.wheels.Lock;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A file of locks in the judge's format (UVa 10067). Headers may come before the cases. */
public final class UvaLockFormat implements Format {
    private record LockEntry(Lock lock, Headers headers, String fallbackTitle, boolean isAlone) implements Entry {
        @Override
        public Reading read() throws InputError {
            Level level = Level.of(headers, fallbackTitle, lock);
            return new Reading(isAlone ? level : level.with(lock).withTitle(fallbackTitle), List.of());
        }
    }

    @Override
    public List<Entry> read(Source source) throws InputError {
        List<SourceLine> headerLines = new ArrayList<>();
        SourceLine first = source.firstLine();
        for (;
                first != null && (first.isBlank() || first.isComment() || HeaderParser.isHeader(first));
                first = first.next()) {
            if (HeaderParser.isHeader(first) && headerLines.size() < LevelImporter.MAX_BOARDS) {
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
            HeaderParser.addTo(headers, line);
        }
        List<Entry> entries = new ArrayList<>();
        for (Lock lock : locks) {
            entries.add(new LockEntry(
                    lock, headers, Level.defaultTitle(source.name(), entries.size(), locks.size()), locks.size() == 1));
        }
        return entries;
    }

    /** Locks start with a digit, and have none of the characters that mark a board's door, wall or goal. */
    private static boolean couldBeLocks(String text, SourceLine first) {
        return Character.isDigit(first.bare().isEmpty() ? ' ' : first.bare().charAt(0))
                && text.substring(first.offset()).chars().noneMatch(c -> "Ss#*:".indexOf(c) >= 0);
    }

    /**
     * Whether the first line is a lone count of cases. If so, an error is reported as one in a file of locks.
     * Otherwise the text may be a grid of numbers that lacks its door.
     */
    private static boolean startsWithCountAlone(SourceLine first) {
        SourceLine second = first.next();
        while (second != null && second.isBlank()) {
            second = second.next();
        }
        return first.bare().matches("[0-9]+")
                && (second == null || second.bare().length() != first.bare().length());
    }

    private static List<Lock> locksFrom(Source source, SourceLine first) throws InputError {
        String body = "\n".repeat(first.number() - 1) + source.text().substring(first.offset());
        UvaLockReader reader = new UvaLockReader(source.name(), new StringReader(body), () -> {});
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
