package hakoiri.draw.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PictureFormatTest {
    /** The two things that Batik cannot write without help. */
    private static final class BitmapAndGradient implements Picture {
        @Override
        public Dimension size() {
            return new Dimension(20, 10);
        }

        @Override
        public void paint(Graphics2D g) {
            g.drawImage(new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB), 0, 0, null);
            g.setPaint(new LinearGradientPaint(
                    0, 0, 20, 0, new float[] {0, 0.5f, 1}, new Color[] {Color.RED, Color.GREEN, Color.BLUE}));
            g.fillRect(10, 0, 10, 10);
        }
    }

    @Test
    void anSvgHoldsItsBitmapsAndGradientsAndNamesNoOtherFile() throws IOException {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        PictureFormat.SVG.write(new BitmapAndGradient(), svg);
        assertThat(svg.toString(UTF_8))
                .contains("xlink:href=\"data:image/png;base64,iVBOR", "#ff0000", "#00ff00", "#0000ff")
                .doesNotContain("DOCTYPE");
    }
}
