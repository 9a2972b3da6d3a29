package hakoiri.ui.kit;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import hakoiri.draw.Painting;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;
import javax.swing.Icon;
import javax.swing.UIManager;

/** The icons, as strokes on a grid of 16 by 16. Each stroke is a list of x,y points; one that starts with * is filled. */
public enum ActionIcon {
    LEVELS(
            "2,2 6.5,2 6.5,6.5 2,6.5 2,2",
            "9.5,2 14,2 14,6.5 9.5,6.5 9.5,2",
            "2,9.5 6.5,9.5 6.5,14 2,14 2,9.5",
            "* 9.5,9.5 14,9.5 14,14 9.5,14"),
    RESTART("2.5,5.5 ~8,8,5.8,155,-320", "2,2 2.4,5.8 6.2,5.4"),
    UNDO("2.5,6 ~10,9.5,3.5,90,-180 6,13", "5.5,3 2.5,6 5.5,9"),
    REDO("13.5,6 ~6,9.5,3.5,90,180 10,13", "10.5,3 13.5,6 10.5,9"),
    HINT("6,12 ~8,6,4.4,235,-290 10,12 6,12", "6.8,14.5 9.2,14.5"),
    SOLVE("11,6.5 ~6.5,6.5,4.5,0,360", "10,10 14.2,14.2"),
    PLAY("* 4.5,3 13,8 4.5,13"),
    PAUSE("* 4,3 6,3 6,13 4,13", "* 10,3 12,3 12,13 10,13"),
    STOP("* 4,4 12,4 12,12 4,12"),
    FORWARD("* 3.5,3.5 10,8 3.5,12.5", "12.5,3.5 12.5,12.5"),
    BACK("* 12.5,3.5 6,8 12.5,12.5", "3.5,3.5 3.5,12.5"),
    DEEPER("4,3 8,7 12,3", "4,7.5 8,11.5 12,7.5", "3,14 13,14");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> strokes;

    ActionIcon(String... strokes) {
        this.strokes = List.of(strokes);
    }

    public Icon icon() {
        return new FlatAbstractIcon(16, 16, null) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                g.setColor(UIManager.getColor(owner.isEnabled() ? "Label.foreground" : "Label.disabledForeground"));
                g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
                g.setStroke(Painting.pen(1.4));
                for (String stroke : strokes) {
                    Path2D path = trace(stroke);
                    if (stroke.startsWith("*")) {
                        path.closePath();
                        g.fill(path);
                    }
                    g.draw(path);
                }
            }
        };
    }

    /** A point that starts with ~ is an arc: its centre, its radius, and its start and extent in degrees. */
    private static Path2D trace(String stroke) {
        Path2D path = new Path2D.Double();
        for (String point : stroke.replace("* ", "").split(" ", -1)) {
            double[] n = Arrays.stream(point.replace("~", "").split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (point.startsWith("~")) {
                path.append(
                        new Arc2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2], n[3], n[4], Arc2D.OPEN), true);
            } else if (path.getCurrentPoint() == null) {
                path.moveTo(n[0], n[1]);
            } else {
                path.lineTo(n[0], n[1]);
            }
        }
        return path;
    }
}
