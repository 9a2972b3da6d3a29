package hakoiri.draw.doll;

import static hakoiri.draw.doll.Brush.GOLD;
import static hakoiri.draw.doll.Brush.INK;
import static hakoiri.draw.doll.Brush.PINK;
import static hakoiri.draw.doll.Brush.RED;
import static hakoiri.draw.doll.Brush.WHITE;

import hakoiri.blocks.Relative;
import java.awt.Color;

/** Paints the hair and its ornaments, which are what tell the relatives apart. */
final class Hair {
    private static final Color GREY = new Color(0x77737A);
    private static final Color SILVER = new Color(0xDAD7D6);
    private static final Color CHESTNUT = new Color(0x55301F);
    private static final Color SHINE = new Color(255, 255, 255, 60);
    private static final Color WRINKLE = new Color(0xDDBB9A);

    private final Brush brush;

    Hair(Brush brush) {
        this.brush = brush;
    }

    void paintBehind(Relative relative) {
        switch (relative) {
            case MAIDEN ->
                brush.fillBothSides(
                        INK, 0, -38, 25, -38, 37, -22, 37, 0, 37, 12, 40, 22, 38, 29, 30, 33, 10, 32, 0, 32);
            case MOTHER -> paintBun(INK, RED);
            case AUNT -> paintBun(GREY, GOLD);
            case FATHER -> {
                brush.box(INK, -4.5, -42, 9, 16, 5);
                brush.oval(INK, 0, -40.5, 8, 4);
                brush.line(WHITE, 2, -4, -34.5, 4, -34.5);
            }
            case SISTER -> {
                brush.disc(INK, -27, -25, 12);
                brush.disc(INK, 27, -25, 12);
            }
            case SISTER_IN_LAW ->
                brush.fillBothSides(
                        CHESTNUT, 0, -35, 24, -35, 35, -20, 35, 0, 35, 14, 39, 26, 33, 36, 24, 40, 10, 36, 0, 36);
            case UNCLE -> {
                brush.oval(SILVER, -29, -3, 7, 12);
                brush.oval(SILVER, 29, -3, 7, 12);
            }
            case BROTHER, BROTHER_IN_LAW -> {}
        }
    }

    void paintInFront(Relative relative) {
        switch (relative) {
            case MAIDEN -> paintMaiden();
            case FATHER -> paintFather();
            case MOTHER -> paintParting(INK);
            case AUNT -> paintParting(GREY);
            case BROTHER -> {
                brush.fillBothSides(INK, 0, -31, 9, -31, 14, -27, 13, -22, 11, -16, 4, -15, 0, -12);
                brush.curve(INK, 2.6, 0, -30, 0, -35, 3, -38, 7, -37);
            }
            case SISTER -> {
                paintFringe();
                brush.line(RED, 4, -28, -16, -18, -27);
                brush.line(RED, 4, 28, -16, 18, -27);
            }
            case UNCLE -> paintUncle();
            case BROTHER_IN_LAW -> paintHeadband();
            case SISTER_IN_LAW -> {
                brush.fill(CHESTNUT, -32, 8, -36, -44, 36, -44, 32, 8, 26, -2, 17, -8, 12, -19, 2, -8, -20, -9, -32, 8);
                brush.blossom(GOLD, WHITE, -24, -21, 9);
            }
        }
    }

    private void paintMaiden() {
        paintFringe();
        brush.box(INK, -33, -12, 8.5, 37, 4);
        brush.box(INK, 24.5, -12, 8.5, 37, 4);
        for (int bead = 0; bead < 4; bead++) {
            brush.disc(PINK, 29.5, -12 + 4.6 * bead, 1.7);
            brush.disc(WHITE, 33.5, -15 + 4.2 * bead, 1.4);
        }
        brush.blossom(WHITE, GOLD, 14, -30, 6);
        brush.blossom(PINK, GOLD, 26, -23, 11);
    }

    private void paintFringe() {
        brush.fillBothSides(INK, 0, -33, 22, -33, 34, -18, 31, 4, 28, 0, 27, -4, 26, -7, 18, -8.5, 8, -9, 0, -9);
        paintShine();
    }

    private void paintParting(Color color) {
        brush.fillBothSides(color, 0, -32, 26, -33, 40, -14, 31, 9, 27, -5, 8, -6, 0, -20);
        paintShine();
    }

    private void paintShine() {
        brush.curve(SHINE, 2.4, -23, -18, -20, -23, -15, -26, -9, -27);
    }

    private void paintBun(Color hair, Color pin) {
        brush.line(pin, 2.4, -22, -41, 23, -32);
        brush.disc(pin, -22, -41, 3.4);
        brush.oval(hair, 0, -35, 14, 10);
        brush.oval(GOLD, 0, -30.5, 11, 5);
    }

    private void paintFather() {
        brush.fillBothSides(INK, 0, -31, 22, -31, 35, -16, 30.5, 7, 26, 2, 25, -8, 22, -17, 14, -22, 6, -20, 0, -17);
        brush.fillBothSides(INK, 0, 12, 5, 9, 9, 15, 16, 14, 13, 20, 4, 19, 0, 15.5);
    }

    private void paintUncle() {
        brush.arc(WRINKLE, 1.2, 0, -18, 9, -1.5);
        brush.arc(WRINKLE, 1.2, 0, -14, 6, -1);
        brush.arc(GREY, 3.6, -13, -5, 5.5, -1.8);
        brush.arc(GREY, 3.6, 13, -5, 5.5, -1.8);
        brush.fillBothSides(SILVER, 0, 23, 4, 23, 8, 22, 10, 22, 11, 31, 5, 37, 0, 42);
        brush.fillBothSides(GREY, 0, 10, 6, 8, 12, 12, 14, 20, 9, 17, 4, 15, 0, 14);
    }

    private void paintHeadband() {
        brush.fillBothSides(INK, 0, -34, 23, -34, 35, -18, 30.5, 5, 27, 1, 26, -5, 25, -12, 16, -15, 8, -15, 0, -15);
        brush.fill(
                INK, -12, -30, -9, -36, -5, -39, -2, -41, -1, -38, 0, -36, 2, -35, 5, -38, 9, -39, 12, -39, 11, -35, 12,
                -32, 14, -29);
        brush.arc(WHITE, 6.5, 0, -12, 28, -5);
        brush.line(WHITE, 4, 30, -13, 37, -22);
        brush.line(WHITE, 4, 30, -12, 39, -9);
        brush.disc(RED, 0, -17, 2.6);
    }
}
