package hakoiri.draw.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a picture can be written as. */
public enum PictureFormat {
    PNG,
    SVG;

    /** The format that a file's extension names, in capitals or not. */
    public static Optional<PictureFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension()))
                .findFirst();
    }

    /** With its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Writes the picture, and leaves the stream open. */
    public void write(Picture picture, OutputStream out) throws IOException {
        if (this == PNG) {
            Bitmaps.writePng(Bitmaps.of(picture), out);
        } else {
            SvgWriter.write(picture, out);
        }
    }
}
