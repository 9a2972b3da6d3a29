package hakoiri.store;

import hakoiri.text.InputError;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The editor's unsaved texts, a file for each, so that a crash or a logout does not lose them. */
public final class Drafts {
    private static final String KIND = "draft";
    private static final Pattern OWNER = Pattern.compile("process ([0-9]{1,9})");
    private static final Pattern LINE = Pattern.compile("(?s)\\|(?: .*)?");

    /** A draft's text need not be a level yet. The process is the one whose editor wrote it. */
    private record DraftFile(long process, String text) {}

    /** The file of one editor. */
    public final class Slot {
        private final Path file;
        private Optional<String> text;

        private Slot(Path file, Optional<String> text) {
            this.file = file;
            this.text = text;
        }

        /** The text that is kept, if any is. */
        public Optional<String> text() {
            return text;
        }

        public void keep(String unsaved) {
            store(Optional.of(unsaved));
        }

        public void clear() {
            if (text.isPresent()) {
                store(Optional.empty());
            }
        }

        private void store(Optional<String> next) {
            text = next;
            writes.add(file, () -> files.change(file, Drafts::read, old -> next.map(Drafts::write)));
        }
    }

    private final Path folder;
    private final StoredFiles files;
    private final WriteQueue writes;

    Drafts(Path folder, StoredFiles files, WriteQueue writes) {
        this.folder = folder;
        this.files = files;
        this.writes = writes;
    }

    public Slot newSlot() {
        String name = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return new Slot(folder.resolve(name), Optional.empty());
    }

    /** The drafts that no other running window is editing, the latest first. */
    public List<Slot> abandoned() {
        File[] listed = folder.toFile().listFiles();
        if (listed == null) {
            return List.of();
        }
        return Stream.of(listed)
                .filter(file -> file.getName().matches("[0-9a-f]{16}"))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .flatMap(file -> files
                        .read(file.toPath(), Drafts::read)
                        .filter(draft -> !isOtherWindow(draft.process(), Instant.ofEpochMilli(file.lastModified())))
                        .map(draft -> new Slot(file.toPath(), Optional.of(draft.text())))
                        .stream())
                .toList();
    }

    /** Process ids are used again, but a process that started after the file was written is not its writer. */
    private static boolean isOtherWindow(long process, Instant written) {
        return ProcessHandle.of(process)
                .filter(running -> !running.equals(ProcessHandle.current()))
                .flatMap(running -> running.info().startInstant())
                .filter(written::isAfter)
                .isPresent();
    }

    private static String write(String text) {
        List<String> body = new ArrayList<>();
        body.add("process " + ProcessHandle.current().pid());
        text.lines().forEach(line -> body.add(line.isEmpty() ? "|" : "| " + line));
        return StoredFormat.wrap(KIND, body);
    }

    private static DraftFile read(String name, String stored) throws InputError {
        List<StoredFormat.BodyLine> rows = StoredFormat.unwrap(KIND, name, stored);
        if (rows.isEmpty()) {
            throw InputError.Place.wholeOf(name).error("stored.damaged");
        }
        StringBuilder text = new StringBuilder();
        for (StoredFormat.BodyLine row : rows.subList(1, rows.size())) {
            row.match(LINE);
            // The excerpt still has the spaces at the line's end, which may be empty cells.
            text.append(row.place().excerpt().replaceFirst("^. ?", "")).append('\n');
        }
        return new DraftFile(Long.parseLong(rows.get(0).match(OWNER).group(1)), text.toString());
    }
}
