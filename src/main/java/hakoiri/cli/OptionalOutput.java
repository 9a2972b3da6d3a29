package hakoiri.cli;

import java.io.IOException;
import java.io.Writer;

/** Standard output for a command that also writes a file. Once its reader has left, it discards what it is given. */
final class OptionalOutput extends Writer {
    private Writer out;

    OptionalOutput(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        try {
            out.write(text, from, length);
        } catch (StandardOutput.ReaderLeft left) {
            out = nullWriter();
        }
    }

    @Override
    public void flush() throws IOException {
        try {
            out.flush();
        } catch (StandardOutput.ReaderLeft left) {
            out = nullWriter();
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
