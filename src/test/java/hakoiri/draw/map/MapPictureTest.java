package hakoiri.draw.map;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.Painting;
import hakoiri.draw.export.MapPicture;
import hakoiri.draw.export.Picture;
import hakoiri.engine.graph.BoardGraph;
import hakoiri.level.Level;
import hakoiri.map.BoardMap;
import hakoiri.map.MapBuilder;
import hakoiri.map.SearchMarks;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapPictureTest {
    private static final int SIDE = 900;

    private static BoardMap mapOf(Level level, int capacity) {
        return new MapBuilder(level.problem(), capacity, new SearchControl())
                .build()
                .result()
                .orElseThrow();
    }

    private static BufferedImage paint(int width, int height, Consumer<Graphics2D> painting) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        painting.accept(Painting.smooth(image.createGraphics()));
        return image;
    }

    private static Color colorAt(BufferedImage image, Point2D point) {
        return new Color(image.getRGB((int) point.getX(), (int) point.getY()));
    }

    @Test
    void eachDotHasTheColourOfItsDistanceUntilASearchDimsOrLightsIt() {
        BoardMap map = mapOf(Boards.shipped("labirinto"), 100);
        MapViewport view = MapViewport.fit(map, SIDE, SIDE, 1);
        MapPainter painter = new MapPainter(map, view);
        BufferedImage plain = paint(SIDE, SIDE, painter::paintBoards);
        List<Color> way = Arrays.stream(map.shortestWay())
                .mapToObj(board -> colorAt(plain, view.pointOf(map, board)))
                .toList();
        assertThat(way)
                .doesNotHaveDuplicates()
                .startsWith(MapColors.of(MapColors.SHADES - 1))
                .endsWith(MapColors.WIN);

        SearchMarks marks = new SearchMarks(BitSet.valueOf(new long[] {0b01}), BitSet.valueOf(new long[] {0b10}));
        BufferedImage lit = paint(SIDE, SIDE, g -> {
            painter.paintBoards(g);
            painter.paintSearch(g, marks);
        });
        assertThat(colorAt(lit, view.pointOf(map, 0))).isEqualTo(MapColors.EXPANDED);
        assertThat(colorAt(lit, view.pointOf(map, 1))).isEqualTo(MapColors.FRONTIER);
        assertThat(colorAt(lit, view.pointOf(map, map.graph().nearestWin())).getRed())
                .isLessThan(128);
    }

    @ParameterizedTest
    @CsvSource({
        "nivel_2, 1600, 1100",
        "nivel_2, 1000, 600",
        "nivel_2, 500, 320",
        "nivel_3, 1000, 600",
        "rodas, 1000, 600"
    })
    void noLabelHidesTheShortestWay(String level, int width, int height) {
        BoardMap map = mapOf(Boards.shipped(level), 20_000);
        MapViewport view = MapViewport.fit(map, width, height, 1);
        MapMarkers markers = new MapMarkers(
                new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(), map, view, Boards.ENGLISH);
        markers.paint(new int[] {BoardGraph.START});
        int[] way = map.shortestWay();
        assertThat(markers.labels())
                .hasSize(3)
                .allSatisfy(label -> assertThat(IntStream.range(1, way.length))
                        .noneMatch(i -> label.intersectsLine(
                                new Line2D.Double(view.pointOf(map, way[i - 1]), view.pointOf(map, way[i])))));
    }

    @Test
    void aFewExpandedBoardsAreWiderThanTheShortestWayOverThem() {
        BoardMap map = mapOf(Boards.shipped("rodas"), 20_000);
        MapViewport view = MapViewport.fit(map, SIDE, SIDE, 1);
        int board = map.shortestWay()[map.shortestWay().length / 2];
        BitSet expanded = new BitSet();
        expanded.set(board);
        BufferedImage image = paint(SIDE, SIDE, g -> {
            new MapPainter(map, view).paintSearch(g, new SearchMarks(expanded, new BitSet()));
            new MapMarkers(g, map, view, Boards.ENGLISH).paint(new int[0]);
        });
        Point2D at = view.pointOf(map, board);
        assertThat(IntStream.of(image.getRGB((int) at.getX() - 6, (int) at.getY() - 6, 13, 13, null, 0, 13))
                        .filter(rgb -> rgb == MapColors.EXPANDED.getRGB()))
                .hasSizeGreaterThan(15);
    }

    @Test
    void aDensityLightsThePixelsOfTheBoardsAndNoOthers() {
        BoardMap map = mapOf(Boards.shipped("pennant"), 2000);
        MapViewport view = MapViewport.fit(map, SIDE, SIDE, 1);
        BitSet all = new BitSet();
        all.set(0, map.size());
        BufferedImage image = paint(SIDE, SIDE, g -> new MapDensity(map, view, g).paint(all, map.size()));
        assertThat(all.stream().mapToObj(board -> colorAt(image, view.pointOf(map, board))))
                .doesNotContain(Color.BLACK);
        assertThat(colorAt(image, new Point(5, 5))).isEqualTo(Color.BLACK);
    }

    @ParameterizedTest
    @CsvSource({"####/#DD#/#DD#/#S##, The only board", "#####/#DD.#/#DD.#/#S###, All 2 boards"})
    void aTinyLevelThatCannotBeWonIsDrawnAndSaysSo(String grid, String title) {
        BoardMap map = mapOf(Boards.level(grid), 100);
        assertThat(Boards.ENGLISH.get(MapCaption.titleOf(map))).isEqualTo(title);
        assertThat(Boards.ENGLISH.get(MapCaption.detailOf(map))).isEqualTo("None of them wins");
        Picture picture = MapPicture.of(Boards.level(grid).problem(), Boards.ENGLISH, new SearchControl())
                .result()
                .orElseThrow();
        BufferedImage image = paint(picture.size().width, picture.size().height, picture::paint);
        MapViewport view = MapViewport.fit(map, image.getWidth(), image.getHeight(), 1.4);
        assertThat(colorAt(image, view.pointOf(map, BoardGraph.START))).isEqualTo(Color.WHITE);
        assertThat(picture.note()).isEmpty();
    }

    @Test
    void thePictureOfAPartSaysThatItIsOne() {
        BoardMap part = mapOf(Boards.shipped("pennant"), 100);
        assertThat(new MapPicture(part, Boards.ENGLISH, new int[0]).note().map(Boards.ENGLISH::get))
                .hasValue("The " + part.size() + " boards nearest the start; The whole level is too big to map");
    }
}
