package hakoiri.draw.doll;

import static hakoiri.draw.doll.Brush.GOLD;
import static hakoiri.draw.doll.Brush.PINK;
import static hakoiri.draw.doll.Brush.RED;
import static hakoiri.draw.doll.Brush.WHITE;

import hakoiri.blocks.Relative;
import java.awt.Color;

/** Paints a doll's body, from the neck down to a base. It gains a sash and then flowers as it grows longer. */
final class Kimono {
    private static final double NECK = 22;
    private static final double HALF_WIDTH = 31;
    private static final double SASH_TOP = 53;
    private static final double SASH_HEIGHT = 13;
    private static final Color ROSE = new Color(0xEC8FA3);
    private static final Color SHADE = new Color(0, 0, 0, 45);

    private final Brush brush;
    private final Doll doll;

    Kimono(Brush brush, Doll doll) {
        this.brush = brush;
        this.doll = doll;
    }

    void paint(double base) {
        double shoulder = Math.min(base, SASH_TOP);
        boolean hasSash = base >= SASH_TOP + SASH_HEIGHT;
        double side = hasSash ? HALF_WIDTH : 28;
        brush.fillBothSides(
                doll.kimono(),
                0,
                NECK,
                side * 0.7,
                NECK,
                side,
                NECK + 10,
                side,
                shoulder,
                side,
                shoulder,
                side,
                base,
                side,
                base,
                side,
                base,
                0,
                base,
                0,
                base);
        paintCollar(Math.min(base - 2.5, 46));
        if (hasSash) {
            paintSash();
            paintPrint(base);
        }
    }

    private void paintCollar(double crossing) {
        if (isMaiden()) {
            brush.line(RED, 5, -12, 26, 0, crossing - 4);
            brush.line(RED, 5, 13, 26, -4, crossing);
        } else {
            brush.line(WHITE, 3.6, -12, 26, 0, crossing - 3);
            brush.line(WHITE, 3.6, 13, 26, -3, crossing);
        }
    }

    private void paintSash() {
        brush.box(isWoman() ? GOLD : new Color(0xC9BFA8), -HALF_WIDTH, SASH_TOP, 2 * HALF_WIDTH, SASH_HEIGHT, 0);
        double middle = SASH_TOP + SASH_HEIGHT / 2;
        brush.box(isWoman() ? RED : SHADE, -HALF_WIDTH, middle - 1, 2 * HALF_WIDTH, 2, 0);
        if (isWoman()) {
            brush.blossom(WHITE, RED, 0, middle, 4.6);
        }
    }

    private void paintPrint(double base) {
        if (isWoman()) {
            Color petals = isMaiden() ? ROSE : PINK;
            brush.blossom(petals, WHITE, -21, 43, 5);
            brush.blossom(petals, WHITE, 21, 45, 4);
        } else {
            brush.ring(WHITE, 1.3, -20, 43, 3);
            brush.ring(WHITE, 1.3, 20, 43, 3);
        }
        if (base > 100) {
            // The rings that the lathe leaves near the foot of a kokeshi.
            brush.box(GOLD, -HALF_WIDTH, base - 10, 2 * HALF_WIDTH, 1.6, 0);
            brush.box(SHADE, -HALF_WIDTH, base - 6, 2 * HALF_WIDTH, 6, 0);
        }
    }

    private boolean isMaiden() {
        return doll.relative() == Relative.MAIDEN;
    }

    private boolean isWoman() {
        return switch (doll.relative()) {
            case MAIDEN, MOTHER, SISTER, AUNT, SISTER_IN_LAW -> true;
            case FATHER, BROTHER, UNCLE, BROTHER_IN_LAW -> false;
        };
    }
}
