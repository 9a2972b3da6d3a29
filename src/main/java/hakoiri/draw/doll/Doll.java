package hakoiri.draw.doll;

import hakoiri.blocks.Relative;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;

/** One character. Its origin is the middle of its face, which is 60 units wide. */
public record Doll(Relative relative, Expression expression, Color kimono) {
    /** How far the tallest hair reaches above the origin. */
    public static final double HEIGHT_OF_HAIR = 44;

    private static final List<Expression> BROTHERS_EXPRESSIONS = List.of(
            Expression.SMILING,
            Expression.LAUGHING,
            Expression.WINKING,
            Expression.SURPRISED,
            Expression.SLEEPY,
            Expression.CHEEKY);
    private static final int[] KIMONOS = {0x4F86B8, 0xDB8140, 0x5E9A68, 0x9273B5, 0x3F9A9A};

    /** Dolls of one relative are numbered from 0. They differ in dress, and the brothers in face too. */
    public static Doll of(Relative relative, int number) {
        Doll first = first(relative);
        return number == 0
                ? first
                : new Doll(
                        relative,
                        relative == Relative.BROTHER
                                ? BROTHERS_EXPRESSIONS.get(number % BROTHERS_EXPRESSIONS.size())
                                : first.expression(),
                        new Color(KIMONOS[number % KIMONOS.length]));
    }

    private static Doll first(Relative relative) {
        return switch (relative) {
            case MAIDEN -> new Doll(relative, Expression.SERENE, new Color(0xFBE3E0));
            case FATHER -> new Doll(relative, Expression.STERN, new Color(0x35487A));
            case MOTHER -> new Doll(relative, Expression.SERENE, new Color(0x74386B));
            case SISTER -> new Doll(relative, Expression.SMILING, new Color(0xE0708A));
            case AUNT -> new Doll(relative, Expression.SMILING, new Color(0x2F6B66));
            case UNCLE -> new Doll(relative, Expression.LAUGHING, new Color(0x6F7350));
            case BROTHER_IN_LAW -> new Doll(relative, Expression.SMILING, new Color(0x3F6238));
            case SISTER_IN_LAW -> new Doll(relative, Expression.WINKING, new Color(0xC8622F));
            case BROTHER -> new Doll(relative, BROTHERS_EXPRESSIONS.get(0), new Color(KIMONOS[0]));
        };
    }

    public Doll with(Expression other) {
        return new Doll(relative, other, kimono);
    }

    /** Paints the doll down to a base that lies this far below the origin. A near base leaves only head and shoulders. */
    public void paint(Graphics2D g, double base) {
        Brush brush = new Brush(g);
        Hair hair = new Hair(brush);
        hair.paintBehind(relative);
        new Kimono(brush, this).paint(base);
        new Face(brush).paint(this);
        hair.paintInFront(relative);
    }
}
