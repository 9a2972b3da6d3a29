package hakoiri.draw.doll;

import static hakoiri.draw.doll.Brush.INK;
import static hakoiri.draw.doll.Brush.RED;
import static hakoiri.draw.doll.Brush.SKIN;
import static hakoiri.draw.doll.Brush.WHITE;

import hakoiri.blocks.Relative;
import java.awt.Color;

/** Paints a doll's head without its hair. */
final class Face {
    private static final Color EDGE = new Color(0xB98E68);
    private static final Color BLUSH = new Color(0xF8B5A8);
    private static final Color MOUTH = new Color(0x8E2A25);
    private static final double EYE_X = 12;
    private static final double EYE_Y = 3;

    private final Brush brush;

    Face(Brush brush) {
        this.brush = brush;
    }

    void paint(Doll doll) {
        brush.oval(EDGE, 0, 0.3, 30.9, 28.9);
        brush.oval(SKIN, 0, 0, 30, 28);
        for (int side = -1; side <= 1; side += 2) {
            brush.oval(BLUSH, side * 18, 12, 5.6, 3.7);
            paintEye(doll.expression(), side);
        }
        paintMouth(doll.expression());
        if (doll.relative() == Relative.AUNT) {
            paintSpectacles();
        }
    }

    /** The side is -1 for the left of the picture and 1 for the right. */
    private void paintEye(Expression expression, int side) {
        double x = side * EYE_X;
        switch (expression) {
            case SERENE -> {
                brush.arc(INK, 1.9, x, EYE_Y, 5.5, 2.8);
                brush.line(INK, 1.2, x + side * 5, EYE_Y + 0.8, x + side * 7.3, EYE_Y + 1.6);
            }
            case SLEEPY -> brush.arc(INK, 2.1, x, EYE_Y, 4.6, 1.8);
            case LAUGHING -> paintSquint(x);
            case WINKING -> {
                if (side > 0) {
                    paintSquint(x);
                } else {
                    paintOpenEye(x, 3);
                }
            }
            case STERN -> {
                paintOpenEye(x, 2.5);
                brush.line(INK, 3.2, side * 6.5, -3.5, side * 18, -8);
            }
            case DELIGHTED -> {
                paintOpenEye(x, 4.2);
                brush.line(INK, 1.3, x + side * 3, EYE_Y - 2.5, x + side * 6.3, EYE_Y - 4);
            }
            case SURPRISED -> {
                paintOpenEye(x, 3.2);
                brush.arc(INK, 1.4, x, -6, 3.5, -1.6);
            }
            case SMILING, CHEEKY -> paintOpenEye(x, 3);
        }
    }

    private void paintSquint(double x) {
        brush.arc(INK, 2.1, x, EYE_Y + 1.5, 4.6, -3.2);
    }

    private void paintOpenEye(double x, double radius) {
        brush.oval(INK, x, EYE_Y, radius, radius * 1.25);
        brush.disc(WHITE, x + radius * 0.3, EYE_Y - radius * 0.45, radius * 0.36);
    }

    private void paintMouth(Expression expression) {
        switch (expression) {
            case SERENE -> brush.fillBothSides(RED, 0, 15.2, 1.5, 13.4, 3, 14.6, 3.9, 16, 3, 18, 1.5, 18.8, 0, 18.8);
            case DELIGHTED, LAUGHING -> {
                brush.fillBothSides(MOUTH, 0, 13.5, 2, 13.5, 4, 13, 5.5, 13, 5.5, 18, 3, 21, 0, 21);
                brush.oval(BLUSH, 0, 18.8, 2.8, 1.7);
            }
            case STERN -> brush.arc(MOUTH, 1.6, 0, 21, 3, -0.7);
            case SURPRISED -> brush.oval(MOUTH, 0, 16.5, 2.8, 3.5);
            case SLEEPY -> brush.oval(MOUTH, 0, 16, 2, 1.6);
            case CHEEKY -> {
                brush.oval(RED, 2, 18, 2.7, 3.3);
                brush.arc(MOUTH, 1.8, 0, 14, 6, 2);
            }
            case SMILING, WINKING -> brush.arc(MOUTH, 1.8, 0, 14, 4.8, 2.8);
        }
    }

    private void paintSpectacles() {
        brush.ring(MOUTH, 1.4, -EYE_X, EYE_Y, 8);
        brush.ring(MOUTH, 1.4, EYE_X, EYE_Y, 8);
        brush.arc(MOUTH, 1.4, 0, EYE_Y - 1, 4, -1.3);
    }
}
