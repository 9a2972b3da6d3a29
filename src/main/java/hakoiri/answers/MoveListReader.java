package hakoiri.answers;

import hakoiri.text.InputError;
import hakoiri.text.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a list of moves. Lines with no move are passed over above and below it, but not within it. */
final class MoveListReader {
    private final PieceWords pieces;
    private final MoveLine.Habits habits;

    private final List<Claim> claims = new ArrayList<>();
    private @Nullable InputError fault;

    /** The first line with no move since the last move, as the fault that it is if more moves follow. */
    private @Nullable Supplier<InputError> gap;

    private boolean hasWords;

    private MoveListReader(PieceWords pieces, MoveLine.Habits habits) {
        this.pieces = pieces;
        this.habits = habits;
    }

    /** What the text says with each set of letters, and with each way of parting the moves. */
    static List<Answer> read(String name, String text, PieceWords pieces, IntPredicate isInGrid) {
        List<MoveListReader> readers = new ArrayList<>();
        for (DirectionWords directions : DirectionWords.values()) {
            readers.add(new MoveListReader(pieces, new MoveLine.Habits(directions, true)));
            readers.add(new MoveListReader(pieces, new MoveLine.Habits(directions, false)));
        }
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            InputError.Place place = new InputError.Place(name, ++number, 1, lines.next());
            if (!isInGrid.test(number)) {
                Tokens tokens = new Tokens(Token.of(place.excerpt()));
                MoveLine line = null;
                for (MoveListReader reader : readers) {
                    line = line != null && line.holdsFor(reader.habits) ? line : reader.movesOf(tokens, number);
                    reader.add(line, place);
                }
            }
        }
        return readers.stream()
                .map(reader -> new Answer(reader.claims, Optional.ofNullable(reader.fault), reader.hasWords))
                .toList();
    }

    private void add(MoveLine line, InputError.Place place) {
        Optional<Token> rest = line.rest();
        // A sentence may begin with what looks like a piece and a letter, but hardly with two moves.
        boolean hasMoves = !line.claims().isEmpty()
                && (rest.isEmpty() || line.hasWords() || line.claims().size() > 2);
        if (hasMoves) {
            claims.addAll(line.claims());
            hasWords |= line.hasWords();

            if (fault == null && (gap != null || rest.isPresent())) {
                fault = gap != null ? gap.get() : notAMove(place, rest.orElseThrow());
            }
        } else if (rest.isPresent() && gap == null && !claims.isEmpty()) {
            gap = () -> notAMove(place, rest.get());
        }
    }

    /** A label, such as "Solution:", may come before the moves. */
    private MoveLine movesOf(Tokens tokens, int number) {
        MoveLine whole = new MoveLine(tokens, 0, number, pieces, habits);
        for (int i = 0; whole.claims().isEmpty() && i < tokens.size() - 1; i++) {
            if (tokens.at(i).isSign(":")) {
                MoveLine labelled = new MoveLine(tokens, i + 1, number, pieces, habits);
                return labelled.claims().isEmpty() ? whole : labelled;
            }
        }
        return whole;
    }

    private static InputError notAMove(InputError.Place place, Token token) {
        return unread("answer.notAMove", place, token);
    }

    /** An error that quotes the line from this token on. */
    static InputError unread(String key, InputError.Place place, Token token) {
        String rest = place.excerpt().substring(token.column() - 1).strip();
        return place.atColumn(token.column()).error(key, Text.plain(InputError.quote(rest)));
    }
}
