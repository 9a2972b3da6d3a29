package hakoiri.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.text.InputError;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The editor's unsaved texts, a file for each, so that a crash or a logout does not lose them. */
public final class Drafts {
    private static final String KIND = "draft";
    private static final Pattern OWNER = Pattern.compile("process ([0-9]{1,9})");
    private static final Pattern REPLACES = Pattern.compile("replaces ([0-9a-f-]{36})");
    private static final Pattern LINE = Pattern.compile("(?s)\\|(?: .*)?");

    /**
     * A draft's text need not be a level yet.
     *
     * @param process the one whose editor wrote it
     * @param replaces the {@linkplain #idOf id} of the library's file that it is a draft of
     */
    private record DraftFile(long process, Optional<String> replaces, String text) {}

    /** The file of one editor. */
    public final class Slot {
        private final Path file;
        private Optional<DraftFile> kept;

        private Slot(Path file, Optional<DraftFile> kept) {
            this.file = file;
            this.kept = kept;
        }

        /** The text that is kept, if any is. */
        public Optional<String> text() {
            return kept.map(DraftFile::text);
        }

        /** The level that this is a draft of. One that has changed since is not found, so that both versions are kept. */
        public Optional<Library.LibraryFile> originalIn(Library library) {
            return kept.flatMap(DraftFile::replaces)
                    .flatMap(id -> library.items().stream()
                            .filter(item -> idOf(item).equals(id))
                            .findFirst());
        }

        /** The original is the level that saving the text would replace. */
        public void keep(String unsaved, Optional<Library.LibraryFile> original) {
            store(Optional.of(new DraftFile(ProcessHandle.current().pid(), original.map(Drafts::idOf), unsaved)));
        }

        public void clear() {
            if (kept.isPresent()) {
                store(Optional.empty());
            }
        }

        private void store(Optional<DraftFile> next) {
            kept = next;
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
                        .map(draft -> new Slot(file.toPath(), Optional.of(draft)))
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

    /** A hash of the file's name and text. */
    private static String idOf(Library.LibraryFile item) {
        return UUID.nameUUIDFromBytes((item.file().getFileName() + "/" + item.text()).getBytes(UTF_8))
                .toString();
    }

    /** A draft that needs nothing of version 2 is written as version 1, which earlier releases can read. */
    private static String write(DraftFile draft) {
        List<String> body = new ArrayList<>();
        body.add("process " + draft.process());
        draft.replaces().ifPresent(id -> body.add("replaces " + id));
        draft.text().lines().forEach(line -> body.add(line.isEmpty() ? "|" : "| " + line));
        return StoredFormat.wrap(KIND, draft.replaces().isPresent() ? 2 : 1, body);
    }

    private static DraftFile read(String name, String stored) throws InputError {
        List<StoredFormat.BodyLine> rows = StoredFormat.unwrap(KIND, name, stored);
        if (rows.isEmpty()) {
            throw InputError.Place.wholeOf(name).error("stored.damaged");
        }
        Optional<String> replaces = rows.size() > 1 && rows.get(1).text().startsWith("replaces")
                ? Optional.of(rows.get(1).match(REPLACES).group(1))
                : Optional.empty();
        StringBuilder text = new StringBuilder();
        for (StoredFormat.BodyLine row : rows.subList(replaces.isPresent() ? 2 : 1, rows.size())) {
            row.match(LINE);
            // The excerpt still has the spaces at the line's end, which may be empty cells.
            text.append(row.place().excerpt().replaceFirst("^. ?", "")).append('\n');
        }
        return new DraftFile(Long.parseLong(rows.get(0).match(OWNER).group(1)), replaces, text.toString());
    }
}
