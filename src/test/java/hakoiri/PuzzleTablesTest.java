package hakoiri;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import hakoiri.draw.painters.Painters;
import hakoiri.formats.LevelImporter;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.level.NotationReader;
import hakoiri.play.Game;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Domain;
import hakoiri.testing.Boards;
import hakoiri.testing.Slow;
import hakoiri.text.InputError;
import hakoiri.ui.board.BoardModel;
import hakoiri.ui.board.BoardView;
import java.util.List;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** Each layer has its own table of the kinds of puzzle. No kind may be missing from one. */
class PuzzleTablesTest {
    private static final List<String> ONE_OF_EACH_KIND = List.of("nivel_1", "rodas");

    @Test
    @Slow
    void theSamplesCoverEveryKind() {
        JavaClasses product = new ClassFileImporter()
                .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());
        assertThat(ONE_OF_EACH_KIND)
                .extracting(name -> Boards.shipped(name).puzzle().getClass().getName())
                .containsExactlyInAnyOrderElementsOf(product.get(Puzzle.class).getAllSubclasses().stream()
                        .map(type -> type.getName())
                        .toList());
    }

    @Test
    void eachHasANotationAFormatADomainAPainterAndAView() throws InputError {
        for (String name : ONE_OF_EACH_KIND) {
            Level level = Boards.shipped(name);
            String written = LevelWriter.write(level);
            assertThat(NotationReader.read(name, written).get(0).fingerprint()).isEqualTo(level.fingerprint());
            assertThat(LevelImporter.first(name, written).fingerprint()).isEqualTo(level.fingerprint());
            assertThat(Domain.of(level.problem()).pack().width()).isPositive();
            assertThat(Painters.of(level.puzzle()).naturalSize().width).isPositive();
            BoardView view = GuiActionRunner.execute(
                    () -> new BoardView(new BoardModel(new Game(level)), Boards.ENGLISH, () -> false));
            assertThat(view.getName()).isEqualTo("board");
        }
    }
}
