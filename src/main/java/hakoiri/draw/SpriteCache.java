package hakoiri.draw;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Caches parts of a picture as images at the screen's resolution, because repainting every gradient is too slow to animate. */
public final class SpriteCache {
    private final Map<Object, BufferedImage> images = new HashMap<>();
    private double scale;

    /**
     * Draws what the painter paints within the bounds, from the cache if the style allows that. Equal keys must mean equal
     * pictures.
     */
    public void draw(Graphics2D g, PaintStyle style, Object key, Rectangle2D bounds, Consumer<Graphics2D> painter) {
        if (!style.cacheImages()) {
            Graphics2D copy = Painting.smooth(g);
            painter.accept(copy);
            copy.dispose();
            return;
        }
        AffineTransform toScreen = g.getTransform();
        if (toScreen.getScaleX() != scale) {
            scale = toScreen.getScaleX();
            images.clear();
        }
        Point2D corner = toScreen.transform(new Point2D.Double(bounds.getX(), bounds.getY()), null);
        BufferedImage image =
                images.computeIfAbsent(List.of(key, style.font(), style.uiScale()), absent -> render(bounds, painter));
        g.setTransform(new AffineTransform());
        g.drawImage(image, (int) Math.round(corner.getX()), (int) Math.round(corner.getY()), null);
        g.setTransform(toScreen);
    }

    public static Rectangle2D around(Rectangle2D bounds, double margin) {
        return new Rectangle2D.Double(
                bounds.getX() - margin,
                bounds.getY() - margin,
                bounds.getWidth() + 2 * margin,
                bounds.getHeight() + 2 * margin);
    }

    private BufferedImage render(Rectangle2D bounds, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(
                (int) (bounds.getWidth() * scale) + 1,
                (int) (bounds.getHeight() * scale) + 1,
                BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = Painting.smooth(image.getGraphics());
        g.scale(scale, scale);
        g.translate(-bounds.getX(), -bounds.getY());
        painter.accept(g);
        g.dispose();
        return image;
    }
}
