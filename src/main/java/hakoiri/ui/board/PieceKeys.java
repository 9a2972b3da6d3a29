package hakoiri.ui.board;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.ui.model.BoardModel;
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
    private String typed = "";
    private long typedAt;

    PieceKeys(BoardModel model) {
        this.model = model;
    }

    void cycle(int increment) {
        next(increment, piece -> LegalMoves.canMove(model.puzzle(), model.position(), piece))
                .ifPresent(model::select);
    }

    /** A letter matches names in either case, so Shift is never needed. An exact match is preferred. */
    void type(char key, long when) {
        String longer = typed + key;
        boolean continuesName = when - typedAt < NUMBER_MILLIS
                && next(1, piece -> nameOf(piece).startsWith(longer)).isPresent();
        typed = continuesName ? longer : String.valueOf(key);
        typedAt = when;
        boolean isAlreadySelected = nameOf(model.selected()).equalsIgnoreCase(typed);
        next(1, piece -> !isAlreadySelected && nameOf(piece).equals(typed))
                .or(() -> next(1, piece -> nameOf(piece).equalsIgnoreCase(typed)))
                .ifPresent(model::select);
    }

    private String nameOf(int piece) {
        return model.puzzle().nameOf(piece);
    }

    /** The next piece that passes a test, in reading order from the selected one, wrapping at the end. */
    private Optional<Integer> next(int increment, IntPredicate test) {
        Position position = model.position();
        List<Integer> order = IntStream.range(0, position.pieces())
                .boxed()
                .sorted(Comparator.comparing((Integer piece) ->
                                model.puzzle().coordinates(position, piece).get(0))
                        .thenComparing(piece ->
                                model.puzzle().coordinates(position, piece).get(1)))
                .toList();
        int from = order.indexOf(model.selected());
        return IntStream.rangeClosed(1, order.size())
                .mapToObj(distance -> order.get(Math.floorMod(from + increment * distance, order.size())))
                .filter(test::test)
                .findFirst();
    }
}
