package hakoiri.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.painters.Painters;
import hakoiri.level.Level;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.testing.Boards;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlePainterTest {
    private static final PaintStyle EXPORT = PaintStyle.forExport(Boards.ENGLISH);

    @ParameterizedTest
    @ValueSource(strings = {"familia", "rodas_cerco"})
    void aStillPictureFillsItsAreaAtAnyScale(String name) {
        Puzzle puzzle = Boards.shipped(name).puzzle();
        PuzzlePainter painter = Painters.of(puzzle);
        Dimension natural = painter.naturalSize();
        Dimension area = new Dimension(3 * natural.width, 3 * natural.height);
        int[] pixels = render(area, g -> painter.paintStill(g, area, puzzle.start(), EXPORT));
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel != 0).count()).isGreaterThan(pixels.length / 3);
    }

    @ParameterizedTest
    @CsvSource({"nivel_4, #FFFFFF", "rodas, #2F7FD6"})
    void anArrowAndAHighlightEachChangeThePicture(String name, String thumbnailMark) {
        Level level = Boards.shipped(name);
        Position start = level.puzzle().start();
        Move move = Boards.solution(level).move(0);
        PuzzlePainter painter = Painters.of(level.puzzle());
        Dimension area = new Dimension(200, 200);
        int highlight = Palette.HIGHLIGHT.getRGB();
        assertThat(render(area, g -> painter.paintStill(g, area, start, EXPORT)))
                .doesNotContain(highlight);
        assertThat(render(area, g -> painter.paintMove(g, area, start, move))).contains(highlight);
        int mark = Color.decode(thumbnailMark).getRGB();
        int[] unmarked = render(area, g -> painter.paintThumbnail(g, area, start, null));
        int[] marked = render(area, g -> painter.paintThumbnail(g, area, start, move));
        assertThat(unmarked).doesNotContain(highlight);
        assertThat(IntStream.range(0, marked.length)).anyMatch(i -> marked[i] == mark && unmarked[i] != mark);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 2"})
    void shapesArePaintedEachTimeUnlessTheStyleAllowsCaching(boolean cacheImages, int timesPainted) {
        PaintStyle style = new PaintStyle(EXPORT.text(), EXPORT.font(), EXPORT.textColor(), 1, cacheImages, false);
        SpriteCache cache = new SpriteCache();
        AtomicInteger painted = new AtomicInteger();
        for (int frame = 0; frame < 2; frame++) {
            render(
                    new Dimension(9, 9),
                    g -> cache.draw(g, style, "key", new Rectangle(9, 9), sprite -> painted.incrementAndGet()));
        }
        assertThat(painted).hasValue(timesPainted);
    }

    private static int[] render(Dimension area, Consumer<Graphics2D> painting) {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        painting.accept(g);
        assertThat(g.getTransform().isIdentity()).isTrue();
        return image.getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }
}
