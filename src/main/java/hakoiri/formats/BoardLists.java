package hakoiri.formats;

import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Boards in other people's formats that no empty line parts, and the lines that belong to another board than they seem to. */
final class BoardLists {
    /** A list is known by a board among its first few. */
    private static final int SAMPLED_BOARDS = 3;

    private static final int SAMPLED_LINES = 100;

    /** The side of a square, or a count of boards.  */
    private static final Pattern SIDE_OR_COUNT = Pattern.compile("[1-9][0-9]{0,4}");

    /** A typed row with its door at one end, or with nothing but the door. A word that ends in s is none. */
    private static final Pattern DOOR_ROW =
            Pattern.compile("(?!#)(?:S\\P{Ll}*+|\\P{Ll}*S|[.0\\s,;]*+[Ss][Ss.0\\s,;]*+|(?=.*[.0,;])(?:s.*|.*s))");

    private static final String DOORS_ALONE = "Ss.0" + SourceLine.SEPARATORS;

    /** Whether a board ends after these rows, if this line comes next. */
    private interface Boundary {
        boolean isBetween(List<SourceLine> rows, SourceLine next);
    }

    private BoardLists() {}

    /** The boards in lines that no empty line parts. Each kind of boundary is tried in turn, and then again in each part. */
    static List<BoardEntry> divide(List<SourceLine> lines, boolean isPart) {
        List<SourceLine> head = lines.subList(0, Math.min(lines.size(), SAMPLED_LINES));
        List<SourceLine> first =
                head.stream().filter(BoardLists::isRow).limit(SAMPLED_BOARDS).toList();
        if (first.size() < 2 || head.stream().anyMatch(SourceLine::isGoal)) {
            return List.of(new BoardEntry(lines, isPart && first.size() < 2));
        }
        List<Boundary> boundaries =
                new ArrayList<>(List.of(BoardLists::isBlankLineBetween, (rows, next) -> isSquare(rows)));
        if (first.stream().anyMatch(SourceLine::isBoard)) {
            boundaries.add(
                    1,
                    first.get(0).isBoard()
                            ? (rows, next) -> mayBeBoard(rows.get(rows.size() - 1)) || mayBeBoard(next)
                            // Each board has its name on the line above.
                            : (rows, next) -> rows.size() > 1 || rows.get(0).isBoard());
        }
        for (Boundary boundary : boundaries) {
            if (areBoards(cut(head, boundary), head)) {
                return shareGoal(cut(lines, boundary).stream()
                        .flatMap(part -> divide(part, true).stream())
                        .limit(LevelImporter.MAX_BOARDS + 1)
                        .toList());
            }
        }
        return List.of(new BoardEntry(lines, false));
    }

    /** Parts are boards if one looks like a board and the whole does not, or if all of them do. */
    private static boolean areBoards(List<List<SourceLine>> parts, List<SourceLine> whole) {
        return parts.size() > 1
                && parts.stream()
                        .limit(SAMPLED_BOARDS)
                        .anyMatch(part -> part.stream().anyMatch(SourceLine::isBoard) || fitsFormat(part))
                && (!(isTypedGrid(parts) || isForeignGrid(whole))
                        || parts.stream().allMatch(BoardLists::fitsFormat));
    }

    /** Whether the lines fit a format together, without taking a board for their name. */
    private static boolean isForeignGrid(List<SourceLine> lines) {
        boolean opensWithBoard =
                lines.stream().filter(BoardLists::isRow).limit(1).anyMatch(SourceLine::isBoard);
        return Match.of(lines)
                .filter(match -> match.isOwn()
                        && !(opensWithBoard && match.text().notes().contains(BoardText.NAME_NOTE)))
                .isPresent();
    }

    /** Whether the parts have a door and about one width, as the rows of one typed grid do. */
    private static boolean isTypedGrid(List<List<SourceLine>> parts) {
        IntSummaryStatistics widths = parts.stream()
                .flatMapToInt(part -> part.stream()
                        .filter(line -> isRow(line)
                                && !line.holdsOnly(DOORS_ALONE)
                                && (line.isBoard() || !TitleDetector.isLikelyName(line)))
                        .mapToInt(line -> line.text().stripTrailing().length())
                        .max()
                        .stream())
                .summaryStatistics();
        return widths.getMin() * 3L >= widths.getMax() * 2L
                && parts.stream()
                        .flatMap(List::stream)
                        .anyMatch(line -> line.kind() == LineKind.ROW
                                && DOOR_ROW.matcher(line.bare()).matches());
    }

    /** Whether the lines have the size and the symbols of one of other people's formats. */
    private static boolean fitsFormat(List<SourceLine> lines) {
        return Match.of(lines).filter(Match::isOwn).isPresent();
    }

    /** In a list, any long line is taken for a board, so that a faulty one spoils no other. */
    private static boolean mayBeBoard(SourceLine line) {
        return line.text().length() >= OneLineBoards.SHORTEST && !line.startsWithHash();
    }

    /** A line of spaces or separators is a row in a typed grid, but looks like an empty line. */
    private static boolean isBlankLineBetween(List<SourceLine> rows, SourceLine next) {
        SourceLine last = rows.get(rows.size() - 1);
        return last.andBelow()
                        .takeWhile(line -> line.number() < next.number())
                        .anyMatch(line -> line.isBlank() && !line.text().isEmpty())
                && (rows.size() > 1 || last.isBoard());
    }

    /** Squares of tiles follow each other in a judge's input, and in files that were joined. */
    private static boolean isSquare(List<SourceLine> rows) {
        if (rows.size() < 3) {
            return false;
        }
        // A row whose gap is a blank is a number short, so the last two are measured.
        List<SourceLine> last = rows.subList(rows.size() - 2, rows.size()).stream()
                .map(SourceLine::withoutHashComment)
                .toList();
        int width = Math.max(
                CellParser.words(last.get(0)).size(),
                CellParser.words(last.get(1)).size());
        return last.get(1).isRowOfTiles()
                && rows.size() == width + (rows.get(0).withoutHashComment().isRowOfTiles() ? 0 : 1);
    }

    /** What is no row goes with the board below it, or at the end with the last. Cutting stops past the limit. */
    private static List<List<SourceLine>> cut(List<SourceLine> lines, Boundary boundary) {
        List<List<SourceLine>> parts = new ArrayList<>();
        List<SourceLine> rows = new ArrayList<>();
        int from = 0;
        int afterRow = 0;
        for (int index = 0; index < lines.size() && parts.size() <= LevelImporter.MAX_BOARDS; index++) {
            if (isRow(lines.get(index))) {
                if (!rows.isEmpty() && boundary.isBetween(rows, lines.get(index))) {
                    parts.add(lines.subList(from, afterRow));
                    from = afterRow;
                    rows.clear();
                }
                rows.add(lines.get(index));
                afterRow = index + 1;
            }
        }
        parts.add(lines.subList(from, lines.size()));
        return parts;
    }

    /** Whether a line is a row or a name, and no blank, header, comment or lone number. */
    private static boolean isRow(SourceLine line) {
        boolean isComment = line.isHashComment()
                || line.holdsOnly("#" + SourceLine.SEPARATORS)
                || (line.startsWithHash() && !line.bare().endsWith("#"));
        // Three digits or more are a row of tiles without spaces, unless they head a file of longer lines.
        boolean isNumber = loneNumberIn(line)
                .filter(number -> number < 100 || isCountOfFile(line))
                .isPresent();
        return !isComment && !line.isHeader() && !isNumber;
    }

    private static boolean isCountOfFile(SourceLine line) {
        return line.number() == 1
                && line.andBelow()
                        .skip(1)
                        .limit(2)
                        .anyMatch(below -> below.bare().length() > line.bare().length());
    }

    private static Optional<Integer> loneNumberIn(SourceLine line) {
        return Optional.of(line.withoutHashComment().bare())
                .filter(SIDE_OR_COUNT.asMatchPredicate())
                .map(Integer::valueOf);
    }

    /** A goal that is named above a list is that of all its boards. */
    private static List<BoardEntry> shareGoal(List<BoardEntry> boards) {
        Predicate<SourceLine> isGoal = line -> HeaderParser.hasKey(line, "goal");
        List<SourceLine> goal = boards.get(0).lines().stream().filter(isGoal).toList();
        return boards.stream()
                .map(board -> board.lines().stream().anyMatch(isGoal)
                        ? board
                        : board.withLines(joined(goal, board.lines()), List.of()))
                .toList();
    }

    private static List<SourceLine> joined(List<SourceLine> first, List<SourceLine> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Takes out the counts of boards, and gives a board the lines below it that are its goal or its comments. */
    static List<BoardEntry> entriesOf(List<BoardEntry> boards) {
        List<BoardEntry> entries = new ArrayList<>();
        for (int index = 0; index < boards.size(); index++) {
            List<SourceLine> lines = boards.get(index).lines();
            BoardEntry above = entries.isEmpty() ? null : entries.get(entries.size() - 1);
            if (above != null
                    && above.secondGrid().isEmpty()
                    && isArrows(lines, true)
                    && isArrows(above.lines(), false)) {
                entries.set(entries.size() - 1, above.withLines(above.lines(), lines));
            } else if (above != null
                    && isPostscript(lines)
                    && Match.of(above.lines()).isPresent()) {
                entries.set(entries.size() - 1, above.withLines(joined(above.lines(), lines), above.secondGrid()));
            } else {
                entries.add(withoutCount(boards.get(index), boards.size() - index));
            }
        }
        return entries;
    }

    private static boolean isArrows(List<SourceLine> lines, boolean mustBeBare) {
        return lines.stream()
                        .anyMatch(line -> line.holdsAny("<>^")
                                || (line.holdsAny("1") && line.holdsOnly("12." + SourceLine.SEPARATORS)))
                && Match.of(lines)
                        .filter(match -> match.format() instanceof ArrowsFormat
                                && !match.text().hasGoal())
                        .filter(match -> !mustBeBare
                                || (!match.text().notes().contains(BoardText.NAME_NOTE)
                                        && lines.stream().noneMatch(SourceLine::isHeader)))
                        .isPresent();
    }

    private static boolean isPostscript(List<SourceLine> lines) {
        return lines.stream()
                .allMatch(line -> line.isBlank() || line.isHashComment() || HeaderParser.hasKey(line, "goal"));
    }

    /** A number above a square, or above a board on one line, is a count if it is not the side and that many follow. */
    private static BoardEntry withoutCount(BoardEntry board, int boardsLeft) {
        List<SourceLine> lines = board.lines();
        Optional<SourceLine> count = lines.stream()
                .limit(SAMPLED_LINES)
                .takeWhile(line -> !isRow(line))
                .filter(line -> loneNumberIn(line)
                        .filter(number -> number <= boardsLeft)
                        .isPresent())
                .findFirst();
        if (count.isEmpty() || lines.size() > BoardText.MAX_LINES) {
            return board;
        }
        List<SourceLine> rest = lines.stream()
                .filter(line -> line.number() != count.get().number())
                .toList();
        List<SourceLine> rows = rest.stream().filter(BoardLists::isRow).toList();
        boolean isCount = !rows.isEmpty()
                && (rows.size() == 1 ? rows.get(0).isBoard() : isSquare(rows))
                && Match.of(rest).isPresent()
                && !fitsFormat(lines);
        return isCount
                ? board.withLines(rest, List.of())
                        .with(
                                "",
                                List.of(Phrase.of(
                                        "foreign.count",
                                        Integer.toString(count.get().number()))))
                : board;
    }
}
