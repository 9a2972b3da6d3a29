package hakoiri.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DraftTest {
    @Property(seed = "12", tries = 150)
    void whateverIsDrawnReadsBackAsItWasDrawn(@ForAll long seed) {
        Random random = new Random(seed);
        EditorDocument document = new EditorDocument(Boards.editable(RandomBoard.any(seed)));
        for (int i = 0; i < 25; i++) {
            Draft before = document.draft();
            Draft after = random.nextInt(8) == 0
                    ? before.resized(1 + random.nextInt(6), 1 + random.nextInt(6))
                    : Tool.values()[random.nextInt(Tool.values().length)].apply(before, stroke(before.box(), random));
            document.draw(after, "stroke " + i);
            assertThat(document.isParsed()).as(document.text()).isTrue();
            assertThat(shapesOf(document.draft().puzzle())).as(document.text()).isEqualTo(shapesOf(after.puzzle()));
        }
    }

    @Test
    void aGoalTakesThePlaceOfTheDoor() {
        EditorDocument document = new EditorDocument(Boards.editable("#####/#II.S/#D..#/#####"));
        document.draw(Tool.GOAL.apply(document.draft(), List.of(new Cell(0, 0), new Cell(1, 2))), "stroke");
        assertThat(Boards.picture(document.level())).isEqualTo("#####/#AI.#/#D..#/#####/goal:/#####/#...#/#..A#/#####");
    }

    private static List<Cell> stroke(Box box, Random random) {
        List<Cell> all = box.cellsWithWall();
        List<Cell> stroke = new ArrayList<>(List.of(all.get(random.nextInt(all.size()))));
        random.ints(random.nextInt(5), 0, 4)
                .forEach(way -> stroke.add(stroke.get(stroke.size() - 1).next(Direction.values()[way])));
        return stroke.stream().takeWhile(all::contains).toList();
    }

    private static List<Object> shapesOf(BlocksPuzzle puzzle) {
        return List.of(
                puzzle.box().cellsWithWall().stream().map(puzzle.box()::at).toList(),
                puzzle.pieces().stream()
                        .map(piece -> Arrays.asList(piece.shape().at(piece.start()), piece.goal()))
                        .toList());
    }
}
