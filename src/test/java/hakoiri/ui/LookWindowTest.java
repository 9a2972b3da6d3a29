package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.testing.Boards;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.concurrent.Callable;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookWindowTest extends WindowTest {
    private static final int SKIN = 0xFFFFF0DE;

    @Test
    void plainLettersTakeTheFacesAwayAndBringThemBack() {
        open("familia");
        JComponent board = find("board", JComponent.class);
        expect(() -> showsFaces(board), true);
        menu("plainLetters");
        expect(() -> showsFaces(board), false);
        menu("plainLetters");
        expect(() -> showsFaces(board), true);
    }

    @Test
    void theWindowMayBeHalfOfASmallScreenWide() {
        open("familia");
        Window window = SwingUtilities.getWindowAncestor(find("board", JComponent.class));
        assertThat(read(window::getMinimumSize).width).isLessThanOrEqualTo(1366 / 2);
    }

    private static boolean showsFaces(JComponent board) {
        BufferedImage image = new BufferedImage(board.getWidth(), board.getHeight(), BufferedImage.TYPE_INT_RGB);
        board.paint(image.getGraphics());
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .anyMatch(pixel -> pixel == SKIN);
    }

    @Test
    void aWinLeavesTheBoardWhereItIsAndUncovered() {
        open(Boards.level("#####/#D..S/#####"));
        JComponent board = find("board", JComponent.class);
        Callable<Rectangle> bounds = () -> new Rectangle(board.getLocationOnScreen(), board.getSize());
        Rectangle before = read(bounds);
        press("RIGHT RIGHT");
        JComponent result = find("resultCard", JComponent.class);
        assertThat(read(bounds)).isEqualTo(before);
        expect(() -> result.getLocationOnScreen().y + result.getHeight() <= before.y, true);
    }

    @ParameterizedTest
    @CsvSource({"hakoiri_musume, false", "labirintos:3, true"})
    void theFirstWindowSuitsTheBoardWhichTakesItsHeightOrItsWidth(String level, boolean isWide) {
        open(level);
        JComponent board = find("board", JComponent.class);
        BlocksPuzzle puzzle = (BlocksPuzzle) Boards.shipped(level).puzzle();
        Point first = middleOf(board, puzzle, -1, -1);
        Point last = middleOf(board, puzzle, puzzle.box().rows(), puzzle.box().columns());
        Dimension room = read(board::getSize);
        assertThat(isWide ? (last.x - first.x) / room.getWidth() : (last.y - first.y) / room.getHeight())
                .isGreaterThan(0.9);
        assertThat(room.width > 1.5 * room.height).isEqualTo(isWide);
    }
}
