package hakoiri.draw.export;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns pictures into pixels. */
public final class Bitmaps {
    private Bitmaps() {}

    public static BufferedImage of(Picture picture) {
        Dimension size = picture.size();
        BufferedImage image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        picture.paint(g);
        g.dispose();
        return image;
    }

    static void writePng(RenderedImage image, OutputStream out) throws IOException {
        // ImageIO would otherwise buffer in a temporary file, and hide why a write to the stream failed.
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", buffer);
        }
        png.writeTo(out);
    }
}
