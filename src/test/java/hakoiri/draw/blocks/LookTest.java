package hakoiri.draw.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Goal;
import hakoiri.blocks.Shape;
import hakoiri.draw.PaintStyle;
import hakoiri.draw.Palette;
import hakoiri.draw.Petals;
import hakoiri.draw.doll.Casting;
import hakoiri.draw.doll.Doll;
import hakoiri.draw.export.BoardPicture;
import hakoiri.draw.export.SvgWriter;
import hakoiri.level.Catalogue;
import hakoiri.level.Level;
import hakoiri.puzzle.Direction;
import hakoiri.testing.Boards;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookTest {
    private static final PaintStyle STYLE = PaintStyle.forExport(Boards.ENGLISH);
    private static final Dimension AREA = new Dimension(600, 600);
    private static final int SKIN = 0xFFFFF0DE;

    @ParameterizedTest
    @ValueSource(strings = {"familia", "hakoiri_musume", "century", "pennant", "feng_hui_lu_zhuan", "meia_nota"})
    void everyPieceOfTheClassicsIsADifferentDoll(String name) {
        BlocksPuzzle puzzle = puzzle(name);
        assertThat(Casting.of(puzzle).values()).hasSameSizeAs(puzzle.pieces()).doesNotHaveDuplicates();
    }

    @Test
    void theFamilyIsInEveryLevelWithAMaidenAndElseOnlyOnMarkedBlocks() {
        for (Catalogue.ShippedLevel item : Catalogue.items()) {
            if (item.level().puzzle() instanceof BlocksPuzzle puzzle) {
                int marked = puzzle.isTiles() ? 0 : puzzle.goals().size();
                assertThat(Casting.of(puzzle))
                        .as(item.name())
                        .hasSize(puzzle.hasMaiden() ? puzzle.pieces().size() : marked);
            }
        }
    }

    @Test
    void theMarkedPiecesOfASwapDifferInFaceCrestAndColour() {
        for (Level level : Catalogue.find("trocas").orElseThrow()) {
            BlocksPuzzle puzzle = (BlocksPuzzle) level.puzzle();
            List<Integer> marked = puzzle.goals().stream().map(Goal::piece).toList();
            Map<Integer, Doll> dolls = Casting.of(puzzle);
            assertThat(marked.stream().map(dolls::get))
                    .extracting(Doll::relative)
                    .doesNotHaveDuplicates();
            assertThat(marked.stream().map(piece -> Crest.of(puzzle, piece).orElseThrow()))
                    .doesNotHaveDuplicates();
            assertThat(marked.stream().map(piece -> Fabric.of(puzzle, piece).color()))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aGoalHasItsPiecesColourAndNoSecondLetter() throws IOException {
        BlocksPuzzle swap = (BlocksPuzzle)
                Boards.level("######/#AB..#/######/goal:/######/#BA..#/######").puzzle();
        assertThat(colorsOf(g -> new BlocksPainter(swap).paintGoals(g, swap.start(), BlocksPuzzle.NO_PIECE, STYLE)))
                .contains(
                        Fabric.of(swap, 0).color().getRGB(),
                        Fabric.of(swap, 1).color().getRGB());
        for (boolean plain : new boolean[] {false, true}) {
            assertThat(svgOf(swap, STYLE.withPlainLetters(plain)))
                    .containsOnlyOnce(">A<")
                    .containsOnlyOnce(">B<");
        }
    }

    @Test
    void goalsHaveLettersWhereThereAreTooFewCrests() throws IOException {
        BlocksPuzzle many =
                (BlocksPuzzle) Boards.level("#########/#ABCEF..#/#########/goal:/#########/#..ABCEF#/#########")
                        .puzzle();
        assertThat(Crest.of(many, 0)).isEmpty();
        assertThat(svgOf(many, STYLE).split(">A<", -1)).hasSize(3);
    }

    @Test
    void relativesBeyondTheFirstSevenComeAgainInOtherKimonos() {
        BlocksPuzzle puzzle = (BlocksPuzzle) Boards.level("##############/#ABCEFGHJKLQD#/#ABCEFGHJKLQ.S/##############")
                .puzzle();
        assertThat(Casting.of(puzzle).values()).hasSize(12).doesNotHaveDuplicates();
    }

    @Test
    void aDollAndItsLetterLieOnTheirPieceWhateverItsShape() {
        Random random = new Random(12);
        for (int trial = 0; trial < 300; trial++) {
            List<Cell> cells = new ArrayList<>(List.of(new Cell(0, 0)));
            for (int growth = random.nextInt(40); growth > 0; growth--) {
                cells.add(cells.get(random.nextInt(cells.size())).next(Direction.values()[random.nextInt(4)]));
            }
            Shape shape = new Shape(new HashSet<>(cells));
            DollLayout layout = DollLayout.of(shape);
            double top = layout.face().getY() - Doll.HEIGHT_OF_HAIR * layout.scale();
            double half = 39 * layout.scale();
            Path2D outline = Outline.of(shape.cells(), 4, 0);
            assertThat(outline.contains(layout.face().getX() - half, top, 2 * half, layout.floor() - top))
                    .as("the doll on %s", shape.cells())
                    .isTrue();
            assertThat(outline.contains(layout.letter())).isTrue();
        }
    }

    @Test
    void plainLettersAndThumbnailsHaveNoFaces() {
        BlocksPuzzle puzzle = puzzle("familia");
        BlocksPainter painter = new BlocksPainter(puzzle);
        assertThat(colorsOf(g -> painter.paintStill(g, AREA, puzzle.start(), STYLE)))
                .contains(SKIN);
        assertThat(colorsOf(g -> painter.paintStill(g, AREA, puzzle.start(), STYLE.withPlainLetters(true))))
                .doesNotContain(SKIN);
        assertThat(colorsOf(g -> painter.paintThumbnail(g, AREA, puzzle.start(), null)))
                .doesNotContain(SKIN);
    }

    @Test
    void theSelectionShowsEvenOnATinyBoard() {
        BlocksPainter painter = new BlocksPainter(puzzle("familia"));
        for (boolean isSelected : new boolean[] {true, false}) {
            Set<Integer> colors = colorsOf(g -> {
                g.scale(0.1, 0.1);
                painter.paintPiece(g, 0, new Point(1, 1), isSelected, STYLE);
            });
            assertThat(colors.contains(Palette.SELECTION.getRGB())).isEqualTo(isSelected);
        }
    }

    @Test
    void theDollsStayShapesInAnSvg() throws IOException {
        assertThat(svgOf(puzzle("familia"), STYLE)).contains("rgb(255,240,222)").doesNotContain("<image");
    }

    private static String svgOf(BlocksPuzzle puzzle, PaintStyle style) throws IOException {
        ByteArrayOutputStream svg = new ByteArrayOutputStream();
        SvgWriter.write(
                new BoardPicture("", puzzle.wording().describeAim(), puzzle.start(), new BlocksPainter(puzzle), style),
                svg);
        return svg.toString(StandardCharsets.UTF_8);
    }

    @Test
    void theMaidenLeavesNothingBehind() {
        BlocksPuzzle puzzle = puzzle("familia");
        BlocksPainter painter = new BlocksPainter(puzzle);
        assertThat(colorsOf(g -> painter.paintDeparture(g, AREA, puzzle.start(), Direction.RIGHT, 0.5, STYLE)))
                .contains(SKIN);
        assertThat(colorsOf(g -> painter.paintDeparture(g, AREA, puzzle.start(), Direction.RIGHT, 1, STYLE)))
                .containsExactly(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#####/#DD.#/#DD.#/#SS##",
                "#SS##/#DD.#/#DD.#/#####",
                "#####/#.DDS/#.DDS/#####",
                "#####/SDD.#/SDD.#/#####"
            })
    void theLightAndTheMaidenFadeOutBeforeTheEdgeOfTheView(String won) {
        BlocksPuzzle puzzle = (BlocksPuzzle) Boards.level(won).puzzle();
        BlocksPainter painter = new BlocksPainter(puzzle);
        Dimension area = painter.naturalSize();
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.transform(painter.fit(area, STYLE.uiScale()));
        painter.paintDeparture(
                g, area, puzzle.start(), puzzle.exit(puzzle.start()).orElseThrow(), 0.7, STYLE);
        Raster alpha = image.getAlphaRaster();
        assertThat(alpha.getPixels(0, 0, area.width, area.height, new int[area.width * area.height]))
                .contains(255);
        for (int[] edge : List.of(
                alpha.getPixels(0, 0, area.width, 1, new int[area.width]),
                alpha.getPixels(0, area.height - 1, area.width, 1, new int[area.width]),
                alpha.getPixels(0, 0, 1, area.height, new int[area.height]),
                alpha.getPixels(area.width - 1, 0, 1, area.height, new int[area.height]))) {
            assertThat(Arrays.stream(edge).max().orElseThrow()).isLessThan(16);
        }
    }

    @Test
    void petalsFallOnlyBetweenTheStartAndTheEnd() {
        assertThat(colorsOf(g -> Petals.paint(g, AREA, 0))).containsExactly(0);
        assertThat(colorsOf(g -> Petals.paint(g, AREA, 0.5))).hasSizeGreaterThan(3);
        assertThat(colorsOf(g -> Petals.paint(g, AREA, 1))).containsExactly(0);
    }

    private static BlocksPuzzle puzzle(String name) {
        return (BlocksPuzzle) Boards.shipped(name).puzzle();
    }

    private static Set<Integer> colorsOf(Consumer<Graphics2D> painting) {
        BufferedImage image = new BufferedImage(AREA.width, AREA.height, BufferedImage.TYPE_INT_ARGB);
        painting.accept(image.createGraphics());
        return Arrays.stream(image.getRGB(0, 0, AREA.width, AREA.height, null, 0, AREA.width))
                .boxed()
                .collect(Collectors.toSet());
    }
}
