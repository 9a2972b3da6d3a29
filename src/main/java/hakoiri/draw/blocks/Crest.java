package hakoiri.draw.blocks;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Goal;
import hakoiri.draw.Painting;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** The symbol that a marked piece shares with its goal. Each has a fabric of its own, so shape and colour both match. */
enum Crest {
    BLOSSOM(Fabric.MAIDEN),
    DIAMOND(Fabric.TEAL),
    STAR(Fabric.GOLD),
    SQUARE(Fabric.LILAC),
    TRIANGLE(Fabric.ROSE);

    private static final List<Crest> FOR_OTHERS = List.of(DIAMOND, STAR, SQUARE, TRIANGLE);

    private final Fabric fabric;

    Crest(Fabric fabric) {
        this.fabric = fabric;
    }

    /** A piece has one if a goal is for it alone. In a level with more such pieces than crests, none has. */
    static Optional<Crest> of(BlocksPuzzle puzzle, int piece) {
        if (!puzzle.isUnique(piece) || puzzle.pieces().get(piece).goal() == null || puzzle.isTiles()) {
            return Optional.empty();
        }
        List<Integer> others = puzzle.goals().stream()
                .map(Goal::piece)
                .filter(other -> other != puzzle.maiden() && puzzle.isUnique(other))
                .limit(FOR_OTHERS.size() + 1L)
                .toList();
        if (others.size() > FOR_OTHERS.size()) {
            return Optional.empty();
        }
        return Optional.of(piece == puzzle.maiden() ? BLOSSOM : FOR_OTHERS.get(others.indexOf(piece)));
    }

    Fabric fabric() {
        return fabric;
    }

    /** The symbol, about as large to the eye as a circle of this radius. */
    Shape around(Point2D centre, double radius) {
        double x = centre.getX();
        double y = centre.getY();
        return switch (this) {
            case BLOSSOM -> blossom(x, y, radius);
            case DIAMOND -> Painting.star(x, y, 1.22 * radius, 2, 1);
            case STAR -> Painting.star(x, y, 1.3 * radius, 5, 0.6);
            case SQUARE -> new Rectangle2D.Double(x - 0.85 * radius, y - 0.85 * radius, 1.7 * radius, 1.7 * radius);
            case TRIANGLE -> Painting.star(x, y + 0.12 * radius, 1.4 * radius, 3, 0.5);
        };
    }

    private static Shape blossom(double x, double y, double radius) {
        Area blossom = new Area();
        double petal = 0.56 * radius;
        for (int i = 0; i < 5; i++) {
            double angle = 2 * Math.PI * i / 5;
            double reach = 0.55 * radius;
            blossom.add(new Area(new Ellipse2D.Double(
                    x + reach * Math.sin(angle) - petal, y - reach * Math.cos(angle) - petal, 2 * petal, 2 * petal)));
        }
        return blossom;
    }
}
