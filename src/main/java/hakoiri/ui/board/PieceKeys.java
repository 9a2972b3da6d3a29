package hakoiri.ui.board;

import hakoiri.puzzle.LegalMoves;
import hakoiri.puzzle.Position;
import hakoiri.ui.model.BoardModel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Selects pieces from the keyboard: by name, or in turn. */
final class PieceKeys {
    /** Digits that come closer together than this may be one number. */
    private static final long NUMBER_MILLIS = 900;

    private final BoardModel model;
    private String typed = "";
    private long typedAt;

    PieceKeys(BoardModel model) {
        this.model = model;
    }

    void cycle(int way) {
        next(way, piece -> LegalMoves.canMove(model.puzzle(), model.position(), piece))
                .ifPresent(model::select);
    }

    /** A letter finds pieces of both cases, so that Shift is never needed; its own case comes first. */
    void type(char key, long when) {
        String longer = typed + key;
        boolean goesOn = when - typedAt < NUMBER_MILLIS
                && next(1, piece -> nameOf(piece).startsWith(longer)).isPresent();
        typed = goesOn ? longer : String.valueOf(key);
        typedAt = when;
        boolean isAgain = nameOf(model.selected()).equalsIgnoreCase(typed);
        next(1, piece -> !isAgain && nameOf(piece).equals(typed))
                .or(() -> next(1, piece -> nameOf(piece).equalsIgnoreCase(typed)))
                .ifPresent(model::select);
    }

    private String nameOf(int piece) {
        return model.puzzle().nameOf(piece);
    }

    /** The next piece that passes a test, going round in reading order from the selected one. */
    private Optional<Integer> next(int way, IntPredicate test) {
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
                .mapToObj(distance -> order.get(Math.floorMod(from + way * distance, order.size())))
                .filter(test::test)
                .findFirst();
    }
}
