package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.draw.map.MapViewport;
import hakoiri.play.History;
import hakoiri.ui.kit.Screen;
import hakoiri.ui.map.MazeCanvas;
import java.awt.Point;
import java.awt.Toolkit;
import javax.swing.JComponent;
import org.assertj.swing.core.NameMatcher;
import org.junit.jupiter.api.Test;

class LessonWindowTest extends WindowTest {
    private void expectSlide(String name) {
        JComponent lesson = find("lesson", JComponent.class);
        expect(() -> lesson.getAccessibleContext().getAccessibleName(), name);
    }

    private void expectDescribed(String name, String part) {
        expect(
                () -> robot.finder().findAll(new NameMatcher(name, true)).stream()
                        .anyMatch(shown -> String.valueOf(
                                        shown.getAccessibleContext().getAccessibleDescription())
                                .contains(part)),
                true);
    }

    private void present(String name) {
        menu("lesson." + name);
        awaitFocus("lesson");
        expect(app.frame().getRootPane()::getSize, Toolkit.getDefaultToolkit().getScreenSize());
    }

    @Test
    void aClickerGoesThroughStepsAndSlidesAndTheGameIsUntouched() {
        open("nivel_1");
        press("B LEFT");
        expectSteps(1);
        History before = read(() -> app.model().level().board().game().history());
        present("blind");
        expectTitle("Blind search");
        press("PAGE_UP PAGE_DOWN SPACE RIGHT");
        expectSlide("Breadth-first search, slide 2 of 9");
        expectDescribed("counts", "Expanded 2, Most held 6, Frontier 4");
        press("LEFT");
        expectDescribed("counts", "Expanded 1,");
        press("DOWN PAGE_UP");
        expectSlide("Breadth-first search, slide 2 of 9");
        expectDescribed("counts", "Solution 4 steps");

        press("DOWN ".repeat(9) + "PAGE_DOWN PAGE_DOWN PAGE_DOWN");
        expectSlide("The same code at full size, slide 9 of 9");
        expectDescribed("counts", "Solution 116 steps");

        press("ESCAPE");
        awaitFocus("board");
        assertThat(read(() -> app.model().level().board().game().history())).isEqualTo(before);
        assertThat(read(() -> app.model().store().scores())).isEmpty();
        expect(() -> Screen.isFullScreen(app.frame().getRootPane()), false);
    }

    @Test
    void aChangedMazeIsSearchedAgainAndLosesTheSlidesWords() {
        open("nivel_1");
        present("informed");
        press("DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN");
        expectDescribed("lesson", "only 11 cells");
        MazeCanvas maze = find("maze", MazeCanvas.class);
        MapViewport view = read(maze::viewport);
        robot.click(maze, new Point((int) view.screenX(11.5), (int) view.screenY(1.5)));
        expectDescribed("counts", "Solution none");
        expectDescribed("lesson", "your own maze");
        press("ctrl+R");
        expectDescribed("counts", "Solution 11 steps");
    }
}
