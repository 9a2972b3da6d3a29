package hakoiri.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.play.Game;
import hakoiri.puzzle.Direction;
import hakoiri.testing.Boards;
import hakoiri.testing.NeedsDisplay;
import hakoiri.ui.kit.Themes;
import javax.swing.JFrame;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class BoardViewTest {
    @Test
    @NeedsDisplay
    void aViewThatLeavesItsWindowStopsAnimating() {
        Themes.prepare();
        GuiActionRunner.execute(() -> {
            Themes.install(false);
            BoardModel model = new BoardModel(new Game(Boards.level("######/#D...S/######")));
            BoardView view = new BoardView(model, Boards.ENGLISH, () -> true);
            JFrame frame = new JFrame();
            frame.add(view);
            frame.pack();
            model.push(Direction.RIGHT);
            boolean animatesInWindow = view.isAnimating();
            frame.dispose();
            assertThat(animatesInWindow).isTrue();
            assertThat(view.isAnimating()).isFalse();
            model.push(Direction.RIGHT);
            assertThat(view.isAnimating()).isFalse();
        });
    }
}
