package hakoiri.answers;

import hakoiri.text.InputError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a list in one {@link ShortForm}. Remarks are passed over above and below it, but not within it. */
final class ShortFormReader {
    private static final String BETWEEN_ITEMS = ",;>-=–—•*|[]{}()'\"";
    private static final Set<String> BEFORE_A_NUMBER = Set.of("move", "step", "passo", "jogada", "movimento");

    /** A label, words, a count or a rule. Any other line that cannot be read may be the row of a board. */
    private static final Pattern REMARK =
            Pattern.compile(".*?(?:[:=]|\\p{Ll}{2}).*+|\\s*+[0-9]++\\s*+|[^\\p{L}\\p{N}]*+");

    /** The items of a line, and the token at which no more could be read. */
    private record Line(InputError.Place place, List<Claim> claims, int items, Optional<Token> rest) {}

    private final ShortForm form;
    private final List<Line> lines = new ArrayList<>();

    /** Lines with no item that may be within the list, each by the number of lines with items above it. */
    private final Map<Integer, Line> gaps = new TreeMap<>();

    /** The lengths of the lines that are neither items nor remarks. */
    private final Set<Integer> rowLengths = new HashSet<>();

    private ShortFormReader(ShortForm form) {
        this.form = form;
    }

    /** What the text says in each of the forms that it may be in. */
    static List<Answer> read(String name, String text, List<ShortForm> forms, IntPredicate isInGrid) {
        List<ShortFormReader> readers = forms.stream().map(ShortFormReader::new).toList();
        int number = 0;
        for (Iterator<String> all = text.lines().iterator(); all.hasNext() && !readers.isEmpty(); ) {
            InputError.Place place = new InputError.Place(name, ++number, 1, all.next());
            if (!isInGrid.test(number)) {
                Tokens tokens = new Tokens(Token.of(place.excerpt()));
                boolean mayBeRow = !REMARK.matcher(place.excerpt()).matches();
                readers.forEach(reader -> reader.add(tokens, place, mayBeRow));
            }
        }
        return readers.stream().flatMap(reader -> reader.answer().stream()).toList();
    }

    private void add(Tokens tokens, InputError.Place place, boolean mayBeRow) {
        Line line = itemsFrom(0, tokens, place);
        int colon = tokens.indexOf(":");
        if (line.items() == 0 && colon > 0) {
            // After a label, one number is a count, and a board is the start or the goal.
            Line labelled = itemsFrom(colon + 1, tokens, place);
            boolean isList = !form.isNumbers()
                    || (labelled.items() > 1 && labelled.rest().isEmpty());
            line = isList && labelled.items() > 0 ? labelled : line;
        }
        // A sentence may begin with what looks like a move, but hardly with two.
        if (line.items() > (line.rest().isEmpty() ? 0 : 1)) {
            lines.add(line);
        } else if (line.rest().isPresent()) {
            gaps.putIfAbsent(lines.size(), line);
        }
        if (mayBeRow && line.rest().isPresent()) {
            rowLengths.add(place.excerpt().length());
        }
    }

    private Line itemsFrom(int first, Tokens tokens, InputError.Place place) {
        List<Claim> claims = new ArrayList<>();
        int items = 0;
        int index = tokens.skip(first, BETWEEN_ITEMS);
        while (index < tokens.size()) {
            Optional<ShortForm.Item> item = form.itemAt(tokens, afterNumbering(tokens, index), place.line());
            if (item.isEmpty()) {
                break;
            }
            claims.addAll(item.get().claims());
            items++;
            index = tokens.skip(item.get().end(), BETWEEN_ITEMS);
        }
        boolean isOver = index == tokens.size()
                || (items > 0 && (tokens.at(index - 1).isSign("(") || tokens.skip(index, ".!") == tokens.size()));
        return new Line(place, claims, items, isOver ? Optional.empty() : Optional.of(tokens.at(index)));
    }

    /** Passes over {@code 3.}, {@code 3)} or {@code Step 3:}. Without the sign, the number could be a tile's. */
    private static int afterNumbering(Tokens tokens, int index) {
        int at = tokens.skip(index, BEFORE_A_NUMBER);
        boolean isNumbered = tokens.at(at).number() >= 0 && tokens.at(at + 1).isSign(".):") && at + 2 < tokens.size();
        return tokens.skip(isNumbered ? at + 2 : index, BEFORE_A_NUMBER);
    }

    private Optional<Answer> answer() {
        List<Line> longLines = lines.stream().filter(line -> line.items() > 1).toList();
        // Several lines of several numbers are a board, and so is a line among others of its length that are no moves.
        if (lines.isEmpty()
                || (form.isNumbers() && longLines.size() > 1)
                || lines.stream().anyMatch(this::isLikeARow)) {
            return Optional.empty();
        }
        // Beside a line of several numbers, a number alone is their count.
        List<Line> list = form.isNumbers() && !longLines.isEmpty() ? longLines : lines;
        List<Claim> claims =
                list.stream().flatMap(line -> line.claims().stream()).toList();
        int first = list.get(0).place().line();
        int last = list.get(list.size() - 1).place().line();
        Optional<InputError> fault = Stream.concat(list.stream(), gaps.values().stream())
                .filter(line -> line.rest().isPresent()
                        && first <= line.place().line()
                        && line.place().line() <= last)
                .min(Comparator.comparing(line -> line.place().line()))
                .map(line -> MoveListReader.unread(
                        "answer.notInList", line.place(), line.rest().orElseThrow()));
        return Optional.of(
                new Answer(claims, fault, !form.isNumbers() || !mayBeBoard(claims), Optional.of(form.note())));
    }

    private boolean isLikeARow(Line line) {
        return line.rest().isEmpty()
                && rowLengths.contains(line.place().excerpt().length());
    }

    /** One line may hold a square of tiles that has a fault, or a start and its goal. */
    private static boolean mayBeBoard(List<Claim> claims) {
        int side = (int) Math.sqrt(claims.size());
        return claims.get(0) instanceof GridClaim ? claims.size() <= 2 : side > 2 && side * side == claims.size();
    }
}
