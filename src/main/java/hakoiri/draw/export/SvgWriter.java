package hakoiri.draw.export;

import static org.apache.batik.util.SVGConstants.SVG_NAMESPACE_URI;

import hakoiri.draw.AnchoredText;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.DOMGroupManager;
import org.apache.batik.svggen.DefaultExtensionHandler;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGPaintDescriptor;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Writes a picture as SVG shapes and text. Only this class uses Batik, so nothing else loads it. */
public final class SvgWriter {
    /** Enough for a scale factor, whose error grows with the size of the drawing. */
    private static final int DECIMALS = 4;

    private SvgWriter() {}

    public static void write(Picture picture, OutputStream out) throws IOException {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(newDocument());
        context.setComment(null);
        context.setPrecision(DECIMALS);
        context.setExtensionHandler(new Gradients());
        context.setImageHandler(new EmbeddedImages());
        SVGGraphics2D g = new TextGraphics(context);
        Dimension size = picture.size();
        g.setSVGCanvasSize(size);
        picture.paint(g);
        Element root = g.getRoot();
        Element title = root.getOwnerDocument().createElementNS(SVG_NAMESPACE_URI, "title");
        title.setTextContent(TextGraphics.legal(Text.plain(picture.title())));
        root.insertBefore(title, root.getFirstChild());
        root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
        if (picture.isPrintedPage()) {
            root.setAttribute("width", Page.PRINTED.width / Page.UNITS_PER_MILLIMETRE + "mm");
            root.setAttribute("height", Page.PRINTED.height / Page.UNITS_PER_MILLIMETRE + "mm");
        }
        // Batik's own writer names a DTD on the web, which some readers would then fetch.
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(root), new StreamResult(svg));
        } catch (TransformerException fault) {
            throw new IOException(fault);
        }
        svg.writeTo(out);
    }

    private static Document newDocument() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation()
                    .createDocument(SVG_NAMESPACE_URI, "svg", null);
        } catch (ParserConfigurationException impossible) {
            // The JDK's own factory, with nothing configured, always makes a builder.
            throw new IllegalStateException(impossible);
        }
    }

    /** Batik copies any character into the document, and anchors all text at its start. */
    private static final class TextGraphics extends SVGGraphics2D implements AnchoredText {
        private static final Pattern NOT_XML =
                Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

        TextGraphics(SVGGeneratorContext context) {
            super(context, false);
        }

        private TextGraphics(TextGraphics original) {
            super(original);
        }

        @Override
        public Graphics create() {
            return new TextGraphics(this);
        }

        @Override
        public void drawString(String text, float x, float y) {
            super.drawString(legal(text), x, y);
        }

        @Override
        public void drawCentred(String text, double x, double baseline) {
            Element element = getDOMFactory().createElementNS(SVG_NAMESPACE_URI, "text");
            element.setAttribute("x", generatorCtx.doubleString(x));
            element.setAttribute("y", generatorCtx.doubleString(baseline));
            element.setAttribute("text-anchor", "middle");
            element.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
            element.setTextContent(legal(text));
            domGroupManager.addElement(element, DOMGroupManager.FILL);
        }

        private static String legal(String text) {
            return NOT_XML.matcher(text).replaceAll("\uFFFD");
        }
    }

    /** Batik knows only gradients of two colours, and the wheels of a lock have five. */
    private static final class Gradients extends DefaultExtensionHandler {
        @Override
        public @Nullable SVGPaintDescriptor handlePaint(Paint paint, SVGGeneratorContext context) {
            if (!(paint instanceof LinearGradientPaint gradient)) {
                return null;
            }
            String id = context.getIDGenerator().generateID("gradient");
            Element element = context.getDOMFactory().createElementNS(SVG_NAMESPACE_URI, "linearGradient");
            element.setAttribute("id", id);
            element.setAttribute("gradientUnits", "userSpaceOnUse");
            element.setAttribute(
                    "x1", context.doubleString(gradient.getStartPoint().getX()));
            element.setAttribute(
                    "y1", context.doubleString(gradient.getStartPoint().getY()));
            element.setAttribute(
                    "x2", context.doubleString(gradient.getEndPoint().getX()));
            element.setAttribute(
                    "y2", context.doubleString(gradient.getEndPoint().getY()));
            Color[] colors = gradient.getColors();
            for (int i = 0; i < colors.length; i++) {
                Element stop = context.getDOMFactory().createElementNS(SVG_NAMESPACE_URI, "stop");
                stop.setAttribute("offset", context.doubleString(gradient.getFractions()[i]));
                stop.setAttribute("stop-color", String.format("#%06x", colors[i].getRGB() & 0xFFFFFF));
                stop.setAttribute("stop-opacity", context.doubleString(colors[i].getAlpha() / 255.0));
                element.appendChild(stop);
            }
            return new SVGPaintDescriptor("url(#" + id + ")", "1", element);
        }
    }

    /** The density of a big map is a bitmap. Java can encode it, which saves shipping Batik's codecs. */
    private static final class EmbeddedImages extends ImageHandlerBase64Encoder {
        @Override
        public void encodeImage(RenderedImage image, OutputStream out) {
            try {
                Bitmaps.writePng(image, out);
            } catch (IOException trouble) {
                throw new UncheckedIOException(trouble);
            }
        }
    }
}
