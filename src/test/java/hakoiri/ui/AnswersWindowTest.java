package hakoiri.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Metric;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Problem;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Strategy;
import hakoiri.testing.Boards;
import hakoiri.text.Phrase;
import hakoiri.ui.search.SearchModel;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswersWindowTest extends WindowTest {
    @Test
    void pastedMovesAreReviewedUpToTheIllegalOne() {
        open("nivel_4");
        paste("A left\nB left\nD right");
        String reason = "Line 3: Maiden cannot go right: Piece E is in the way";
        expectText("review.verdict", reason);
        expectText("banner.detail", reason);
        assertThat(read(() -> app.model().level().review().review().moves().length()))
                .isEqualTo(2);
        expectSteps(0);
    }

    @Test
    void aDroppedFileOfMovesIsReviewedAndLeavesTheGameAlone(@TempDir Path folder) throws IOException {
        open("nivel_4");
        Position start = position();
        Path file = Files.writeString(folder.resolve("ana.txt"), "A left\nB left\nD right\n");
        assertThat(drop(file)).isTrue();
        expectText("review.verdict", "Line 3: Maiden cannot go right: Piece E is in the way");
        assertThat(read(() -> app.model().level().review().review().moves().length()))
                .isEqualTo(2);
        assertThat(position()).isEqualTo(start);
    }

    @Test
    void anAnswerMayBeWrittenAsThePastedLevelWas() {
        open("nivel_4");
        String start = "^<>^\nv22v\n^11^\nv11v\n2..2\n";
        paste(start);
        expect(() -> app.model().level().asRead().isPresent(), true);
        awaitFocus("board");
        paste(start + "\n^<>^\nv22v\n^..^\nv11v\n2112\n");
        expectText("review.verdict", "It wins in 1 step.");
    }

    @Test
    void pastedDirectionsAreReviewedOnTilesAndTheirReadingIsTold() {
        open(Boards.level("413/726/058"));
        paste("UURDDR");
        expectText("review.verdict", "It wins in 6 steps. Understood: the directions are those of the gap.");
    }

    /** Offers a file to the window's transfer handler, as a file manager does, and tells whether it was taken. */
    private boolean drop(Path file) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.equals(DataFlavor.javaFileListFlavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.toFile());
            }
        };
        expect(() -> ((JComponent) app.frame().getContentPane()).getTransferHandler() != null, true);
        return read(() -> {
            JComponent content = (JComponent) app.frame().getContentPane();
            TransferHandler.TransferSupport drop = new TransferHandler.TransferSupport(content, files);
            return content.getTransferHandler().canImport(drop)
                    && content.getTransferHandler().importData(drop);
        });
    }

    @Test
    void anOpenedListOfGridsWinsButIsNotThePlayersScore(@TempDir Path folder) throws IOException {
        Level level = Boards.shipped("nivel_1");
        MoveSequence solution = Boards.solution(level);
        String grids = IntStream.rangeClosed(0, solution.length())
                .mapToObj(moves -> LevelWriter.picture(level.puzzle(), solution.after(moves), Boards.ENGLISH))
                .collect(Collectors.joining("\n"));
        open(level);
        press("ctrl+O");
        chooseFile(Files.writeString(folder.resolve("grids.txt"), grids));
        expectText("banner.detail", "It wins in 4 moves.");
        assertThat(find("playOn", JButton.class).isEnabled()).isFalse();
        assertThat(read(() -> app.model().store().scores())).isEmpty();
        assertThat(position()).isEqualTo(level.puzzle().start());
    }

    @Test
    void anAnswerIsReviewedInTheMetricThatIsChosen() {
        Level level = Boards.shipped("hakoiri_musume");
        Problem inSteps = new Problem(level.puzzle(), level.puzzle().start(), Metric.STEPS);
        String answer = Boards.solve(inSteps, Algorithm.BFS).found().orElseThrow().successors().stream()
                .map(next -> Boards.ENGLISH.get(level.puzzle().wording().describe(next.move())))
                .collect(Collectors.joining("\n"));
        open(level);
        SearchModel search = read(() -> app.model().level().search());
        GuiActionRunner.execute(() -> search.choose(Strategy.of(Algorithm.BFS, true), Metric.STEPS));
        paste(answer);
        expectText("review.verdict", "It wins in 116 steps.");
        expect(() -> app.model().level().review().summary(), Phrase.of("review.perfect"));
    }
}
