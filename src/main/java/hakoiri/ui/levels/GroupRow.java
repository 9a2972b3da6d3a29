package hakoiri.ui.levels;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.ThemeColor;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics2D;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;

/** Paints one group in the chooser's list of groups: its name, its count, and a bar that fills as levels are won. */
final class GroupRow extends PaintedComponent implements ListCellRenderer<GroupProgress> {
    static final int ROW_WIDTH = 196;
    static final int ROW_HEIGHT = 38;
    private static final int MARGIN = 10;
    private static final long serialVersionUID = 1;

    private final transient Text text;
    private String heading = "";
    private String count = "";
    private double fractionWon;
    private boolean isSelected;

    GroupRow(Text text) {
        this.text = text;
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends GroupProgress> list, GroupProgress progress, int index, boolean selected, boolean focused) {
        heading = progress.group().heading();
        count = progress.count(text);
        fractionWon = (double) progress.won() / Math.max(1, progress.levels());
        isSelected = selected;
        nameCell(heading + ", " + count);
        return this;
    }

    @Override
    protected void draw(Graphics2D g) {
        g.scale(UIScale.getUserScaleFactor(), UIScale.getUserScaleFactor());
        Color textColor = UIManager.getColor("List.foreground");
        if (isSelected) {
            g.setColor(Painting.alpha(ThemeColor.LINK.color(), 0.16));
            g.fillRect(0, 0, getWidth(), ROW_HEIGHT);
            g.setColor(ThemeColor.LINK.color());
            g.fillRect(0, 0, 3, ROW_HEIGHT);
        }
        int width = ROW_WIDTH - 2 * MARGIN;
        g.setFont(Fonts.sans(Font.PLAIN, 11));
        int countWidth = g.getFontMetrics().stringWidth(count);
        g.setColor(ThemeColor.QUIET.color());
        g.drawString(count, MARGIN + width - countWidth, 32);
        g.setFont(Fonts.sans(isSelected ? Font.BOLD : Font.PLAIN, 12));
        g.setColor(textColor);
        g.drawString(Painting.clip(g, heading, width), MARGIN, 17);
        int barWidth = width - Math.max(56, countWidth + 6);
        g.setColor(Painting.alpha(textColor, 0.15));
        g.fillRect(MARGIN, 26, barWidth, 4);
        g.setColor(ThemeColor.GOOD.color());
        g.fillRect(MARGIN, 26, (int) Math.ceil(barWidth * fractionWon), 4);
    }
}
