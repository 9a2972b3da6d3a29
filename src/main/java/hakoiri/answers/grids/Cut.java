package hakoiri.answers.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A way of cutting a line into cells. A blank cell is an empty string. */
sealed interface Cut {
    /** What stands between cells or round them. */
    String PUNCTUATION = " \t|,;:/[](){}'\"│┃║";

    int WIDEST_FIELD = 8;

    List<Cut> ALL = all();

    List<String> cellsOf(String line);

    /** Whether it can tell where in a row a blank cell stands. */
    boolean keepsBlanks();

    private static List<Cut> all() {
        String symbol = "[^" + PUNCTUATION.replace("[]", "\\[\\]") + "]";
        String arrow = "[-=]+>|→";
        List<Cut> cuts = new ArrayList<>();
        cuts.add(new Matches(Pattern.compile(arrow + "|((?:(?!" + arrow + ")" + symbol + ")++)"), false));
        cuts.add(new Matches(Pattern.compile(arrow + "|(" + symbol + ")"), false));
        cuts.add(new WithoutWords(cuts.get(0)));
        cuts.add(new WithoutWords(cuts.get(1)));
        for (int width = 1; width <= WIDEST_FIELD; width++) {
            for (int phase = 0; phase < width; phase++) {
                cuts.add(new Fields(width, phase));
            }
        }
        // Where cells differ in width, a blank one shows only by the separators on both of its sides.
        cuts.add(new Matches(Pattern.compile("([^,;|│\\t]*+)(?:[,;|│\\t]|$)"), true));
        cuts.add(new Matches(Pattern.compile("(\\S++| ) ?"), true));
        return List.copyOf(cuts);
    }

    private static String bare(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && PUNCTUATION.indexOf(cell.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && PUNCTUATION.indexOf(cell.charAt(to - 1)) >= 0) {
            to--;
        }
        return cell.substring(from, to);
    }

    /** The cells are the matches of the pattern's group. */
    record Matches(Pattern pattern, boolean keepsBlanks) implements Cut {
        @Override
        public List<String> cellsOf(String line) {
            List<String> cells = new ArrayList<>();
            for (Matcher match = pattern.matcher(line); match.find(); ) {
                String cell = match.group(1);
                if (cell != null) {
                    cells.add(bare(cell));
                }
            }
            return cells;
        }
    }

    /** Another cut, after words and figures such as {@code h=3} have been taken out, wherever they stand on the line. */
    record WithoutWords(Cut rest) implements Cut {
        private static final Pattern WORD =
                Pattern.compile("\\b[fgh](?:\\(n\\))? ?= ?\\d+|(?<![^\\s(\\[])\\p{L}\\p{Ll}{2,}+(?![^\\s:,)\\]])");

        /** An array of floats prints 4 as "4." or "4.0". */
        private static final Pattern POINT = Pattern.compile("(?<=\\d)\\.0*+(?!\\d)");

        @Override
        public List<String> cellsOf(String line) {
            return rest.cellsOf(POINT.matcher(WORD.matcher(line).replaceAll("")).replaceAll(""));
        }

        @Override
        public boolean keepsBlanks() {
            return false;
        }
    }

    /** Fields of one width, of which the first is shorter by the phase. A field of one character may be any sign. */
    record Fields(int width, int phase) implements Cut {
        @Override
        public List<String> cellsOf(String line) {
            List<String> cells = new ArrayList<>();
            for (int from = 0, size = width - phase; from < line.length(); size = width) {
                int to = from;
                for (int i = 0; i < size && to < line.length(); i++) {
                    to += Character.charCount(line.codePointAt(to));
                }
                String cell = width == 1 ? line.substring(from, to).strip() : bare(line.substring(from, to));
                // Numbers touch only where one fills its field. Otherwise the cut has split a number, which is no
                // symbol.
                boolean isSplit = from > 0
                        && Character.isDigit(line.charAt(from - 1))
                        && Character.isDigit(line.charAt(from))
                        && Math.max(cell.length(), cells.get(cells.size() - 1).length()) < width;
                if (isSplit) {
                    cell = cells.get(cells.size() - 1) + " " + cell;
                    cells.set(cells.size() - 1, cell);
                }
                cells.add(cell);
                from = to;
            }
            return cells;
        }

        @Override
        public boolean keepsBlanks() {
            return true;
        }
    }
}
