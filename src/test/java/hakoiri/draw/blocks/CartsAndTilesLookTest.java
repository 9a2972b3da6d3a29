package hakoiri.draw.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.draw.PaintStyle;
import hakoiri.testing.Boards;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CartsAndTilesLookTest {
    private static final PaintStyle STYLE = PaintStyle.forExport(Boards.ENGLISH);
    private static final Dimension AREA = new Dimension(400, 400);
    private static final String BARS = "######/#DD..S/#AA.B#/#...B#/######";
    private static final int SKIN = 0xFFFFF0DE;

    @Test
    void lengthwisePiecesLookDifferentInEveryKindOfPicture() {
        BlocksPuzzle free = puzzle(BARS);
        for (String names : List.of("A", "all")) {
            BlocksPuzzle bound = puzzle("lengthwise: " + names + "/" + BARS);
            assertThat(still(bound, STYLE)).isNotEqualTo(still(free, STYLE));
            assertThat(still(bound, STYLE.withPlainLetters(true)))
                    .isNotEqualTo(still(free, STYLE.withPlainLetters(true)));
            assertThat(thumbnail(bound)).isNotEqualTo(thumbnail(free));
        }
    }

    @Test
    void theMaidenRidesInHerCartUnlessLettersArePlain() {
        BlocksPuzzle carts = puzzle("lengthwise: all/" + BARS);
        assertThat(PieceLook.of(carts)).isEqualTo(PieceLook.CARTS);
        assertThat(still(carts, STYLE)).contains(SKIN);
        assertThat(still(carts, STYLE.withPlainLetters(true))).doesNotContain(SKIN);
    }

    @Test
    void aCartCoversTheFloorOfItsCellsToTheCorners() {
        BlocksPainter painter = new BlocksPainter(puzzle("lengthwise: all/" + BARS));
        int[] cart = pixelsOf(g -> painter.paintPiece(g, 1, new Point(0, 0), false, STYLE));
        for (int y = 12; y < 88; y++) {
            for (int x = 12; x < 188; x++) {
                assertThat(cart[y * AREA.width + x] >>> 24).isEqualTo(255);
            }
        }
    }

    @Test
    void aLongCartIsBareBetweenItsLetterAndItsRider() {
        BlocksPainter painter = new BlocksPainter(puzzle("lengthwise: all/######/#DD..S/#AAA.#/######"));
        int[] cart = pixelsOf(g -> painter.paintPiece(g, 1, new Point(0, 0), false, STYLE));
        for (int y = 22; y < 74; y++) {
            assertThat(Arrays.copyOfRange(cart, y * AREA.width + 90, y * AREA.width + 200))
                    .containsOnly(cart[50 * AREA.width + 150]);
        }
    }

    @Test
    void tilesHaveNoGoalMarksAndATileAtHomeLooksIt() {
        BlocksPuzzle tiles = puzzle("####/#AB#/#.C#/####/goal:/####/#AB#/#C.#/####");
        assertThat(goalMarks(tiles)).containsOnly(0);
        assertThat(thumbnail(tiles))
                .contains(
                        TilePainter.color(true).getRGB(),
                        TilePainter.color(false).getRGB());
    }

    @Test
    void onlyAnUnusualOrderOfTilesGetsACard() {
        Dimension usual = new BlocksPainter(puzzle("####/#12#/#.3#/####/goal:/####/#12#/#3.#/####")).naturalSize();
        Dimension unusual = new BlocksPainter(puzzle("####/#12#/#.3#/####/goal:/####/#.1#/#32#/####")).naturalSize();
        assertThat(usual.width).isEqualTo(usual.height);
        assertThat(unusual.width).isGreaterThan(unusual.height);
    }

    @Test
    void aGoalByShapeIsMarkedAlikeWhicheverPieceMeetsIt() {
        String goal = "/goal:/#####/#A..#/#####";
        int[] met = goalMarks(puzzle("goal-by: shape/#####/#AB.#/#####" + goal));
        assertThat(Arrays.stream(met).anyMatch(pixel -> pixel != 0)).isTrue();
        assertThat(goalMarks(puzzle("goal-by: shape/#####/#BA.#/#####" + goal))).isEqualTo(met);
        assertThat(goalMarks(puzzle("goal-by: shape/#####/#.AB#/#####" + goal))).isNotEqualTo(met);
    }

    @Test
    void aGoalsBadgeLeavesTheLetterOfThePieceThereInSight() {
        BlocksPuzzle puzzle = puzzle("#####/#AD.#/#####/goal:/#####/#D..#/#####");
        int[] marks = goalMarks(puzzle);
        Point2D letter = DollLayout.of(puzzle.pieces().get(0).shape()).letter();
        assertThat(marks[(int) letter.getY() * AREA.width + (int) letter.getX()])
                .isZero();
        assertThat(marks).contains(BlocksOverlay.MAIDEN_GOAL.getRGB());
    }

    private static BlocksPuzzle puzzle(String text) {
        return (BlocksPuzzle) Boards.level(text).puzzle();
    }

    private static int[] still(BlocksPuzzle puzzle, PaintStyle style) {
        return pixelsOf(g -> new BlocksPainter(puzzle).paintStill(g, AREA, puzzle.start(), style));
    }

    private static int[] thumbnail(BlocksPuzzle puzzle) {
        return pixelsOf(g -> new BlocksPainter(puzzle).paintThumbnail(g, AREA, puzzle.start(), null));
    }

    private static int[] goalMarks(BlocksPuzzle puzzle) {
        return pixelsOf(g -> new BlocksPainter(puzzle).paintGoals(g, puzzle.start(), BlocksPuzzle.NO_PIECE, STYLE));
    }

    private static int[] pixelsOf(Consumer<Graphics2D> painting) {
        BufferedImage image = new BufferedImage(AREA.width, AREA.height, BufferedImage.TYPE_INT_ARGB);
        painting.accept(image.createGraphics());
        return image.getRGB(0, 0, AREA.width, AREA.height, null, 0, AREA.width);
    }
}
