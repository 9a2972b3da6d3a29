package hakoiri.testing;

import hakoiri.formats.Entry;
import hakoiri.formats.LevelArgument;
import hakoiri.text.InputError;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Reads levels as the command line does. */
public final class Imports {
    private Imports() {}

    public static List<Entry> ofFile(Path file) throws InputError {
        return LevelArgument.resolve(file.toString(), InputStream.nullInputStream());
    }

    public static List<Entry> ofStandardInput(InputStream in) throws InputError {
        return LevelArgument.resolve("-", in);
    }
}
