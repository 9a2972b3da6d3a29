package hakoiri.ui.lesson;

import com.formdev.flatlaf.FlatClientProperties;
import hakoiri.lesson.Slide;
import hakoiri.search.watch.SearchSnapshot;
import hakoiri.solve.tree.StepText;
import hakoiri.text.Text;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.map.NumberCards;
import hakoiri.ui.search.PseudocodeView;
import hakoiri.ui.search.StagedSearch;
import hakoiri.ui.settings.Preferences;
import hakoiri.ui.stage.SearchColumn;
import hakoiri.ui.stage.StageCounts;
import hakoiri.ui.stage.StagePicture;
import hakoiri.ui.tree.FrontierStrip;
import java.awt.Dimension;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The pictures of one slide. One search stands beside its pseudocode, and two searches or two views stand side by side. */
final class SlideBody extends JPanel {
    private static final long serialVersionUID = 1;

    // These lengths are in the units of the slide.
    private static final int GAP = 16;
    private static final int CODE_WIDTH = 400;
    private static final int WIDEST_CODE = 500;
    private static final int SENTENCE_HEIGHT = 72;

    /** How much larger than in the window the words and the pictures are. */
    private static final double WORDS_SCALE = 1.45;

    private static final double PICTURE_SCALE = 1.15;

    /** The pseudocode's letters are a little over a fortieth of the screen's height, which can be read at the back of a room. */
    private static final double LETTERS_IN_HEIGHT = 39;

    private final transient Text text;
    private final transient LessonModel model;
    private final transient Preferences preferences;
    private final transient List<SearchColumn> columns = new ArrayList<>();
    private final transient List<StagePicture> pictures = new ArrayList<>();
    private final transient List<Runnable> refreshes = new ArrayList<>();
    private transient @Nullable Details details;
    private double unit = 1;
    private int screenHeight;

    /** What a slide of one search shows besides its pictures. The code and the sentence have room only beside a single picture. */
    private record Details(
            SlideText frontierName,
            FrontierStrip frontier,
            StageCounts counts,
            PseudocodeView code,
            SlideText sentence) {}

    SlideBody(Text text, LessonModel model, Preferences preferences) {
        super(null);
        this.text = text;
        this.model = model;
        this.preferences = preferences;
        putClientProperty(FlatClientProperties.STYLE, "background: $List.background");
        List<Slide.SlideView> views = model.slide().views();
        boolean isOfHeuristics = views.equals(List.of(Slide.SlideView.BOARD))
                && model.searches().stream()
                        .allMatch(search -> search.plan().algorithm().usesHeuristic());
        if (model.searches().size() > 1 || isOfHeuristics) {
            model.searches()
                    .forEach(search -> columns.add(
                            isOfHeuristics
                                    ? heuristicColumn(search)
                                    : SearchColumn.of(text, search, pictureOf(views.get(0), search))));
        } else {
            views.forEach(view -> pictures.add(pictureOf(view, model.searches().get(0))));
            if (!model.slide().searches().isEmpty()) {
                details = addDetails(model.searches().get(0));
            }
        }
        for (SearchColumn column : columns) {
            column.putClientProperty(FlatClientProperties.STYLE, "background: $List.background");
            add(column);
            refreshes.add(column::refresh);
        }
        for (StagePicture picture : pictures) {
            add(picture.component());
            refreshes.add(picture.refresh());
        }
    }

    private StagePicture pictureOf(Slide.SlideView view, StagedSearch search) {
        return switch (view) {
            case TREE -> StagePicture.ofTree(text, search, search.watched()::runsFreely, preferences);
            case MAP ->
                StagePicture.ofMaze(text, search, model::changeMaze)
                        .orElseGet(() -> repainted(new GraphCanvas(
                                text, search, model.slide().graph().orElseThrow())));
            case BOARD -> repainted(new EstimateCanvas(text, search));
        };
    }

    private static StagePicture repainted(PaintedComponent component) {
        return new StagePicture(component, component::repaint);
    }

    private SearchColumn heuristicColumn(StagedSearch search) {
        EstimateCanvas board = new EstimateCanvas(text, search);
        SlideText working = new SlideText("h", Font.PLAIN, () -> text.get(board.working()));
        return new SearchColumn(
                text.get(search.plan().phrase()), repainted(board), new StagePicture(working, working::refresh));
    }

    private Details addDetails(StagedSearch search) {
        Details parts = new Details(
                new SlideText("frontier.heading", Font.BOLD, () -> FrontierStrip.heading(text, search)),
                new FrontierStrip(text, "frontier", new NumberCards(search)),
                new StageCounts(text, search),
                new PseudocodeView(text),
                new SlideText(
                        "step",
                        Font.PLAIN,
                        () -> search.snapshot()
                                .flatMap(SearchSnapshot::last)
                                .map(step -> text.get(StepText.of(search.plan().algorithm(), step)))
                                .orElse("")));
        List.of(parts.frontierName(), parts.frontier(), parts.counts(), parts.code(), parts.sentence())
                .forEach(this::add);
        parts.code().setVisible(pictures.size() == 1);
        parts.sentence().setVisible(pictures.size() == 1);
        refreshes.addAll(List.of(
                parts.frontierName()::refresh,
                parts.frontier()::refresh,
                parts.counts()::refresh,
                () -> parts.code().show(search),
                parts.sentence()::refresh));
        return parts;
    }

    void refresh() {
        refreshes.forEach(Runnable::run);
    }

    void setSizes(double slideUnit, int heightOfScreen) {
        unit = slideUnit;
        screenHeight = heightOfScreen;
    }

    @Override
    public void doLayout() {
        columns.forEach(column -> column.setScale(WORDS_SCALE * unit));
        pictures.forEach(picture -> picture.component().setScale(PICTURE_SCALE * unit));
        Dimension room = details == null ? getSize() : layOut(details);
        List<? extends JComponent> parts = columns.isEmpty()
                ? pictures.stream().map(StagePicture::component).toList()
                : columns;
        int gap = (int) (GAP * unit);
        int width = (room.width + gap) / parts.size() - gap;
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).setBounds(i * (width + gap), 0, width, room.height);
        }
    }

    /** Places the frontier at the bottom left and the rest on the right, and returns the room that is left for the pictures. */
    private Dimension layOut(Details parts) {
        double wordsScale = WORDS_SCALE * unit;
        int side = (int) Math.max(CODE_WIDTH * unit, Math.min(WIDEST_CODE * unit, getWidth() * 0.37));
        int left = getWidth() - side - (int) (GAP * unit);
        List.of(parts.frontierName(), parts.counts(), parts.sentence()).forEach(part -> part.setScale(wordsScale));

        parts.frontier().setScale(1.25 * unit);
        int stripTop = getHeight() - parts.frontier().getPreferredSize().height;
        int nameTop = stripTop - (int) (SlideText.LINE_HEIGHT * wordsScale);
        parts.frontier().setBounds(0, stripTop, left, getHeight() - stripTop);
        parts.frontierName().setBounds(0, nameTop, left, stripTop - nameTop);

        int countsTop = getHeight() - (int) (StageCounts.HEIGHT * wordsScale);
        int sentenceTop = countsTop - (int) (SENTENCE_HEIGHT * unit);
        parts.counts().setBounds(getWidth() - side, countsTop, side, getHeight() - countsTop);
        parts.sentence().setBounds(getWidth() - side, sentenceTop, side, countsTop - sentenceTop);
        parts.code().setScale(screenHeight / LETTERS_IN_HEIGHT / PseudocodeView.FONT_SIZE);
        parts.code().setBounds(getWidth() - side, 0, side, sentenceTop);
        return new Dimension(pictures.size() == 1 ? left : getWidth(), nameTop);
    }
}
