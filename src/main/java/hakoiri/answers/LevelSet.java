package hakoiri.answers;

import hakoiri.answers.grids.StyleFinder;
import hakoiri.answers.input.HandIn;
import hakoiri.puzzle.Puzzle;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Tells to which level of a set a file belongs. The levels count from 0. */
public record LevelSet(List<Puzzle> levels) {
    /** A picture of another start than the named one is looked for only in so many lines, since the set may be large. */
    private static final int LINES_FOR_ANY_START = 200;

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    /** The level whose number, from 1, is the last in the file's name. */
    public OptionalInt namedBy(String path) {
        return NUMBER.matcher(path.substring(path.lastIndexOf('/') + 1))
                .results()
                .map(number -> new BigInteger(number.group()))
                .reduce((earlier, later) -> later)
                .filter(number -> number.signum() > 0 && number.compareTo(BigInteger.valueOf(levels.size())) <= 0)
                .map(number -> OptionalInt.of(number.intValue() - 1))
                .orElse(OptionalInt.empty());
    }

    /** The level whose start it draws. A game may pass through the start of another, so the earliest picture counts. */
    public OptionalInt drawnIn(HandIn file) {
        OptionalInt named = namedBy(file.name());
        OptionalInt earliest = named.isPresent()
                ? StyleFinder.lineOfStart(levels.get(named.getAsInt()), file.head(), HandIn.HEAD_LINES)
                : OptionalInt.empty();
        OptionalInt drawn = earliest.isPresent() ? named : OptionalInt.empty();
        for (int level = 0; level < levels.size(); level++) {
            OptionalInt line = StyleFinder.lineOfStart(
                    levels.get(level),
                    file.head(),
                    Math.min(LINES_FOR_ANY_START, earliest.orElse(Integer.MAX_VALUE) - 1));
            if (line.isPresent()) {
                earliest = line;
                drawn = OptionalInt.of(level);
            }
        }
        return drawn;
    }
}
