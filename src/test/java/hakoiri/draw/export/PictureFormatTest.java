package hakoiri.draw.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.Painting;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

class PictureFormatTest {
    /** The two things that Batik cannot write without help. */
    private static final class BitmapAndGradient implements Picture {
        @Override
        public String title() {
            return "";
        }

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

    private record Words(String title) implements Picture {
        @Override
        public Dimension size() {
            return new Dimension(200, 50);
        }

        @Override
        public void paint(Graphics2D g) {
            g.drawString(title, 0, 10);
            Painting.centre(Painting.smooth(g), title, Painting.serif(12), 100, 30, 200);
        }
    }

    @Test
    void anSvgIsXmlWhateverItsTextAndLeavesCentringToItsReader() throws Exception {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        PictureFormat.SVG.write(new Words("<&\uFFFF\uFFFE\u0001\uD800 \uD83C\uDF38"), svg);
        NodeList texts = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.toByteArray()))
                .getElementsByTagName("text");
        Element plain = (Element) texts.item(0);
        Element centred = (Element) texts.item(1);
        assertThat(List.of(plain.getTextContent(), centred.getTextContent()))
                .containsOnly("<&" + "\uFFFD".repeat(4) + " \uD83C\uDF38");
        assertThat(plain.hasAttribute("text-anchor")).isFalse();
        assertThat(centred.getAttribute("text-anchor")).isEqualTo("middle");
        assertThat(centred.getAttribute("x")).isEqualTo("100");
    }

    @Test
    void anSvgBeginsWithItsTitleAsText() throws Exception {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        PictureFormat.SVG.write(new Words("</title><a> &\u0001\uFFFF"), svg);
        Node first = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.toByteArray()))
                .getDocumentElement()
                .getFirstChild();
        assertThat(first.getNodeName()).isEqualTo("title");
        assertThat(first.getTextContent()).isEqualTo("</title><a> & \uFFFD");
    }
}
