package hakoiri.ui.stage;

import com.formdev.flatlaf.util.UIScale;
import hakoiri.draw.Painting;
import hakoiri.draw.WrappedText;
import hakoiri.text.Text;
import hakoiri.ui.kit.Fonts;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.ShownSearch;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** One of two searches side by side: its name, its picture and a line of figures under that. */
public final class SearchColumn extends JPanel {
    private static final long serialVersionUID = 1;
    private static final double HEADING_SIZE = 15;
    private static final double HEADING_HEIGHT = 28;

    /** The pictures are enlarged less than the words, so that they keep room for their details. */
    private static final double PICTURE_SCALE = 0.8;

    private final String heading;
    private final transient StagePicture picture;
    private final transient StagePicture figures;
    private double scale = UIScale.getUserScaleFactor();

    public SearchColumn(String heading, StagePicture picture, StagePicture figures) {
        super(null);
        this.heading = heading;
        this.picture = picture;
        this.figures = figures;
        Widgets.named("searchColumn", heading, this);
        add(picture.component());
        add(figures.component());
    }

    /** A search under its full name, over its counts. */
    public static SearchColumn of(Text text, ShownSearch search, StagePicture picture) {
        StageCounts counts = new StageCounts(text, search);
        return new SearchColumn(
                text.get(search.plan().fullPhrase()), picture, new StagePicture(counts, counts::refresh));
    }

    public void setScale(double size) {
        scale = size;
    }

    public void refresh() {
        picture.refresh().run();
        figures.refresh().run();
    }

    @Override
    public void doLayout() {
        int top = (int) (HEADING_HEIGHT * scale);
        int below = (int) (StageCounts.HEIGHT * scale);
        picture.component().setScale(PICTURE_SCALE * scale);
        picture.component().setBounds(0, top, getWidth(), Math.max(1, getHeight() - top - below));
        figures.component().setScale(scale);
        figures.component().setBounds(0, getHeight() - below, getWidth(), below);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = Painting.smooth(graphics);
        g.setColor(UIManager.getColor("Label.foreground"));
        double height = HEADING_HEIGHT * scale;
        WrappedText words =
                WrappedText.fitted(heading, Fonts.sans(Font.BOLD, HEADING_SIZE * scale), getWidth(), height);
        words.paint(g, 0, (height - words.height()) / 2);
        g.dispose();
    }
}
