package hakoiri.ui.levels;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.Palette;
import hakoiri.draw.painters.Painters;
import hakoiri.level.Level;
import hakoiri.play.Game;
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
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;

/** Paints one level in the chooser: its picture, its stars, its par, the player's best and any game in progress. */
final class LevelCard extends PaintedComponent implements ListCellRenderer<LevelChoice> {
    static final int CARD_WIDTH = 142;
    static final int CARD_HEIGHT = 164;

    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient Map<String, Score> scores;
    private final transient Function<Level, Game> savedGame;

    /** By fingerprint. A saved game is read only when its card comes into view, since a file may have thousands of boards. */
    private final transient Map<String, Game> games = new HashMap<>();

    private transient Optional<Game> inProgress = Optional.empty();
    private transient Optional<Level> level = Optional.empty();
    private transient Optional<Score> best = Optional.empty();
    private String title = "";
    private int stars;
    private boolean isSelected;

    LevelCard(Text text, Map<String, Score> scores, Function<Level, Game> savedGame) {
        this.text = text;
        this.savedGame = savedGame;
        this.scores = scores;
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends LevelChoice> list, LevelChoice choice, int index, boolean selected, boolean focused) {
        isSelected = selected;
        nameCell(describe(choice));
        return this;
    }

    /** Sets the level that this card paints, and returns its description for screen readers. */
    String describe(LevelChoice choice) {
        title = choice.title();
        level = choice.level();
        inProgress = level.map(known -> games.computeIfAbsent(choice.fingerprint(), key -> savedGame.apply(known)))
                .filter(game -> game.counts().steps() > 0);
        best = choice.best(scores);
        stars = choice.stars(scores);
        String earned = text.get("chooser.stars", stars, Score.MOST_STARS);
        return title + ", " + par()
                + inProgress.map(game -> ", " + progress(game)).orElse("")
                + best.map(score -> ", " + best(score) + ", " + earned).orElse("");
    }

    private String par() {
        if (level.isEmpty()) {
            return text.get("chooser.faulty");
        }
        Level known = level.get();
        return known.par().isEmpty()
                ? text.get("chooser.noPar")
                : text.get(
                        "chooser.par",
                        known.puzzle().wording().amount(known.par().getAsInt(), known.metric()));
    }

    private String progress(Game game) {
        return text.get("chooser.inProgress", game.score().length());
    }

    private String best(Score score) {
        return text.get("chooser.best", score.length(), score.aid().phrase());
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        drawFrame(g);
        double middle = CARD_WIDTH / 2.0;
        int textWidth = CARD_WIDTH - 18;
        g.translate(16, 13);
        level.ifPresent(known -> Painters.of(known.puzzle())
                .paintThumbnail(
                        g, new Dimension(CARD_WIDTH - 32, 78), known.puzzle().start(), null));
        g.translate(-16, -13);
        inProgress.ifPresent(game -> drawBadge(g, progress(game)));
        if (level.isEmpty()) {
            g.setColor(ThemeColor.BAD.color());
            g.setStroke(Painting.pen(3));
            g.drawOval(CARD_WIDTH / 2 - 24, 28, 48, 48);
            Painting.centre(g, "!", Fonts.sans(Font.BOLD, 30), middle, 52, textWidth);
        } else {
            drawStars(g);
        }
        g.setColor(UIManager.getColor("List.foreground"));
        g.setFont(Fonts.sans(Font.BOLD, 12));
        Painting.centre(g, Painting.clip(g, title, CARD_WIDTH), g.getFont(), middle, 103, textWidth);
        g.setColor((level.isEmpty() ? ThemeColor.BAD : ThemeColor.QUIET).color());
        Painting.centre(g, par(), Fonts.sans(Font.PLAIN, 11), middle, 118, textWidth);
        g.setColor(ThemeColor.GOOD.color());
        best.ifPresent(score -> Painting.centre(g, best(score), Fonts.sans(Font.PLAIN, 11), middle, 150, textWidth));
    }

    /** It lies across the top edge of the picture. */
    private static void drawBadge(Graphics2D g, String words) {
        Font font = Fonts.sans(Font.BOLD, 10);
        double width = Math.min(CARD_WIDTH - 16, g.getFontMetrics(font).stringWidth(words) + 16);
        g.setColor(ThemeColor.LINK.color());
        g.fill(new RoundRectangle2D.Double((CARD_WIDTH - width) / 2, 0, width, 16, 16, 16));
        g.setColor(UIManager.getColor("List.background"));
        Painting.centre(g, words, font, CARD_WIDTH / 2.0, 8, width - 10);
    }

    private void drawFrame(Graphics2D g) {
        Rectangle frame = new Rectangle(4, 4, CARD_WIDTH - 8, CARD_HEIGHT - 8);
        Color color = isSelected ? ThemeColor.LINK.color() : UIManager.getColor("List.foreground");
        g.setColor(Painting.alpha(color, isSelected ? 0.14 : 0.04));
        g.fill(frame);
        g.setColor(Painting.alpha(color, isSelected ? 1 : 0.12));
        g.setStroke(Painting.pen(isSelected ? 3 : 1));
        g.draw(frame);
    }

    /** An earned star is filled, and a missing one is only an outline. */
    private void drawStars(Graphics2D g) {
        g.setStroke(Painting.pen(1));
        for (int i = 0; i < Score.MOST_STARS; i++) {
            Path2D star = Painting.star(CARD_WIDTH / 2.0 + 18 * (i - 1), best.isPresent() ? 135 : 140, 8, 5, 0.45);
            Color gold = Palette.DOOR;
            if (i < stars) {
                g.setColor(gold);
                g.fill(star);
            }
            g.setColor(i < stars ? gold.darker() : Painting.alpha(ThemeColor.QUIET.color(), 0.6));
            g.draw(star);
        }
    }
}
