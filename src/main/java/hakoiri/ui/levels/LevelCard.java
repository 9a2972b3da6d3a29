package hakoiri.ui.levels;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.kinds.PuzzleKinds;
import hakoiri.level.Level;
import hakoiri.play.Score;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Map;
import java.util.Optional;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;

/** Paints one level in the chooser: its picture, its par, and the player's best. */
final class LevelCard extends PaintedComponent implements ListCellRenderer<LevelChoice> {
    static final int CARD_WIDTH = 152;
    static final int CARD_HEIGHT = 146;

    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient Map<String, Score> scores;
    private transient Optional<Level> level = Optional.empty();
    private transient Optional<Score> best = Optional.empty();
    private String title = "";
    private boolean isSelected;

    LevelCard(Text text, Map<String, Score> scores) {
        this.text = text;
        this.scores = scores;
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends LevelChoice> list, LevelChoice choice, int index, boolean selected, boolean focused) {
        isSelected = selected;
        getAccessibleContext().setAccessibleName(describe(choice));
        return this;
    }

    /** Sets the level that this card paints, and returns its description for screen readers. */
    String describe(LevelChoice choice) {
        title = choice.title();
        level = choice.level();
        best = level.map(known -> scores.get(known.fingerprint()));
        return title + ", " + par() + best.map(score -> ", " + best(score)).orElse("");
    }

    private String par() {
        if (level.isEmpty()) {
            return text.get("chooser.faulty");
        }
        Level known = level.get();
        return known.par().isEmpty()
                ? text.get("chooser.noPar")
                : text.get("chooser.par", known.puzzle().amount(known.par().getAsInt(), known.metric()));
    }

    private String best(Score score) {
        return text.get("chooser.best", score.length(), score.aid().phrase());
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        Color textColor = UIManager.getColor(isSelected ? "List.selectionForeground" : "List.foreground");
        if (isSelected) {
            g.setColor(UIManager.getColor("List.selectionBackground"));
            g.fillRect(2, 2, CARD_WIDTH - 4, CARD_HEIGHT - 4);
        }
        g.translate(26, 10);
        level.ifPresent(known -> PuzzleKinds.typed(known.puzzle())
                .painter()
                .paintThumbnail(
                        g, new Dimension(CARD_WIDTH - 52, 80), known.puzzle().start(), null));
        g.translate(-26, -10);
        double middle = CARD_WIDTH / 2.0;
        g.setColor(textColor);
        g.setFont(Fonts.sans(Font.BOLD, 12));
        Painting.centre(g, Painting.clip(g, title, CARD_WIDTH), g.getFont(), middle, 103, CARD_WIDTH - 12);
        g.setColor(isSelected ? textColor : (level.isEmpty() ? ThemeColor.BAD : ThemeColor.QUIET).color());
        Painting.centre(g, par(), Fonts.sans(Font.PLAIN, 11), middle, 119, CARD_WIDTH - 12);
        best.ifPresent(score -> {
            g.setColor(isSelected ? textColor : ThemeColor.GOOD.color());
            Painting.centre(g, best(score), Fonts.sans(Font.PLAIN, 11), middle, 134, CARD_WIDTH - 12);
            drawTick(
                    g,
                    isSelected
                            ? UIManager.getColor("List.selectionBackground")
                            : UIManager.getColor("List.background"));
        });
    }

    private static void drawTick(Graphics2D g, Color color) {
        g.fillOval(CARD_WIDTH - 25, 8, 18, 18);
        g.setColor(color);
        g.setStroke(Painting.pen(2));
        g.drawPolyline(new int[] {CARD_WIDTH - 20, CARD_WIDTH - 17, CARD_WIDTH - 12}, new int[] {17, 20, 13}, 3);
    }
}
