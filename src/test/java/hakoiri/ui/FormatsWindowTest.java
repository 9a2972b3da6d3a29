package hakoiri.ui;

import hakoiri.level.Level;
import hakoiri.play.Turn;
import hakoiri.puzzle.MoveSequence;
import hakoiri.testing.Boards;
import java.io.IOException;
import java.nio.file.Files;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsWindowTest extends WindowTest {
    @ParameterizedTest
    @CsvSource({
        "no_door, 81",
        "no_door_array, 81",
        "arrows_goal, 48",
        "bricks, 86",
        "traffic_line, 17",
        "traffic_exit_right, 17",
        "tiles_sized, 6"
    })
    void aPastedBoardOfEachFormatIsWonAtItsOptimum(String name, int optimum) throws IOException {
        open("labirinto");
        Level before = read(this::level);
        paste(Files.readString(Boards.resource("boards/foreign/" + name + ".txt")));
        expect(() -> level().equals(before), false);
        MoveSequence line = Boards.solution(read(this::level));
        expect(line::length, optimum);
        GuiActionRunner.execute(() -> app.model().level().board().play(Turn.of(line.steps())));
        expect(() -> app.model().level().board().game().isWon(), true);
    }

    private Level level() {
        return app.model().level().board().game().level();
    }
}
