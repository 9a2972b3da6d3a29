package hakoiri.answers.grids;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The symbols in which a file draws a board. */
interface Legend {

    /** The cells of the box, row after row. */
    List<String> draw(Position board);

    /** The board that the cells show, if they show one. Like pieces that look alike are placed in any order. */
    Optional<Position> read(List<String> cells);

    /** Each symbol that a cell may have. */
    Set<String> symbols();

    /** The symbol of an empty cell. */
    String empty();

    /** The symbol that {@link #draw} would give to a cell that the file shows so. */
    default String spelling(String symbol) {
        return symbol;
    }

    /** Makes the gates and doors that no piece covers look like floor, as they do in {@link #draw}. */
    default void clearPassages(List<String> cells) {}

    /** Whether the cells show as much of each symbol as a board has, except perhaps of the maiden's. */
    boolean hasAllPieces(List<String> cells);

    /** Whether the cells show what the puzzle asks for, whatever else they show. */
    boolean showsGoal(Puzzle aim, List<String> cells);

    /** The pieces that may have moved from a board to these cells. */
    List<Integer> movers(Position board, List<String> cells);

    /** Whether the cells show this board with the maiden on her way out in this direction, or gone. */
    default boolean showsLeaving(Position board, Direction way, List<String> cells) {
        return false;
    }

    /** Whether the maiden, of whom the cells lack a part or all, could be on her way out. */
    default boolean mayShowLeaving(List<String> cells) {
        return false;
    }

    /** The symbol of each piece that has just one. */
    default Map<String, List<Integer>> names() {
        return Map.of();
    }
}
