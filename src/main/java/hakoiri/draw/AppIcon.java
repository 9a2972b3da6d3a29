package hakoiri.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;

/** The program's icon: the traditional board, simplified. */
public final class AppIcon {
    private AppIcon() {}

    public static BufferedImage image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = Painting.smooth(image.getGraphics());
        g.scale(size / 64.0, size / 64.0);
        block(g, Palette.FRAME, 2, 2, 60, 60);
        block(g, Palette.FLOOR, 7, 7, 50, 50);
        block(g, Palette.MAIDEN, 20, 8, 24, 24);
        block(g, Palette.MEDIUM, 8, 8, 11, 24);
        block(g, Palette.MEDIUM, 45, 8, 11, 24);
        block(g, Palette.LARGE, 20, 33, 24, 11);
        block(g, Palette.SMALL, 8, 33, 11, 23);
        block(g, Palette.SMALL, 45, 33, 11, 23);
        g.setColor(Palette.DOOR);
        g.fillRect(20, 56, 24, 6);
        g.setColor(Palette.CREAM);
        g.setStroke(Painting.pen(2));
        g.drawOval(26, 14, 12, 12);
        g.dispose();
        return image;
    }

    private static void block(Graphics2D g, Color color, int x, int y, int width, int height) {
        g.setColor(color);
        g.fillRoundRect(x, y, width, height, 5, 5);
    }
}
