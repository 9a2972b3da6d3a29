package hakoiri.text;

import java.io.IOException;
import java.nio.channels.InterruptedByTimeoutException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says why a file could not be read or written. */
public final class FileTrouble {
    /** A write that the program itself gives up, for a reason that it can tell in any language. */
    public static final class Refusal extends FileSystemException {
        private static final long serialVersionUID = 1;
        private final transient Phrase reason;

        public Refusal(Path file, Phrase reason) {
            super(file.toString());
            this.reason = reason;
        }
    }

    private FileTrouble() {}

    public static Phrase describe(IOException trouble) {
        if (trouble instanceof Refusal refusal) {
            return refusal.reason;
        }
        if (trouble instanceof NoSuchFileException) {
            return Phrase.of("file.missing");
        }
        if (trouble instanceof AccessDeniedException) {
            return Phrase.of("file.denied");
        }
        if (trouble instanceof FileAlreadyExistsException) {
            return Phrase.of("file.inTheWay");
        }
        if (trouble instanceof InterruptedByTimeoutException) {
            return Phrase.of("file.notRead");
        }
        String reason = trouble instanceof FileSystemException system ? system.getReason() : trouble.getMessage();
        return reason == null ? Phrase.of("file.failed") : Phrase.of("file.system", reason);
    }
}
