package hakoiri.answers;

import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Puzzle;
import hakoiri.text.Language;
import hakoiri.text.Text;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The ways in which a student's program may print a game. Each writes one move from a line of its own. */
enum AnswerForm {
    ENGLISH,
    PORTUGUESE,
    ENGLISH_LETTERS,
    PORTUGUESE_LETTERS,
    ARROWS,
    OWN_TEXT,
    JSON;

    private static final Text IN_ENGLISH = new Text(Language.ENGLISH);
    private static final Text IN_PORTUGUESE = new Text(Language.PORTUGUESE);

    /** Whether it says which of several like-named pieces moves. */
    boolean isExact() {
        return this != ENGLISH_LETTERS && this != ARROWS;
    }

    String heading(Puzzle puzzle) {
        return switch (this) {
            case JSON -> "{\"title\": \"x\", \"solution\": [\n";
            default -> "Found a solution!\n\n";
        };
    }

    String ending() {
        return this == JSON ? "]}\n" : "Total: 12 movimentos\n";
    }

    String move(Puzzle puzzle, int number, Position before, Move move) {
        int piece = move.piece();
        String name = puzzle.wording().nameOf(piece);
        String ordinal = puzzle.wording().ordinalOf(piece) == 0
                ? ""
                : " " + puzzle.wording().ordinalOf(piece);
        List<Integer> place = puzzle.wording().coordinates(before, piece);
        return switch (this) {
            case ENGLISH -> IN_ENGLISH.get(puzzle.wording().describe(move)) + "\n";
            case PORTUGUESE ->
                number + ") "
                        + IN_PORTUGUESE.get(puzzle.wording().describe(move)).replace("para", "PARA") + ";\n";
            case ENGLISH_LETTERS -> name + "-" + move.letters() + ",\n";
            case PORTUGUESE_LETTERS ->
                name + ordinal + " " + spelt(move, way -> "CBED".charAt("UDLR".indexOf(way.letter()))) + "\n";
            case ARROWS -> number + ". " + name + spelt(move, Direction::arrow) + "\n";
            case OWN_TEXT ->
                IN_ENGLISH.get(puzzle.wording().describe(piece)) + " ("
                        + IN_ENGLISH.get(puzzle.wording().describePlace(before, piece)) + "): "
                        + IN_ENGLISH.get(move.pathInWords()) + "\n";
            case JSON ->
                "%s{\"piece\": \"%s\", \"row\": %d, \"col\": %d, \"path\": \"%s\"}\n"
                        .formatted(number > 1 ? "," : "", name, place.get(0), place.get(1), move.letters());
        };
    }

    private static String spelt(Move move, Function<Direction, Character> sign) {
        return move.path().stream().map(sign).map(String::valueOf).collect(Collectors.joining());
    }
}
