package hakoiri.ui.levels;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.answers.Checker;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.search.limits.SearchControl;
import hakoiri.testing.Boards;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ImportExportTest {
    private final Level open = Boards.shipped("nivel_1");

    private boolean isTakenForLevels(String text) {
        return ImportExport.beginsWithLevels(
                "long.txt", text, new Checker(open.problem(), Optional.empty(), new SearchControl()));
    }

    @Test
    void aLongFileOfBoardsIsNotSearchedForMoves() {
        assertThat(isTakenForLevels((Boards.halfFull(64) + "\n").repeat(20))).isTrue();
        assertThat(isTakenForLevels((Boards.halfFull(64) + "\n").repeat(20).replace("\n", "\r\n")))
                .isTrue();
    }

    @Test
    void aLongAnswerIsStillJudgedWhole() {
        String start = LevelWriter.picture(open.puzzle(), open.puzzle().start(), Boards.ENGLISH);
        String next = LevelWriter.picture(open.puzzle(), Boards.solution(open).after(1), Boards.ENGLISH);
        assertThat(isTakenForLevels((start + "\n" + next + "\n").repeat(2000))).isFalse();
        assertThat(isTakenForLevels((start + next).repeat(2000))).isFalse();
        assertThat(isTakenForLevels("Searching, please wait.\n\n".repeat(5000) + "A left\n"))
                .isFalse();
    }
}
