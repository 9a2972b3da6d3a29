package hakoiri.level.wheels;

import hakoiri.level.notation.Headers;
import hakoiri.level.notation.Notation;
import hakoiri.puzzle.Position;
import hakoiri.text.InputError;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.wheels.Lock;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The clean notation of a lock, which is one case in the judge's format (UVa 10067). Its lines are the number of cases,
 * the start, the target, the count of forbidden numbers, and those numbers.
 */
public final class LockNotation implements Notation<Lock> {
    private static final String ONE_CASE = "1";
    private static final int FIRST_FORBIDDEN_LINE = 4;
    private static final Pattern NUMBER = Pattern.compile("[0-9]( [0-9]){3}");
    private static final Pattern COUNT = Pattern.compile("[0-9]{1,5}");

    @Override
    public Class<Lock> type() {
        return Lock.class;
    }

    @Override
    public boolean recognises(String firstLine) {
        return firstLine.equals(ONE_CASE);
    }

    @Override
    public Lock read(Headers headers, List<InputError.Place> body) throws InputError {
        int start = valueAt(body, 1, NUMBER, "judge.start");
        int target = valueAt(body, 2, NUMBER, "judge.target");
        int end = FIRST_FORBIDDEN_LINE + valueAt(body, 3, COUNT, "judge.count");
        BitSet forbidden = new BitSet(Lock.NUMBERS);
        for (int line = FIRST_FORBIDDEN_LINE; line < end; line++) {
            forbidden.set(valueAt(body, line, NUMBER, "judge.forbidden"));
        }
        if (body.size() > end) {
            throw body.get(end).error("judge.surplus", 1);
        }
        return new Lock(start, target, forbidden);
    }

    private static int valueAt(List<InputError.Place> body, int index, Pattern form, String what) throws InputError {
        if (index >= body.size()) {
            throw body.get(body.size() - 1).error("judge.end", Phrase.of(what));
        }
        InputError.Place line = body.get(index);
        if (!form.matcher(line.excerpt()).matches()) {
            throw line.error("input.notClean");
        }
        return Integer.parseInt(line.excerpt().replace(" ", ""));
    }

    @Override
    public String body(Lock lock, Position position) {
        return ONE_CASE + "\n" + caseOf(lock.startingAt(position));
    }

    @Override
    public String grid(Lock lock, Position position) {
        return lineOf(Lock.numberOf(position));
    }

    /** The lines of one case in a judge's input. */
    public static String caseOf(Lock lock) {
        List<Integer> forbidden = lock.forbidden();
        StringBuilder text = new StringBuilder();
        text.append(lineOf(Lock.numberOf(lock.start()))).append(lineOf(lock.target()));
        text.append(forbidden.size()).append('\n');
        forbidden.forEach(number -> text.append(lineOf(number)));
        return text.toString();
    }

    private static String lineOf(int number) {
        return String.join(" ", Lock.digitsOf(number).split("", Lock.WHEELS)) + "\n";
    }

    @Override
    public String picture(Lock lock, Position position, Text words) {
        String forbidden = lock.forbidden().stream().map(Lock::digitsOf).collect(Collectors.joining(" "));
        String key = forbidden.isEmpty() ? "wheels.picture" : "wheels.picture.forbidden";
        return words.get(key, lock.ids().idOf(position), Lock.digitsOf(lock.target()), forbidden) + "\n";
    }
}
