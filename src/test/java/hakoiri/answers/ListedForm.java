package hakoiri.answers;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.blocks.Cell;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Puzzle;
import hakoiri.puzzle.Step;
import hakoiri.testing.Boards;
import hakoiri.text.Language;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each way of listing moves that the manual gives, with the kinds of level that it suits. */
enum ListedForm {
    WORDS("blocks cars tiles maze lock", "\n"),
    NUMBERED_PORTUGUESE("blocks cars tiles maze lock", "\n"),
    WORDS_ON_A_LINE("blocks cars tiles lock", "; "),
    CALLS("blocks cars tiles", "\n"),
    PAIRS("blocks cars tiles", ", "),
    ARROWS("blocks cars", " "),
    LETTERS("blocks cars", ", "),
    PORTUGUESE_LETTERS("blocks cars", "\n"),
    RUN_TOGETHER("cars", " "),
    SIGNED("cars", " "),
    FROM_CELL_TO_CELL("blocks cars tiles maze", "\n"),
    FROM_CELL_TO_CELL_FROM_ONE("blocks cars tiles maze", "\n"),
    TILE_AFTER("tiles", "\n"),
    TILES_ALONE("tiles", " "),
    GAP_LETTERS("tiles", ""),
    DIRECTIONS("tiles maze", "\n"),
    NUMBERED_DIRECTIONS("tiles maze", "\n"),
    DIRECTIONS_ON_A_LINE("tiles maze", ", "),
    CELLS("maze", ", ");

    private static final Text PORTUGUESE = new Text(Language.PORTUGUESE);

    private final String kinds;
    private final String separator;

    ListedForm(String kinds, String separator) {
        this.kinds = kinds;
        this.separator = separator;
    }

    boolean suits(String kind) {
        return List.of(kinds.split(" ")).contains(kind);
    }

    /** Each step as it is written, in order. A step that breaks the rules is written all the same. */
    List<String> write(Puzzle puzzle, List<Step> steps) {
        List<String> written = new ArrayList<>();
        List<Cell> places = new ArrayList<>();
        for (int piece = 0; piece < puzzle.start().pieces(); piece++) {
            places.add(Cell.ofPlace(puzzle.start().placeOf(piece)));
        }
        for (Step step : steps) {
            Cell from = places.get(step.piece());
            places.set(step.piece(), from.next(step.direction()));
            written.add(write(puzzle, written.size() + 1, step, from));
        }
        return written;
    }

    String join(List<String> written) {
        return String.join(separator, written) + "\n";
    }

    private String write(Puzzle puzzle, int number, Step step, Cell from) {
        String name = puzzle.wording().nameOf(step.piece());
        Direction way = step.direction();
        String word = way.name().toLowerCase(Locale.ROOT);
        Phrase described = puzzle.wording().describe(new Move(step.piece(), List.of(way)));
        Cell to = from.next(way);
        return switch (this) {
            case WORDS, WORDS_ON_A_LINE ->
                puzzle instanceof BlocksPuzzle ? name + " " + word : Boards.ENGLISH.get(described);
            case NUMBERED_PORTUGUESE -> number + ") " + PORTUGUESE.get(described);
            case CALLS -> "move(" + name + "," + word + ")";
            case PAIRS -> "('" + name + "', '" + word + "')";
            case ARROWS -> name + way.arrow();
            case LETTERS -> name + "-" + way.letter();
            case PORTUGUESE_LETTERS -> name + " " + "CBED".charAt(way.ordinal());
            case RUN_TOGETHER -> name + way.letter() + "1";
            case SIGNED -> name + (way == Direction.RIGHT || way == Direction.DOWN ? "+1" : "-1");
            case FROM_CELL_TO_CELL ->
                "%s (%d,%d) -> (%d,%d)".formatted(name, from.row(), from.column(), to.row(), to.column());
            case FROM_CELL_TO_CELL_FROM_ONE ->
                "(%d, %d) to (%d, %d)".formatted(from.row() + 1, from.column() + 1, to.row() + 1, to.column() + 1);
            case TILE_AFTER -> word + " " + name;
            case TILES_ALONE -> name;
            case GAP_LETTERS -> String.valueOf(way.opposite().letter());
            case DIRECTIONS, DIRECTIONS_ON_A_LINE -> word;
            case NUMBERED_DIRECTIONS -> "Step " + number + ": " + word;
            case CELLS -> "(" + to.row() + ", " + to.column() + ")";
        };
    }
}
