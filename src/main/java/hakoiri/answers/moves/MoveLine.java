package hakoiri.answers.moves;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What one line holds.
 *
 * @param lists its moves. Text stands between two lists.
 * @param lead the words before its first move, with every number written as {@code #}
 * @param hasText whether any word of it has nothing to do with moves
 * @param endsInText whether such a word stands after its last move
 * @param slips the ways in which one other token would make a move where there is none
 * @param hasLooseEnd whether its text has a direction or an ellipsis, and so may stand for moves that were not read
 */
public record MoveLine(
        List<MoveList> lists, String lead, boolean hasText, boolean endsInText, List<Slip> slips, boolean hasLooseEnd) {
    public static final MoveLine TEXT = new MoveLine(List.of(), "", true, true, List.of(), false);

    /**
     * Moves with nothing but signs and numbers between them.
     *
     * @param column at which the last of them begins
     * @param isPlain whether any could hardly be anything but a move
     * @param isDoubtful whether they may have been meant otherwise, so that they can win but cannot be blamed
     */
    public record MoveList(
            List<WrittenMove> moves, Set<MoveShape> shapes, int column, boolean isPlain, boolean isDoubtful) {}

    /** What the lines of one list of moves have in common, besides their lead. */
    public record MoveShape(Spelling spelling, boolean isNamed) {}

    /** A line, or a part of one, that would have this lead and this shape if it were not mistyped. */
    public record Slip(String lead, MoveShape shape, String text) {}

    public boolean hasMoves() {
        return !lists.isEmpty();
    }

    public int size() {
        return lists.stream().mapToInt(list -> list.moves().size()).sum();
    }

    /** Whether it has only moves, each with its piece apart from its direction. */
    public boolean isNamedMoves() {
        return hasMoves() && !hasText && lists.get(0).shapes().contains(new MoveShape(Spelling.LETTERS, true));
    }

    public boolean isNumbers() {
        return hasMoves() && lists.get(0).shapes().contains(new MoveShape(Spelling.NUMBER, true));
    }

    /** The slip, if any, that gives this line the pattern of a line of moves. */
    public Optional<Slip> slipBeside(MoveLine moves) {
        return slips.stream()
                .filter(slip -> slip.lead().equals(moves.lead)
                        && moves.lists.stream().anyMatch(list -> list.shapes().contains(slip.shape())))
                .findFirst();
    }
}
