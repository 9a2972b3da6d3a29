package hakoiri.ui;

import static javax.accessibility.AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY;
import static javax.accessibility.AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY;
import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.testing.Await;
import hakoiri.testing.Boards;
import java.awt.Component;
import java.awt.Rectangle;
import java.beans.PropertyChangeEvent;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JList;
import org.assertj.swing.core.NameMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Listens as a screen reader does: to the accessibility events of the component that has the focus. */
class ScreenReaderTest extends WindowTest {
    private static final String SMALL = "#####/#D.AS/#..A#/#...#/#####";

    private final BlockingQueue<String> spoken = new LinkedBlockingQueue<>();

    private AccessibleContext contextOf(String name) {
        return read(find(name, JComponent.class)::getAccessibleContext);
    }

    private void listenTo(String name) {
        awaitFocus(name);
        AccessibleContext context = contextOf(name);
        GuiActionRunner.execute(() -> context.addPropertyChangeListener(event -> {
            if (event.getPropertyName().equals(ACCESSIBLE_DESCRIPTION_PROPERTY)) {
                spoken.add(String.valueOf(event.getNewValue()).strip());
            } else if (event.getPropertyName().equals(ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY)
                    && event.getNewValue() instanceof Accessible row) {
                spoken.add(row.getAccessibleContext().getAccessibleName());
            }
        }));
    }

    private String answerTo(String key) {
        press(key);
        Await.until("an answer to " + key, () -> !spoken.isEmpty());
        return spoken.remove();
    }

    private static List<AccessibleContext> childrenOf(AccessibleContext parent) {
        return IntStream.range(0, parent.getAccessibleChildrenCount())
                .mapToObj(index -> parent.getAccessibleChild(index).getAccessibleContext())
                .toList();
    }

    @Test
    void everyKeyOfAGameIsAnsweredEvenWhenItRepeats() {
        open(Boards.level(SMALL));
        listenTo("board");
        for (int i = 0; i < 3; i++) {
            assertThat(answerTo("UP")).isEqualTo("Maiden cannot go up: a wall is in the way");
        }
        assertThat(answerTo("A")).isEqualTo("Selected: Piece A; 1 wide, 2 high; row 1, column 3; can go down or left");
        assertThat(answerTo("DOWN")).isEqualTo("Piece A down. Piece A: row 2, column 3; can go up or left");
        assertThat(answerTo("D")).startsWith("Selected: Maiden");
        assertThat(answerTo("RIGHT")).startsWith("Maiden right. Maiden: row 1, column 2");
        assertThat(answerTo("RIGHT"))
                .startsWith("Maiden right: solved! Won in 2 moves")
                .contains("of 3 stars");
    }

    @Test
    void aNewLevelIntroducesItself() {
        open("nivel_1");
        press("PAGE_DOWN");
        expectTitle("Level 2");
        awaitFocus("board");
        assertThat(read(contextOf("board")::getAccessibleDescription))
                .startsWith("Level 2. Slide the maiden to the door S. Selected: Maiden");
    }

    @Test
    void eachPieceIsAChildOfTheBoardAndFollowsTheGame() {
        open(Boards.level(SMALL));
        AccessibleContext board = contextOf("board");
        List<AccessibleContext> pieces = read(() -> childrenOf(board));
        assertThat(read(() -> pieces.stream()
                        .map(AccessibleContext::getAccessibleName)
                        .toList()))
                .containsExactly(
                        "Maiden; 1 wide, 1 high; row 1, column 1; can go down or right",
                        "Piece A; 1 wide, 2 high; row 1, column 3; can go down or left");
        assertThat(read(pieces.get(1)::getAccessibleIndexInParent)).isEqualTo(1);
        assertThat(read(() -> pieces.get(1).getAccessibleParent().getAccessibleContext()))
                .isSameAs(board);
        press("RIGHT");
        expect(pieces.get(1)::getAccessibleName, "Piece A; 1 wide, 2 high; row 1, column 3; can go down");
        Rectangle area = read(() -> pieces.get(0).getAccessibleComponent().getBounds());
        JComponent view = find("board", JComponent.class);
        assertThat(area.contains(middleOf(view, Boards.level(SMALL).puzzle(), 0, 1)))
                .isTrue();
    }

    @Test
    void oneKeyDescribesTheBoard() {
        open(Boards.level(SMALL));
        press("RIGHT ctrl+D");
        awaitFocus("lines");
        AccessibleContext lines = contextOf("lines");
        assertThat(read(lines::getAccessibleDescription))
                .contains(
                        "Row 1: free; Maiden; Piece A. Row 2: free, 2 cells; Piece A", "Door in the right wall, row 1");
        assertThat(read(() -> childrenOf(lines).get(3).getAccessibleName())).isEqualTo("Row 3: free, 3 cells");
        press("ESCAPE");
        awaitFocus("board");
        expectSteps(1);
    }

    @ParameterizedTest
    @CsvSource({"nivel_4, ctrl+2, diagram", "nivel_4, ctrl+5, tree", "labirinto, ctrl+3, maze"})
    void aStepOfTheSearchIsSpokenInTheViewThatHasTheFocus(String level, String key, String view) {
        open(level);
        press("F7");
        expectTextWith("status", "Took #0");
        press(key);
        listenTo(view);
        press("F7");
        Await.until("the step", () -> spoken.stream().anyMatch(words -> words.startsWith("Took #1 from the queue")));
    }

    @Test
    void aLessonSpeaksItsWordsAndThenTheStepsThatKeepThem() {
        open("nivel_1");
        menu("lesson.blind");
        listenTo("lesson");
        assertThat(answerTo("SPACE")).startsWith("The frontier holds the boards");
        assertThat(read(contextOf("lesson")::getAccessibleName)).startsWith("Breadth-first search, slide 2");
        assertThat(answerTo("SPACE")).startsWith("The frontier is a queue");
        press("SPACE");
        Await.until("the step", () -> spoken.stream().anyMatch(words -> words.startsWith("Took #1 from the queue")));
    }

    @Test
    void aCountHasItsCaptionAndItsValue() {
        open("nivel_4");
        press("F7 F7");
        expect(contextOf("expanded")::getAccessibleName, "Expanded 2");
    }

    @Test
    void theChooserSpeaksOnlyThroughItsField() {
        open("nivel_1");
        press("ctrl+L");
        listenTo("find");
        List<PropertyChangeEvent> events = new CopyOnWriteArrayList<>();
        List<String> names = new CopyOnWriteArrayList<>();
        for (String name : List.of("group", "groups")) {
            for (Component list : robot.finder().findAll(new NameMatcher(name, JList.class, true))) {
                GuiActionRunner.execute(() -> {
                    List<AccessibleContext> cells = childrenOf(list.getAccessibleContext());
                    list.getAccessibleContext().addPropertyChangeListener(events::add);
                    cells.forEach(cell -> cell.addPropertyChangeListener(events::add));
                    cells.forEach(cell -> names.add(cell.getAccessibleName()));
                });
            }
        }
        assertThat(answerTo("RIGHT")).startsWith("Level 2, ").endsWith(". First steps");
        assertThat(names).anyMatch(name -> name.startsWith("Level 3, "));
        assertThat(events).isEmpty();
        robot.enterText("zzz");
        Await.until("no match", () -> spoken.contains("No level matches."));
    }
}
