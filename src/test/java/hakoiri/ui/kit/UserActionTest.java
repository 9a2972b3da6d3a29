package hakoiri.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Boards;
import org.junit.jupiter.api.Test;

class UserActionTest {
    private UserAction action;
    private int opened;

    @Test
    void aRepeatThatArrivesWhileItsDialogIsOpenOpensNoSecondOne() {
        action = new UserAction(Boards.ENGLISH, "new", () -> {
            if (++opened == 1) {
                action.actionPerformed(null);
            }
        });
        action.actionPerformed(null);
        assertThat(opened).isEqualTo(1);
        action.actionPerformed(null);
        assertThat(opened).isEqualTo(2);
    }
}
