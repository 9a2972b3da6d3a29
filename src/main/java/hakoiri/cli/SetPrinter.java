package hakoiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;

/** Prints levels in the clean notation, and never more of them than can be read back as one file. */
final class SetPrinter {
    private final Terminal terminal;
    private int levels;
    private int bytes;

    SetPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Prints the level if it still fits, and returns whether it did. */
    boolean print(Level level) {
        String text = (levels == 0 ? "" : "\n") + LevelWriter.write(level);
        int size = text.getBytes(UTF_8).length;
        if (levels == LevelImporter.MAX_BOARDS || bytes + size > LevelImporter.MAX_BYTES) {
            return false;
        }
        terminal.print(text);
        levels++;
        bytes += size;
        return true;
    }

    int printed() {
        return levels;
    }
}
