package hakoiri.ui.board;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Selects pieces from the keyboard: by typing a name, or by cycling through them. */
final class PieceKeys {
    /** Digits typed within this time may form one number, such as the name of piece 12. */
    private static final long NUMBER_MILLIS = 900;

    private final BoardModel model;
    private final boolean hasNumberedPieces;
    private String typed = "";
    private long typedAt;

    PieceKeys(BoardModel model) {
        this.model = model;
        hasNumberedPieces = IntStream.range(0, model.position().pieces())
                .anyMatch(piece -> Character.isDigit(nameOf(piece).charAt(0)));
    }

    void cycle(int increment) {
        next(increment, this::canMove).ifPresent(model::select);
    }

    /**
     * A letter matches names in either case, so Shift is never needed. A piece that can move is preferred, and then an
     * exact match. Returns whether the key can be part of a name.
     */
    boolean type(char key, long when) {
        if (!Character.isDigit(key)
                && next(1, piece -> nameOf(piece).equalsIgnoreCase(String.valueOf(key)))
                        .isEmpty()) {
            return false;
        }
        String longer = typed + key;
        boolean continuesName = when - typedAt < NUMBER_MILLIS
                && next(
                                1,
                                piece -> nameOf(piece).startsWith(longer)
                                        || digitsOf(piece).startsWith(longer))
                        .isPresent();
        typed = continuesName ? longer : String.valueOf(key);
        typedAt = when;
        boolean isAlreadySelected = nameOf(model.selected()).equalsIgnoreCase(typed);
        next(1, piece -> !isAlreadySelected && nameOf(piece).equals(typed) && canMove(piece))
                .or(() -> next(1, piece -> nameOf(piece).equalsIgnoreCase(typed) && canMove(piece)))
                .or(() -> next(1, piece -> !isAlreadySelected && nameOf(piece).equals(typed)))
                .or(() -> next(
                        1,
                        piece -> nameOf(piece).equalsIgnoreCase(typed)
                                || digitsOf(piece).equals(typed)))
                .ifPresent(model::select);
        return true;
    }

    private boolean canMove(int piece) {
        return LegalMoves.canMove(model.puzzle(), model.position(), piece);
    }

    /** Where no piece is named by a number, the digits are free to select the singles by theirs. */
    private String digitsOf(int piece) {
        return hasNumberedPieces || !nameOf(piece).equals("I")
                ? ""
                : Integer.toString(Math.max(1, model.puzzle().wording().ordinalOf(piece)));
    }

    private String nameOf(int piece) {
        return model.puzzle().wording().nameOf(piece);
    }

    /** The next piece that passes a test, in reading order from the selected one, wrapping at the end. */
    private Optional<Integer> next(int increment, IntPredicate test) {
        Position position = model.position();
        List<Integer> order = IntStream.range(0, position.pieces())
                .boxed()
                .sorted(Comparator.comparing((Integer piece) -> model.puzzle()
                                .wording()
                                .coordinates(position, piece)
                                .get(0))
                        .thenComparing(piece -> model.puzzle()
                                .wording()
                                .coordinates(position, piece)
                                .get(1)))
                .toList();
        int from = order.indexOf(model.selected());
        return IntStream.rangeClosed(1, order.size())
                .mapToObj(distance -> order.get(Math.floorMod(from + increment * distance, order.size())))
                .filter(test::test)
                .findFirst();
    }
}
