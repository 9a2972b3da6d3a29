package hakoiri.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Box;
import hakoiri.blocks.Cell;
import hakoiri.blocks.Piece;
import hakoiri.formats.Comments;
import hakoiri.puzzle.Direction;
import hakoiri.testing.Boards;
import hakoiri.testing.RandomBoard;
import hakoiri.testing.Slow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DraftTest {
    @Property(seed = "12", tries = 150)
    @Slow
    void whateverIsDrawnReadsBackAsItWasDrawn(@ForAll long seed) {
        Random random = new Random(seed);
        EditorDocument document = new EditorDocument(Boards.editable(RandomBoard.any(seed)), Comments.NONE);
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
        EditorDocument document = new EditorDocument(Boards.editable("#####/#II.S/#D..#/#####"), Comments.NONE);
        document.draw(Tool.GOAL.apply(document.draft(), List.of(new Cell(0, 0), new Cell(1, 2))), "stroke");
        assertThat(Boards.picture(document.level())).isEqualTo("#####/#AI.#/#D..#/#####/goal:/#####/#...#/#..A#/#####");
    }

    @Test
    void lengthwiseAndGoalsByShapeOutliveEveryToolAndAResize() {
        Draft draft = Draft.of(Boards.editable(
                        "lengthwise: A/goal-by: shape/#####/#AA.#/#B.C#/#...#/#####/goal:/#####/#..B#/#...#/#...#/#####")
                .puzzle());
        List<Draft> edited = new ArrayList<>(List.of(draft.resized(4, 4), draft.withMaiden(List.of(new Cell(0, 0)))));
        for (Tool tool : Tool.values()) {
            edited.add(tool.apply(draft, List.of(new Cell(1, 2), new Cell(2, 2))));
        }
        assertThat(edited).map(Draft::puzzle).allSatisfy(puzzle -> {
            assertThat(puzzle.goalsByShape()).isTrue();
            assertThat(puzzle.pieces()).filteredOn(Piece::isLengthwise).hasSize(1);
        });
    }

    @Test
    void onlyABarIsLengthwise() {
        Draft draft = Draft.of(
                Boards.editable("lengthwise: all/######/#DDD.S/#....#/######").puzzle());
        Cell first = new Cell(0, 0);
        Cell third = new Cell(0, 2);
        assertThat(isLengthwise(draft.withPieceDrawn(List.of(third, new Cell(0, 3))), first))
                .isTrue();
        assertThat(isLengthwise(Tool.ERASE.apply(draft, List.of(third)), first)).isTrue();
        assertThat(isLengthwise(Tool.ERASE.apply(draft, List.of(new Cell(0, 1))), first))
                .isFalse();
        assertThat(isLengthwise(draft.withLengthwiseToggled(List.of(third)), first))
                .isFalse();
        assertThat(isLengthwise(draft.withPieceDrawn(List.of(new Cell(1, 0), new Cell(1, 1))), new Cell(1, 0)))
                .isTrue();
        Draft bent = draft.withPieceDrawn(List.of(third, new Cell(1, 2)));
        assertThat(isLengthwise(bent, first)).isFalse();
        assertThat(bent.withLengthwiseToggled(List.of(first))).isEqualTo(bent);
    }

    private static boolean isLengthwise(Draft draft, Cell cell) {
        return draft.pieceAt(cell).orElseThrow().isLengthwise();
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
                        .map(piece -> Arrays.asList(
                                piece.shape().at(piece.start()),
                                piece.isLengthwise(),
                                puzzle.goalsByShape() ? null : piece.goal()))
                        .toList(),
                puzzle.goalsByShape(),
                puzzle.goals().stream()
                        .map(goal -> puzzle.pieces().get(goal.piece()).shape().at(goal.anchor()))
                        .collect(Collectors.toSet()));
    }
}
