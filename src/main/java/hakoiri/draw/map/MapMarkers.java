package hakoiri.draw.map;

import hakoiri.draw.Painting;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.map.BoardMap;
import hakoiri.text.Text;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Paints what lies over a map's boards: the shortest way, the player's trail, and the boards that have a name. */
public final class MapMarkers {
    /** Across and down from a point, in the order in which a label tries them. */
    private static final int[][] LABEL_DIRECTIONS = {
        {1, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}
    };

    private final Graphics2D g;
    private final BoardMap map;
    private final MapViewport view;
    private final Text text;
    private final double scale;

    /** Where the markers and the labels so far are, so that the next label can avoid them. */
    private final List<Rectangle2D> labels = new ArrayList<>();

    private final List<Rectangle2D> markers = new ArrayList<>();

    /** The steps of the shortest way and of the trail, which no label may hide. */
    private final List<Line2D> lines = new ArrayList<>();

    public MapMarkers(Graphics2D g, BoardMap map, MapViewport view, Text text) {
        this.g = g;
        this.map = map;
        this.view = view;
        this.text = text;
        scale = view.scale();
    }

    /** The trail is the player's boards from the start, the present one last. It is empty if nobody is playing. */
    public void paint(int[] trail) {
        int[] way = map.shortestWay();
        int you = trail.length == 0 ? BoardGraph.ABSENT : trail[trail.length - 1];
        outline(lineThrough(way), MapColors.TEXT, 1.8);
        outline(lineThrough(trail), MapColors.PLAYER, 3);
        Point2D start = view.pointOf(map, BoardGraph.START);
        // Markers at their full size would cover a way that is short on the screen.
        double size = way.length < 2
                ? 1
                : Math.max(0.4, Math.min(1, start.distance(view.pointOf(map, way[way.length - 1])) / (70 * scale)));
        fill(circle(start, 6 * size), MapColors.TEXT);
        if (way.length > 0) {
            Point2D win = view.pointOf(map, way[way.length - 1]);
            fill(Painting.star(win.getX(), win.getY(), 12 * size * scale, 5, 0.43), MapColors.WIN);
        }
        if (you != BoardGraph.ABSENT) {
            fill(circle(view.pointOf(map, you), 4 * size), MapColors.TEXT);
            ring(you, MapColors.PLAYER, 11 * size);
        }
        label(text.get("map.start"), start, MapColors.TEXT, -1);
        if (way.length > 0) {
            label(text.get("map.win"), view.pointOf(map, way[way.length - 1]), MapColors.WIN, 1);
        }
        if (you != BoardGraph.ABSENT) {
            label(text.get("map.you"), view.pointOf(map, you), MapColors.PLAYER, 1);
        }
    }

    /** Marks the board that a search has just expanded. */
    public void paintExpanding(int board) {
        ring(board, MapColors.EXPANDING, 7);
    }

    /** Marks the board that a student's search missed or repeated. */
    public void paintFault(int board) {
        ring(board, MapColors.EXPANDING, 11);
        label(text.get("map.fault"), view.pointOf(map, board), MapColors.EXPANDING, -1);
    }

    public void paintSelected(int board) {
        Point2D at = view.pointOf(map, board);
        outline(squareAround(at, 8), MapColors.TEXT, 2);
    }

    /** Marks the board under the pointer, and says how far it is. */
    public void paintPointed(int board) {
        ring(board, MapColors.TEXT, 6);
        label(text.get(map.describe(board)), view.pointOf(map, board), MapColors.TEXT, 1);
    }

    /** The line is broken where the boards leave the map. */
    private Path2D lineThrough(int[] boards) {
        Path2D line = new Path2D.Double();
        for (int i = 0; i < boards.length; i++) {
            if (boards[i] != BoardGraph.ABSENT) {
                Point2D at = view.pointOf(map, boards[i]);
                if (i == 0 || boards[i - 1] == BoardGraph.ABSENT) {
                    line.moveTo(at.getX(), at.getY());
                } else {
                    lines.add(new Line2D.Double(line.getCurrentPoint(), at));
                    line.lineTo(at.getX(), at.getY());
                }
            }
        }
        return line;
    }

    private void ring(int board, Color color, double radius) {
        Ellipse2D ring = circle(view.pointOf(map, board), radius);
        outline(ring, color, 2.5);
        markers.add(ring.getBounds2D());
    }

    /** A dark edge keeps a line visible over the brightest boards. */
    private void outline(Shape shape, Color color, double width) {
        g.setColor(Painting.alpha(MapColors.BACKGROUND, 0.7));
        g.setStroke(Painting.pen((width + 2.4) * scale));
        g.draw(shape);
        g.setColor(color);
        g.setStroke(Painting.pen(width * scale));
        g.draw(shape);
    }

    private void fill(Shape shape, Color color) {
        outline(shape, color, 0.6);
        g.fill(shape);
        markers.add(shape.getBounds2D());
    }

    private Rectangle2D squareAround(Point2D centre, double radius) {
        double half = radius * scale;
        return new Rectangle2D.Double(centre.getX() - half, centre.getY() - half, 2 * half, 2 * half);
    }

    private Ellipse2D circle(Point2D centre, double radius) {
        Ellipse2D circle = new Ellipse2D.Double();
        circle.setFrame(squareAround(centre, radius));
        return circle;
    }

    /** Writes beside a point: on the given side if that is free and in the picture, and else where it hides least. */
    private void label(String words, Point2D at, Color color, int side) {
        Rectangle2D picture = new Rectangle2D.Double(0, 0, view.width(), view.height());
        if (!picture.contains(at)) {
            return;
        }
        Font font = MapCaption.font(Font.BOLD, 13 * scale);
        double width = font.getStringBounds(words, g.getFontRenderContext()).getWidth() + 10 * scale;
        double height = 20 * scale;
        List<Rectangle2D> places = new ArrayList<>();
        for (double gap : new double[] {15 * scale, 32 * scale}) {
            for (int[] way : LABEL_DIRECTIONS) {
                double diagonal = way[0] * way[1] == 0 ? 1 : 0.7;
                places.add(new Rectangle2D.Double(
                        at.getX() + side * way[0] * (width / 2 + diagonal * gap) - width / 2,
                        at.getY() + way[1] * (height / 2 + diagonal * gap) - height / 2,
                        width,
                        height));
            }
        }
        Rectangle2D place = Collections.min(
                places, Comparator.comparingLong(free -> picture.contains(free) ? hiddenBy(free) : Long.MAX_VALUE));
        labels.add(place);
        MapCaption.backdrop(g, place, scale);
        g.setColor(color);
        Painting.centre(g, words, font, place.getCenterX(), place.getCenterY(), width);
    }

    /** A marker or a label counts for more than a step of a line. */
    private long hiddenBy(Rectangle2D place) {
        double margin = 3 * scale;
        Rectangle2D wider = new Rectangle2D.Double(
                place.getX() - margin,
                place.getY() - margin,
                place.getWidth() + 2 * margin,
                place.getHeight() + 2 * margin);
        return 10
                        * Stream.concat(markers.stream(), labels.stream())
                                .filter(place::intersects)
                                .count()
                + lines.stream().filter(wider::intersectsLine).count();
    }

    List<Rectangle2D> labels() {
        return List.copyOf(labels);
    }
}
